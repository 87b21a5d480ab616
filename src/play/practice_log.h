#pragma once

#include "play/game_play.h"
#include "play/tutor.h"

namespace parlor::play {

struct Tally {
    int tries = 0;
    int successes = 0;
    Milliseconds time{};

    /// These two need a try, and a success.
    double sureness() const { return 1.0 * successes / tries; }
    Milliseconds meanTime() const { return time / successes; }
};

/// How a player has lately done at one topic.
struct TopicRecord {
    Tally inDrills;
    Tally inGames;
    bool drilledToday = false;
};

struct PracticeRecord {
    std::map<std::string, TopicRecord> topics;
    /// The mistakes whose day has come, newest first.
    std::vector<store::Practice> dueMistakes;

    /// The topics that are slow or unsure, the weakest first.
    std::vector<Topic> weakest(std::vector<Topic> all) const;
};

/// Keeps how fast and how surely a player sees each topic of one game, and their mistakes.
class PracticeLog {
public:
    /// Older counts say little about a player who is learning.
    static constexpr int daysCounted = 30;

    PracticeLog(Environment environment, std::string game)
        : environment_(std::move(environment)), game_(std::move(game)) {}

    /// The source is Drill or Game.
    void count(const std::string& topic, store::Practice::Source source, const Tally& tally);
    /// It comes back tomorrow, and at growing intervals until it has been solved three times in a row.
    void noteMistake(const std::string& topic, const std::string& setup);
    void noteRepeat(store::Practice mistake, bool right);

    /// Throws InputError.
    PracticeRecord read() const;

private:
    Environment environment_;
    std::string game_;
    /// Each log has rows of its own, so that two programs never count into one.
    std::string writer_ = freshUuid();
    std::map<std::string, store::Practice> counted_;
    std::map<Day, int> mistakesNoted_;
};

} // namespace parlor::play
