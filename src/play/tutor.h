#pragma once

#include "core/random.h"
#include "core/review.h"
#include "core/stopwatch.h"

namespace parlor::play {

/// A position with a task.
struct Exercise {
    /// In the game's own notation.
    std::string setup;
    /// What a lesson says before the task. A drill says nothing.
    std::string teaching;
};

/// Something that the course teaches in one lesson, and that a drill times.
struct Topic {
    std::string key;
    std::string title;
    std::string summary;
    /// What one drill position takes a player who knows it well.
    Milliseconds fluentTime{};
    std::vector<Exercise> lesson;
};

/// An exercise from a player's own game.
struct Mistake {
    std::string topic;
    std::string setup;
};

struct Answer {
    enum class Kind {
        Refused, ///< It is no move here, and counts for nothing.
        Partial, ///< It is made, and the task goes on.
        Right,
        Wrong, ///< It is not made.
    };

    Kind kind = Kind::Refused;
    std::string text;
};

/// What Trainer asks of one game. It holds the exercise in hand.
class Tutor {
public:
    virtual ~Tutor() = default;
    Tutor() = default;
    Tutor(const Tutor&) = delete;
    Tutor& operator=(const Tutor&) = delete;

    /// In the course's order.
    virtual std::vector<Topic> topics() const = 0;
    /// The setup of a new position.
    virtual std::string drill(const std::string& topic, Seed seed) const = 0;
    /// Throws InputError for a setup that it cannot read.
    virtual void set(const std::string& topic, const Exercise& exercise) = 0;
    virtual std::string task() const = 0;
    /// Throws InputError for a text that is no move.
    virtual Answer attempt(std::string_view move) = 0;
    /// Works the exercise from where it stands, in at least one step.
    virtual std::vector<HintStep> solve() = 0;
};

} // namespace parlor::play
