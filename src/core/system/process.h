#pragma once

#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <string>
#include <vector>

// Wrappers for the system's process and environment calls.
namespace parlor {

/// Empty if the variable is not set.
inline std::string environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// Parlor's folder, in the place where the system keeps a user's data.
std::filesystem::path usualDataFolder();
/// The user's languages, such as "de-AT:en-US", on a system that does not name them in variables.
std::string systemLanguages();
std::tm localTime(std::int64_t secondsSince1970);

int usableCores();
/// Lowers the calling thread's priority for the rest of its life, where the system allows that.
void giveWayToOtherThreads();
/// Returns freed memory to the system now, and makes the allocator return it promptly from here on.
void returnFreedMemory();

/// Replaces the program by a fresh start of itself. Returns only if that fails.
void startAgain(const std::vector<std::string>& words);

/// After this, a write to a closed pipe or past a size limit fails, and does not kill the program.
void surviveFailedWrites();

/// A shared library that is loaded only when it is needed, and then stays.
class Library {
public:
    explicit Library(const char* file);

    explicit operator bool() const { return handle_ != nullptr; }

    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(addressOf(name));
    }

private:
    void* addressOf(const char* name) const;

    void* handle_;
};

} // namespace parlor
