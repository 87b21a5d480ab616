#pragma once

#include "core/budget.h"

#include <atomic>
#include <future>
#include <list>
#include <memory>

namespace parlor::play {

/// Takes a search's result in, on the thread that started the search.
using Delivery = std::function<void()>;
/// Runs on another thread, so it must own all that it uses.
using Search = std::function<Delivery(const Budget&)>;

template <class Work, class Take>
Search makeSearch(Work work, Take take) {
    return [work = std::move(work), take = std::move(take)](const Budget& budget) -> Delivery {
        return [result = work(budget), take] { take(result); };
    };
}

/// How a front end gets results back. With no `post`, a search runs in the caller, which gets its exceptions.
struct Runner {
    /// From any thread, queues work for the front end's own.
    std::function<void(std::function<void()>)> post;
    /// Called in place of the delivery of a search that threw.
    std::function<void(const std::string& cause)> failed;
};

/// Runs one search at a time off the front end's thread.
class BackgroundTask {
public:
    /// Most results come within half a frame, and waiting that long spares the flicker of "Thinking".
    explicit BackgroundTask(Runner runner, Milliseconds patience = Milliseconds(8))
        : runner_(std::move(runner)), patience_(patience) {}
    ~BackgroundTask() { cancel(); }
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;

    /// Cancels any earlier search. `done` follows the delivery, and both may come before this returns.
    void start(Search search, std::function<void()> done = {});
    template <class Work, class Take>
    void run(Work work, Take take) {
        start(makeSearch(std::move(work), std::move(take)));
    }
    void cancel();

    bool busy() const { return current_ != nullptr; }
    /// From 0 to 1, as far as the search has reported it.
    double progress() const { return busy() ? current_->progress.load() : 0; }

private:
    struct Job {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
        std::promise<Delivery> result;
        std::future<Delivery> delivery = result.get_future();
        std::function<void()> done;
    };

    void deliver();

    Runner runner_;
    Milliseconds patience_;
    std::shared_ptr<Job> current_;
    /// Cancelled searches run on until they notice. Destroying these waits for them.
    std::list<std::future<void>> threads_;
};

} // namespace parlor::play
