#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

// Wrappers for the system's file calls. They throw std::system_error on failure.
namespace parlor {

/// A file, or standard input for "-", read in blocks as they come.
class InputFile {
public:
    explicit InputFile(const std::string& path);
    ~InputFile();
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    /// 0 if the size is not known beforehand, as for a pipe.
    std::size_t size() const;
    bool isReadyWithin(std::chrono::milliseconds patience) const;
    /// Returns an empty string at the end of the input.
    std::string nextBlock() const;

private:
    int handle_;
};

/// Creates the folder and any missing parents, accessible only to the user.
void makePrivateFolder(const std::filesystem::path& folder);
/// Creates an empty file accessible only to the user, unless the file exists.
void makePrivateFile(const std::filesystem::path& file);
/// Creates an empty file, and fails if the name is taken.
void makeNewFile(const std::filesystem::path& file, bool isPrivate);
void requireWritable(const std::filesystem::path& file);
/// Returns once the bytes are synced to disk.
void appendToFile(const std::filesystem::path& file, std::string_view bytes);
/// Syncs the draft to disk, and then renames it to `path` atomically.
void moveIntoPlace(const std::filesystem::path& draft, const std::filesystem::path& path);
/// Gives a file a second name, or a copy where the file system has no hard links.
void linkOrCopy(const std::filesystem::path& file, const std::filesystem::path& name);

/// Follows symbolic links to the final path, which need not exist.
std::filesystem::path behindLinks(std::filesystem::path path);
/// Whether the path is a name such as /dev/stdout.
bool isStandardOutput(const std::filesystem::path& path);
/// Whether what `behindLinks` gave is a pipe or a device.
bool isStream(const std::filesystem::path& target);
/// Writes the file's bytes to a pipe or a device.
void pour(const std::filesystem::path& file, const std::filesystem::path& stream);

/// A new private folder, which the destructor removes with its contents.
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

    /// False if another still holds it after `patience`. True where locking is impossible (a read-only disk).
    bool acquire(Mode mode, std::chrono::milliseconds patience) const;
    /// Call after a write under the lock. A browser's files are in memory, and this stores the one that the
    /// lock is named after. A disk has it already.
    void publish() const;

private:
    int handle_;
};

/// False in a browser, whose storage is whole or gone, so that copies within it would protect nothing.
bool storageCanBeDamaged();
/// Whether a browser lets nothing outlast the page.
bool storageIsRefused();
/// In a browser, turns a file that the player has asked for into a download.
void handOver(const std::filesystem::path& file);

/// Throws errno as a std::system_error unless `succeeded`.
void requireSuccess(bool succeeded);

} // namespace parlor
