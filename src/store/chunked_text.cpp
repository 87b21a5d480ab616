#include "store/chunked_text.h"

namespace parlor::store {

ChunkedText::Chunk::Chunk(std::shared_ptr<const Chunk> before, std::string content)
    : previous(std::move(before)), index(previous ? previous->index + 1 : 0), text(std::move(content)) {}

ChunkedText::Chunk::~Chunk() {
    // In a loop, since a long chain would overflow the stack if each chunk destroyed the one before.
    while (previous && previous.use_count() == 1)
        previous = std::shared_ptr(previous->previous);
}

void ChunkedText::append(std::string_view text) {
    while (!text.empty()) {
        const bool hasRoom = last_ && last_->text.size() < chunkSize;
        std::string content = hasRoom ? last_->text : std::string();
        const std::string_view piece = text.substr(0, chunkSize - content.size());
        text.remove_prefix(piece.size());
        last_ = std::make_shared<Chunk>(hasRoom ? last_->previous : last_, std::move(content.append(piece)));
    }
}

void ChunkedText::truncate(std::size_t size) {
    while (last_ && last_->index * chunkSize >= size)
        last_ = std::shared_ptr(last_->previous);
    if (this->size() > size)
        last_ = std::make_shared<Chunk>(last_->previous, last_->text.substr(0, size % chunkSize));
}

std::string ChunkedText::text() const {
    std::string whole(size(), '\0');
    for (const Chunk* chunk = last_.get(); chunk != nullptr; chunk = chunk->previous.get())
        chunk->text.copy(&whole[chunk->index * chunkSize], chunkSize);
    return whole;
}

} // namespace parlor::store
