#include "core/text_file.h"

#include "core/data_folder.h"
#include "core/error.h"
#include "core/say.h"
#include "core/system/files.h"
#include "core/system/output_file.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <system_error>

namespace parlor {
namespace {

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

std::string inputName(const std::string& path) {
    return path == "-" ? say("standard input") : path;
}

void refuseAsTooLarge(const std::string& name) {
    throw InputError({name}, say("The file is larger than the limit of {} MB.", largestTextFile >> 20U));
}

void refuseAsUnreadable(const std::string& name, const std::system_error& error) {
    throw InputError({name}, say("Cannot read the file: {}.", error.what()));
}

RawFile readRawFile(const std::string& path) {
    RawFile file{inputName(path)};
    try {
        const InputFile input(path);
        if (input.size() > largestTextFile)
            refuseAsTooLarge(file.name);
        for (std::string block; !(block = input.nextBlock()).empty();) {
            file.bytes += block;
            if (file.bytes.size() > largestTextFile)
                refuseAsTooLarge(file.name);
        }
    } catch (const std::system_error& error) {
        refuseAsUnreadable(file.name, error);
    }
    return file;
}

TextFile readTextFile(const std::string& path) {
    const RawFile file = readRawFile(path);
    return decodeText(file.name, file.bytes);
}

void writeTextFile(const std::string& path, std::string_view text) {
    refuseStoreAsOutput(path);
    refuseBackupAsOutput(path);
    try {
        const OutputFile output(path);
        output.write(text);
        output.commit();
    } catch (const std::system_error& error) {
        throw InputError({path}, say("Cannot write the file: {}.", error.code().message()));
    }
}

} // namespace parlor
