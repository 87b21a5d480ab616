#include "terminal/lines.h"

#include "core/system/console.h"
#include "core/text_file.h"

#include <sstream>
#include <utility>

namespace parlor::terminal {

LineSource::LineSource(const std::string& path) : name_(inputName(path)) {
    try {
        input_.emplace(path);
    } catch (const std::system_error& error) {
        refuseAsUnreadable(name_, error);
    }
}

void LineSource::readMore() {
    constexpr std::chrono::milliseconds betweenLooksAtCtrlC(200);
    if (!input_->isReadyWithin(betweenLooksAtCtrlC))
        return;
    std::string block;
    try {
        block = input_->nextBlock();
    } catch (const std::system_error& error) {
        refuseAsUnreadable(name_, error);
    }
    ended_ = block.empty();
    std::string_view fresh = block;
    if (std::exchange(afterReturn_, false) && fresh.starts_with('\n'))
        fresh.remove_prefix(1);
    undecoded_ += fresh;
    if (undecoded_.size() > largestTextFile)
        refuseAsTooLarge(name_);
    // UTF-16, the only text with zero bytes, cannot be split at a newline byte, so it is decoded at the end.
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
