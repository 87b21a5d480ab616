#include "core/any_session.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor {

void AnySession::undo(Instant now) {
    if (!canUndo())
        return;
    takeBack();
    log(elapsed(now), Step::undoText);
    resume(now);
}

void AnySession::redo(Instant now) {
    if (!canRedo())
        return;
    putBack();
    log(elapsed(now), Step::redoText);
    resume(now);
}

void AnySession::pause(Instant now) {
    paused_ = !over();
    runClock(now);
}

void AnySession::resume(Instant now) {
    paused_ = false;
    runClock(now);
}

void AnySession::repeat(const Step& step) {
    paused_ = false;
    setElapsed(step.at);
    if (step.isUndo() && canUndo())
        undo(Instant{});
    else if (step.isRedo() && canRedo())
        redo(Instant{});
    else if (!playText(step.text, Instant{}))
        throw InputError(say("The move {} cannot be made in this game.", quotedText(step.text)));
    setElapsed(step.at);
}

void AnySession::repeat(std::span<const Step> steps) {
    for (const Step& step : steps) {
        try {
            repeat(step);
        } catch (const InputError& error) {
            throw InputError(say("Move {}: {}", &step - steps.data() + 1, error.what()));
        }
    }
}

void AnySession::runClock(Instant now) {
    if (underWay() && !paused_)
        clock_.start(now);
    else
        clock_.stop(now);
}

} // namespace parlor
