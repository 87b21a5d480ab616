#include "terminal/lines.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text_file.h"
#include "terminal/signals.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <sstream>
#include <utility>

namespace parlor::terminal {

LineSource::LineSource(const std::string& path)
    : name_(path == "-" ? say("standard input") : path),
      handle_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
    if (handle_ < 0)
        throw InputError({name_}, say("Cannot read the file: {}.", std::strerror(errno)));
}

LineSource::~LineSource() {
    close(handle_);
}

void LineSource::readMore() {
    constexpr int msBetweenLooksAtCtrlC = 200;
    if (pollfd wanted{handle_, POLLIN, 0}; poll(&wanted, 1, msBetweenLooksAtCtrlC) <= 0)
        return;
    std::array<char, 65536> block{};
    const ssize_t count = read(handle_, block.data(), block.size());
    if (count < 0)
        throw InputError({name_}, say("Cannot read the file: {}.", std::strerror(errno)));
    ended_ = count == 0;
    std::string_view fresh(block.data(), count);
    if (std::exchange(afterReturn_, false) && fresh.starts_with('\n'))
        fresh.remove_prefix(1);
    undecoded_ += fresh;
    if (undecoded_.size() > largestTextFile)
        throw InputError({name_}, say("The file is larger than the limit of {} MB.", largestTextFile >> 20U));

    // UTF-16, which shows by its zero bytes, cannot be cut at a byte, so it is decoded whole.
    const bool cuttable = undecoded_.find('\0') == std::string::npos;
    const std::size_t whole =
        ended_ ? undecoded_.size() : (cuttable ? undecoded_.find_last_of("\r\n") + 1 : 0);
    afterReturn_ = cuttable && undecoded_.ends_with('\r');
    std::istringstream text(decodeText(name_, std::string_view(undecoded_).substr(0, whole)).text);
    undecoded_.erase(0, whole);
    for (std::string line; std::getline(text, line);)
        lines_.push_back(line);
}

std::optional<std::string> LineSource::next() {
    while (lines_.empty() && !ended_ && !interrupted())
        readMore();
    if (lines_.empty() || interrupted())
        return std::nullopt;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

} // namespace parlor::terminal
