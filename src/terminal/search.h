#pragma once

#include "core/budget.h"
#include "terminal/arguments.h"

#include <memory>

namespace parlor::terminal {

/// The budget of a long search, from --time, --threads and Ctrl+C. While this lives, a terminal shows the
/// progress.
class Search {
public:
    /// `usualSeconds` is the time limit if --time is not given.
    Search(const Arguments& arguments, std::string label, std::optional<double> usualSeconds = {});
    ~Search();
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    const Budget& budget() const { return budget_; }
    double seconds() const;

private:
    void show();

    std::string label_;
    Instant started_ = monotonicNow();
    Instant nextShown_;
    std::optional<double> share_;
    bool shown_ = false;
    Budget budget_;
};

} // namespace parlor::terminal
