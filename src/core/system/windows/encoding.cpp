#include "core/system/encoding.h"

#include "core/system/windows/wide_text.h"

#include <windows.h>

#include <array>

namespace parlor {
namespace {

std::optional<std::wstring> widened(std::string_view bytes, UINT codePage) {
    std::wstring text(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size));
    return text.empty() == bytes.empty() ? std::optional(std::move(text)) : std::nullopt;
}

std::optional<std::wstring> unitsOf(std::string_view utf16) {
    const std::size_t high = utf16.starts_with("\xFE\xFF") ? 0 : 1;
    std::wstring text;
    for (std::size_t index = 2; index + 1 < utf16.size(); index += 2)
        text += MAKEWORD(utf16[index + 1 - high], utf16[index + high]);
    return utf16.size() % 2 == 0 ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace

std::optional<std::string> narrowed(std::wstring_view text) {
    std::string bytes(text.size() * 3, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, text.data(),
                                     static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes.empty() == text.empty() ? std::optional(std::move(bytes)) : std::nullopt;
}

std::wstring commandLine(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        // Backslashes are escaped only where a quotation mark follows them.
        std::size_t backslashes = 0;
        for (const char character : word) {
            line.append(character == '"' ? backslashes + 1 : 0, '\\') += character;
            backslashes = character == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return widened(line, CP_UTF8).value_or(L"");
}

std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding) {
    // Windows lets the bytes that its Western code page lacks pass as control characters.
    if (encoding == Encoding::Western &&
        bytes.find_first_of("\x81\x8D\x8F\x90\x9D") != std::string_view::npos)
        return std::nullopt;
    // 936 is the part of GB18030 that Windows programs write.
    constexpr std::array<UINT, 7> codePages{CP_UTF8, 1200, 1252, 28591, 936, 950, 932};
    const std::optional<std::wstring> wide =
        encoding == Encoding::Utf16 ? unitsOf(bytes)
                                    : widened(bytes, codePages.at(static_cast<std::size_t>(encoding)));
    return wide ? narrowed(*wide) : std::nullopt;
}

} // namespace parlor
