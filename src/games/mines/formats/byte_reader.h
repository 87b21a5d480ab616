#pragma once

#include "core/error.h"
#include "core/text_file.h"

#include <cstdint>
#include <string_view>

namespace parlor::mines {

/// Reads a binary file from front to back. Numbers are big-endian. Reading past the end throws InputError.
class ByteReader {
public:
    /// The file must outlive the reader.
    explicit ByteReader(const RawFile& file) : place_{file.name}, bytes_(file.bytes) {}

    const Place& place() const { return place_; }
    std::size_t offset() const { return offset_; }
    std::string_view rest() const { return bytes_.substr(offset_); }

    std::string_view take(std::size_t count);
    void skip(std::size_t count) { take(count); }
    /// What stands before `end`, which is skipped.
    std::string_view takeUntil(std::string_view end);
    std::string_view takeUntilZero() { return takeUntil({"\0", 1}); }

    std::uint64_t number(std::size_t bytes);
    int byte() { return static_cast<int>(number(1)); }
    int word() { return static_cast<int>(number(2)); }
    int signedWord() { return static_cast<std::int16_t>(number(2)); }

    [[noreturn]] void refuseAsCutOff() const;
    /// For the code that was read last.
    [[noreturn]] void refuseEvent(int code) const;

private:
    Place place_;
    std::string_view bytes_;
    std::size_t offset_ = 0;
};

/// -1 past the end.
inline int byteAt(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : -1;
}

/// Negative past the end.
inline int wordAt(std::string_view bytes, std::size_t index) {
    return index + 1 < bytes.size() ? byteAt(bytes, index) * 256 + byteAt(bytes, index + 1) : -1;
}

} // namespace parlor::mines
