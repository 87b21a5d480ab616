#pragma once

#include <filesystem>
#include <string_view>

namespace parlor {

/// Where a path's symbolic links end, whether or not a file is there.
std::filesystem::path behindLinks(std::filesystem::path path);

/// Whether the path is a name such as /dev/stdout.
bool isStandardOutput(const std::filesystem::path& path);

/// Output to a path that the user named. It is made in a draft, and nothing at the path changes before
/// `commit`. A failure is a std::system_error.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// An empty file at first.
    const std::filesystem::path& draft() const { return draft_; }
    const std::filesystem::path& target() const { return target_; }
    /// Whether `commit` takes the place of a plain file.
    bool replacesFile() const;

    void write(std::string_view bytes) const;
    /// A plain file is replaced in one step, and keeps its permissions. A pipe or a device gets the bytes.
    void commit() const;

private:
    std::filesystem::path target_;
    bool stream_;
    std::filesystem::path draft_;
};

} // namespace parlor
