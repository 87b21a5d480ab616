#pragma once

#include "core/error.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace parlor::test {

/// A new, empty folder that is removed with all it holds.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path path_;
};

std::string bytesOf(const std::filesystem::path& file);
std::string fixture(const std::string& name);
/// A file under PARLOR_SAMPLES_DIR, if that is set.
std::optional<std::string> sample(const std::string& name);

/// The message of the InputError that `attempt` throws, or "(accepted)".
std::string errorOf(const std::function<void()>& attempt);

} // namespace parlor::test
