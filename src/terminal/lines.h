#pragma once

#include "core/system/files.h"

#include <deque>
#include <optional>
#include <string>

namespace parlor::terminal {

/// Reads the lines of a text file in any encoding. From a pipe, each line is returned as soon as it arrives,
/// so that the sender can wait for the answer before writing more.
class LineSource {
public:
    /// "-" is standard input. This and `next` throw InputError.
    explicit LineSource(const std::string& path);

    const std::string& name() const { return name_; }
    /// Nothing at the end, or after Ctrl+C.
    std::optional<std::string> next();

private:
    void readMore();

    std::string name_;
    std::optional<InputFile> input_;
    std::string undecoded_;
    std::deque<std::string> lines_;
    bool ended_ = false;
    bool afterReturn_ = false;
};

} // namespace parlor::terminal
