#pragma once

#include "core/system/encoding.h"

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

/// For a short text that may not be valid UTF-8, such as a path or what an escape sequence gave.
std::string validText(std::string_view bytes);

/// The encoding is what a byte order mark states, or else UTF-8, or else `codePage`. It takes any line ends.
/// Throws InputError for bytes that are no text.
TextFile decodeText(std::string name, std::string_view bytes, Encoding codePage = Encoding::Western);
/// Nothing for bytes that are no text.
std::optional<TextFile> asText(const RawFile& file);

std::string pictureRefusal();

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
