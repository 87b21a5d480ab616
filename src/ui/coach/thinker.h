#pragma once

#include "core/budget.h"

#include <QObject>

#include <atomic>
#include <future>
#include <list>
#include <memory>

namespace parlor::ui {

/// Does a coach's work off the window's thread, one question at a time.
class Thinker : public QObject {
public:
    /// Most answers come within half a frame, and waiting that long spares the flicker of "Thinking".
    explicit Thinker(Milliseconds patience = Milliseconds(8)) : patience_(patience) {}
    ~Thinker() override;
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// Drops any earlier question. `work` gets a Budget on another thread, so it must own all that it uses,
    /// and must not throw. `answered` gets its result on this one: before this returns if that takes no time
    /// to speak of.
    template <class Work, class Answered>
    void ask(Work work, Answered answered) {
        start([work = std::move(work), answered = std::move(answered)](const Budget& budget) -> Delivery {
            return [result = work(budget), answered] { answered(result); };
        });
    }
    void drop();
    bool busy() const { return current_ != nullptr; }

private:
    using Delivery = std::function<void()>;
    struct Question {
        std::atomic<bool> dropped = false;
        std::future<Delivery> answer;
    };

    void start(std::function<Delivery(const Budget&)> work);
    void deliver();

    Milliseconds patience_;
    std::list<Question> questions_;
    Question* current_ = nullptr;
    std::uint64_t asked_ = 0;
};

} // namespace parlor::ui
