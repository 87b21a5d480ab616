#pragma once

#include <filesystem>
#include <string_view>

namespace parlor {

/// Output to a path that the user named. It is written to a draft file, and nothing at the path changes
/// before `commit`. Throws std::system_error on failure.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// The temporary file to write to, which starts empty.
    const std::filesystem::path& draft() const { return draft_; }
    const std::filesystem::path& target() const { return target_; }
    /// Whether `commit` will overwrite an existing regular file.
    bool replacesFile() const;

    void write(std::string_view bytes) const;
    /// Replaces a regular file atomically, keeping its permissions, or copies the draft to a pipe or device.
    void commit() const;

private:
    std::filesystem::path target_;
    bool stream_;
    std::filesystem::path draft_;
};

} // namespace parlor
