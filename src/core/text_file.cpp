#include "core/text_file.h"

#include "core/data_folder.h"
#include "core/error.h"
#include "core/output_file.h"
#include "core/say.h"
#include "core/system/files.h"
#include "core/text.h"

#include <algorithm>
#include <optional>
#include <system_error>

namespace parlor {
namespace {

std::string notTextReason(std::string_view bytes) {
    const bool webp = bytes.starts_with("RIFF") && bytes.find("WEBP") == 8;
    if (webp || bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
        bytes.starts_with("GIF8") || (bytes.starts_with("BM") && bytes.find('\0') < 8))
        return pictureRefusal();
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return say("The file starts as UTF-16 text, but is cut off or damaged.");
    return say("This is not a text file, or not in an encoding that Parlor reads. From a spreadsheet, save "
               "it as CSV, and from an editor as UTF-8.");
}

std::string withPlainLineEnds(std::string_view text) {
    std::string result = replaced(text, "\r\n", "\n");
    for (const std::string_view end : {"\r", "\u2028", "\u2029", "\u0085"})
        result = replaced(result, end, "\n");
    return result;
}

} // namespace

std::string validText(std::string_view bytes) {
    std::optional<std::string> text = toUtf8(bytes, Encoding::Utf8);
    return text ? std::move(*text) : toUtf8(bytes, Encoding::Western).value_or("\uFFFD");
}

TextFile decodeText(std::string name, std::string_view bytes, Encoding codePage) {
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::optional<std::string> text = toUtf8(bytes, marked ? Encoding::Utf16 : Encoding::Utf8);
    if (!text && !marked)
        text = toUtf8(bytes, codePage);
    if (!text || text->find('\0') != std::string::npos)
        throw InputError({name}, notTextReason(bytes));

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

std::string pictureRefusal() {
    return say(
        "This is a picture, and Parlor cannot read a board from one. Type its cells, or use its game ID.");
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
