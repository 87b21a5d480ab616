#include "ui/coach/thinker.h"

#include <utility>

namespace parlor::ui {

Thinker::~Thinker() {
    drop();
}

void Thinker::drop() {
    if (current_ != nullptr)
        std::exchange(current_, nullptr)->dropped = true;
    questions_.remove_if([](const Question& question) {
        return !question.answer.valid() ||
               question.answer.wait_for(Milliseconds(0)) == std::future_status::ready;
    });
}

void Thinker::start(std::function<Delivery(const Budget&)> work) {
    drop();
    Question* question = current_ = &questions_.emplace_back();
    question->answer =
        std::async(std::launch::async, [this, question, number = ++asked_, work = std::move(work)] {
            Delivery delivery =
                work({.stopped = [question] { return question->dropped.load(); }, .threads = coreCount()});
            QMetaObject::invokeMethod(
                this,
                [this, number] {
                    if (number == asked_)
                        deliver();
                },
                Qt::QueuedConnection);
            return delivery;
        });
    if (question->answer.wait_for(patience_) == std::future_status::ready)
        deliver();
}

void Thinker::deliver() {
    if (current_ != nullptr)
        std::exchange(current_, nullptr)->answer.get()();
}

} // namespace parlor::ui
