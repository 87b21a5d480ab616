#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace parlor {

constexpr std::size_t largestTextFile = std::size_t{16} * 1024 * 1024;

/// A file as it lies on the disk.
struct RawFile {
    std::string name;
    std::string bytes;
};

/// Text as every format reader wants it: valid UTF-8, no byte order mark, lines ended by "\n".
struct TextFile {
    std::string name;
    std::string text;
};

/// Takes UTF-8, UTF-16 of either byte order or Latin-1, with any line ends. Throws InputError for
/// bytes that are no text.
TextFile decodeText(std::string name, std::string_view bytes);
/// The same, with nothing for such bytes.
std::optional<TextFile> asText(const RawFile& file);

/// As an error names it, also for "-".
std::string inputName(const std::string& path);
[[noreturn]] void refuseAsTooLarge(const std::string& name);
[[noreturn]] void refuseAsUnreadable(const std::string& name, const std::system_error& error);

/// Reads a file, or standard input for "-". Throws InputError.
RawFile readRawFile(const std::string& path);

/// Reads and decodes a file, or standard input for "-". Throws InputError.
TextFile readTextFile(const std::string& path);

/// Replaces the file in one step, so that a failure leaves the old one whole, or writes into the pipe or
/// device that the path names. Throws InputError, also for any of the store's files.
void writeTextFile(const std::string& path, std::string_view text);

} // namespace parlor
