#include "play/background_task.h"

#include <utility>

namespace parlor::play {

void BackgroundTask::start(Search search, std::function<void()> done) {
    cancel();
    if (!runner_.post) {
        search({.threads = coreCount()})();
        if (done)
            done();
        return;
    }
    const auto job = current_ = std::make_shared<Job>();
    job->done = std::move(done);
    // A task that is gone has cancelled its job, so `this` is not touched then.
    std::function<void()> finish = [this, job] {
        if (!job->cancelled)
            deliver();
    };
    threads_.push_back(std::async(
        std::launch::async, [this, job, search = std::move(search), finish = std::move(finish)]() mutable {
            try {
                job->result.set_value(search({.stopped = [&job] { return job->cancelled.load(); },
                                              .threads = coreCount(),
                                              .progress = [&job](double share) { job->progress = share; }}));
            } catch (...) {
                job->result.set_exception(std::current_exception());
            }
            runner_.post(std::move(finish));
        }));
    if (job->delivery.wait_for(patience_) == std::future_status::ready)
        deliver();
}

void BackgroundTask::cancel() {
    if (current_)
        std::exchange(current_, nullptr)->cancelled = true;
    threads_.remove_if([](const std::future<void>& thread) {
        return thread.wait_for(Milliseconds(0)) == std::future_status::ready;
    });
}

void BackgroundTask::deliver() {
    const std::shared_ptr<Job> job = current_;
    cancel();
    Delivery delivery;
    try {
        delivery = job->delivery.get();
    } catch (const std::exception& error) {
        runner_.failed(error.what());
        return;
    }
    delivery();
    if (job->done)
        job->done();
}

} // namespace parlor::play
