#pragma once

#include "core/record.h"

namespace parlor {

/// The part of a Session that is the same for all rules: the steps so far, and the player's clock.
class AnySession {
public:
    virtual ~AnySession() = default;

    virtual GameId id() const = 0;
    virtual Outcome outcome() const = 0;
    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    /// `undo` and `redo` do nothing if there is no move to undo or redo.
    void undo(Instant now);
    void redo(Instant now);

    bool over() const { return outcome() != Outcome::Playing; }
    bool underWay() const { return started() && !over(); }
    bool paused() const { return paused_; }
    virtual Milliseconds elapsed(Instant now) const { return clock_.elapsed(now); }
    const std::vector<Step>& steps() const { return steps_; }

    void pause(Instant now);
    void resume(Instant now);
    /// Stops the clock at this reading, until the next move or `resume`.
    void setElapsed(Milliseconds time) { clock_ = Stopwatch(time); }
    /// Replays a recorded step at its recorded time. Throws InputError.
    void repeat(const Step& step);
    void repeat(std::span<const Step> steps);

protected:
    AnySession() = default;
    AnySession(const AnySession&) = default;
    AnySession(AnySession&&) = default;
    AnySession& operator=(const AnySession&) = default;
    AnySession& operator=(AnySession&&) = default;

    virtual bool started() const = 0;
    virtual bool playText(std::string_view move, Instant now) = 0;
    virtual void takeBack() = 0;
    virtual void putBack() = 0;

    void log(Milliseconds at, std::string text) { steps_.push_back({at, std::move(text)}); }
    void rewordLastStep(std::string text) { steps_.back().text = std::move(text); }
    void runClock(Instant now);

private:
    std::vector<Step> steps_;
    Stopwatch clock_{};
    bool paused_ = false;
};

} // namespace parlor
