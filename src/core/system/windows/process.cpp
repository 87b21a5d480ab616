#include "core/system/process.h"

#include "core/system/windows/wide_text.h"

#include <windows.h>

#include <shlobj.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace parlor {

std::filesystem::path usualDataFolder() {
    PWSTR found = nullptr;
    const HRESULT result =
        SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::filesystem::path folder = SUCCEEDED(result) ? found : L"";
    CoTaskMemFree(found);
    return folder / "Parlor";
}

std::string systemLanguages() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size);
    std::ranges::replace(names, L'\0', L':');
    return narrowed(names).value_or("");
}

std::tm localTime(std::int64_t secondsSince1970) {
    const std::time_t seconds = secondsSince1970;
    std::tm local{};
    // Windows refuses a time outside the years 1970 to 3000, and then gives fields that nothing accepts.
    return localtime_s(&local, &seconds) == 0 ? local : std::tm{.tm_mday = 1, .tm_year = 70};
}

void giveWayToOtherThreads() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void returnFreedMemory() {}

void startAgain(const std::vector<std::string>& words) {
    std::array<wchar_t, UNICODE_STRING_MAX_CHARS> program{};
    GetModuleFileNameW(nullptr, program.data(), program.size());
    std::wstring line = L"parlor " + commandLine(words);
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.data(), line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup,
                       &started) != 0) {
        AllowSetForegroundWindow(started.dwProcessId);
        std::exit(0);
    }
}

void surviveFailedWrites() {}

Library::Library(const char* file) : handle_(LoadLibraryA(file)) {}

void* Library::addressOf(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

} // namespace parlor
