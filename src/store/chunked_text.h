#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace parlor::store {

/// A text that grows at its end, in the pieces that the store keeps as rows. Copies share their chunks, so
/// copying and appending cost the same however long the text is.
class ChunkedText {
public:
    /// The size in bytes of every chunk but the last. Part of the store's format.
    static constexpr std::size_t chunkSize = 1000;

    struct Chunk {
        Chunk(std::shared_ptr<const Chunk> before, std::string content);
        ~Chunk();
        Chunk(const Chunk&) = delete;
        Chunk& operator=(const Chunk&) = delete;

        std::shared_ptr<const Chunk> previous;
        std::size_t index;
        std::string text;
    };

    ChunkedText() = default;
    explicit ChunkedText(std::string_view text) { append(text); }

    void append(std::string_view text);
    /// Keeps the first `size` bytes.
    void truncate(std::size_t size);

    std::size_t size() const { return last_ ? last_->index * chunkSize + last_->text.size() : 0; }
    std::size_t chunkCount() const { return last_ ? last_->index + 1 : 0; }
    /// Null if the text is empty.
    const Chunk* lastChunk() const { return last_.get(); }
    std::string text() const;

private:
    std::shared_ptr<const Chunk> last_;
};

} // namespace parlor::store
