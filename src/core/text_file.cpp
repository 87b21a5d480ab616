#include "core/text_file.h"

#include "core/error.h"
#include "core/say.h"

#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>

namespace parlor {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding) {
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding), iconv_close);
    std::string text(bytes.size() * 2, '\0'); // No encoding read here more than doubles.
    char* input = const_cast<char*>(bytes.data());
    char* output = text.data();
    std::size_t inputLeft = bytes.size();
    std::size_t outputLeft = text.size();
    iconv(converter.get(), &input, &inputLeft, &output, &outputLeft);
    if (inputLeft > 0)
        return std::nullopt;
    text.resize(text.size() - outputLeft);
    return text;
}

std::string latin1ToUtf8(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        if (byte >= 0x80)
            text += static_cast<char>(0xC0U | (byte >> 6U));
        text += static_cast<char>(byte >= 0x80 ? 0x80U | (byte & 0x3FU) : byte);
    }
    return text;
}

/// Without a byte order mark, UTF-16 shows by the zero half of its ASCII characters.
const char* utf16Order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE"))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF"))
        return "UTF-16BE";
    const std::string_view start = bytes.substr(0, 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 4 <= start.size())
        return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string withPlainLineEnds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("\r\n"))
            continue;
        if (rest.starts_with("\u2028") || rest.starts_with("\u2029")) {
            result += '\n';
            at += 2;
        } else if (rest.starts_with("\u0085")) {
            result += '\n';
            at += 1;
        } else {
            result += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return result;
}

[[noreturn]] void refuseAsTooLarge(const std::string& name) {
    throw InputError({name}, say("The file is larger than the limit of {} MB.", largestTextFile >> 20U));
}

} // namespace

TextFile decodeText(std::string name, std::string_view bytes) {
    const char* utf16 = utf16Order(bytes);
    std::optional<std::string> text = toUtf8(bytes, utf16 != nullptr ? utf16 : "UTF-8");
    if (!text && utf16 != nullptr)
        throw InputError({name}, say("The file starts as UTF-16 text, but is cut off or damaged."));
    if (!text)
        text = latin1ToUtf8(bytes);
    if (text->find('\0') != std::string::npos)
        throw InputError({name}, say("This is not a text file. From a spreadsheet, save it as CSV."));

    std::string_view content = *text;
    while (content.starts_with("\uFEFF"))
        content.remove_prefix(3);
    if (content.ends_with('\x1A')) // The end-of-file mark of DOS programs.
        content.remove_suffix(1);
    return {std::move(name), withPlainLineEnds(content)};
}

std::optional<TextFile> asText(const RawFile& file) {
    try {
        return decodeText(file.name, file.bytes);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

RawFile readRawFile(const std::string& path) {
    const bool piped = path == "-";
    const std::string name = piped ? say("standard input") : path;
    const auto unreadable = [&] {
        return InputError({name}, say("Cannot read the file: {}.", std::strerror(errno)));
    };

    const File opened(piped ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* file = piped ? stdin : opened.get();
    if (file == nullptr)
        throw unreadable();
    struct stat status {};
    if (fstat(fileno(file), &status) == 0 && static_cast<std::size_t>(status.st_size) > largestTextFile)
        refuseAsTooLarge(name);

    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
        bytes.append(block.data(), count);
        if (bytes.size() > largestTextFile)
            refuseAsTooLarge(name);
    }
    if (std::ferror(file) != 0)
        throw unreadable();
    return {name, std::move(bytes)};
}

TextFile readTextFile(const std::string& path) {
    const RawFile file = readRawFile(path);
    return decodeText(file.name, file.bytes);
}

void writeTextFile(const std::string& path, std::string_view text) {
    // Through a link, it is the file behind it that is meant.
    std::error_code noSuchFile;
    const std::filesystem::path existing = std::filesystem::canonical(path, noSuchFile);
    const std::string target = noSuchFile ? path : existing.string();
    const std::string draft = target + ".part" + std::to_string(getpid());

    struct stat old {};
    const bool replaces = stat(target.c_str(), &old) == 0;
    const bool allowed = !replaces || access(target.c_str(), W_OK) == 0;
    const File file(allowed ? std::fopen(draft.c_str(), "wb") : nullptr, std::fclose);
    if (file && replaces)
        fchmod(fileno(file.get()), old.st_mode & 0777U);
    if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const std::string cause = std::strerror(errno);
        std::remove(draft.c_str());
        throw InputError({path}, say("Cannot write the file: {}.", cause));
    }
}

} // namespace parlor
