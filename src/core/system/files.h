#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

// What Parlor asks of the system about files. A failure is a std::system_error.
namespace parlor {

bool isTerminal(std::FILE* stream);

/// A file, or standard input for "-", read in blocks as they come.
class InputFile {
public:
    explicit InputFile(const std::string& path);
    ~InputFile();
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    /// 0 where it is not known beforehand.
    std::size_t size() const;
    bool isReadyWithin(std::chrono::milliseconds patience) const;
    /// Empty at the end.
    std::string nextBlock() const;

private:
    int handle_;
};

/// Makes the folder, and any above it that are missing, for the user alone.
void makePrivateFolder(const std::filesystem::path& folder);
/// Makes an empty file for the user alone, unless there is one.
void makePrivateFile(const std::filesystem::path& file);
/// Returns once the disk has the bytes.
void appendToFile(const std::filesystem::path& file, std::string_view bytes);
/// Waits until the disk has the draft, and then gives it the name `path` in one step.
void moveIntoPlace(const std::filesystem::path& draft, const std::filesystem::path& path);
/// Gives a file a second name, or a copy where the file system has no hard links.
void linkOrCopy(const std::filesystem::path& file, const std::filesystem::path& name);

/// A new folder for the user alone, which is removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A lock between programs and between threads. Unlike SQLite's own locks, it survives when another part of
/// the program opens and closes the file, as a file dialog does.
class FileLock {
public:
    enum class Mode { Shared, Exclusive };

    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if another holds it for that long. Where no lock can be had, as on a read-only disk, it is true.
    bool acquire(Mode mode, std::chrono::milliseconds patience) const;

private:
    int handle_;
};

/// Throws the error of the system call that has just failed, if it has.
void requireSuccess(bool succeeded);

} // namespace parlor
