#pragma once

#include <chrono>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

// What Parlor asks of the system about files. A failure is a std::system_error.
namespace parlor {

bool isTerminal(std::FILE* stream);

/// A file, or standard input for "-", read in blocks as they come.
class Inflow {
public:
    explicit Inflow(const std::string& path);
    ~Inflow();
    Inflow(const Inflow&) = delete;
    Inflow& operator=(const Inflow&) = delete;

    /// 0 where it is not known beforehand.
    std::size_t size() const;
    bool isReadyWithin(std::chrono::milliseconds patience) const;
    /// Empty at the end.
    std::string nextBlock() const;

private:
    int handle_;
};

/// A name beside `path` that no other running program uses.
std::string draftNameFor(const std::string& path);
/// Waits until the disk has the draft, and then gives it the name `path` in one step.
void moveIntoPlace(const std::string& draft, const std::string& path);
/// In one step, keeping the old file's permissions. Through a link, it is the file behind it that is meant.
void replaceFile(const std::string& path, std::string_view bytes);

} // namespace parlor
