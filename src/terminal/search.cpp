#include "terminal/search.h"

#include "core/say.h"
#include "core/system/console.h"

#include <cstdio>
#include <thread>

namespace parlor::terminal {
namespace {

constexpr Milliseconds betweenShowings(250);

void showInPlace(const std::string& text) {
    std::fputs(("\r\x1B[K" + text).c_str(), stderr);
    std::fflush(stderr);
}

} // namespace

Search::Search(const Arguments& arguments, std::string label, std::optional<double> usualSeconds)
    : label_(std::move(label)), nextShown_(started_ + 2 * betweenShowings),
      budget_{.stopped = interrupted,
              .threads = arguments.number("--threads", 1, 1024).value_or(coreCount())} {
    if (const std::optional<double> limit =
            arguments.has("--time") ? arguments.seconds("--time") : usualSeconds)
        budget_.deadline = deadlineIn(*limit);
    if (!isTerminal(stderr))
        return;
    budget_.progress = [this](double share) {
        share_ = share;
        show();
    };
    // Some searches report no progress, but all poll `stopped`, so the display is also updated here.
    budget_.stopped = [this, owner = std::this_thread::get_id()] {
        if (std::this_thread::get_id() == owner)
            show();
        return interrupted();
    };
}

Search::~Search() {
    if (shown_)
        showInPlace("");
}

double Search::seconds() const {
    return std::chrono::duration<double>(monotonicNow() - started_).count();
}

void Search::show() {
    if (monotonicNow() < nextShown_)
        return;
    nextShown_ = monotonicNow() + betweenShowings;
    shown_ = true;
    const std::string text =
        share_ ? say("{}: {:.0f}%, {:.0f} s. Ctrl+C stops.", label_, *share_ * 100, seconds())
               : say("{}: {:.0f} s. Ctrl+C stops.", label_, seconds());
    showInPlace(text);
}

} // namespace parlor::terminal
