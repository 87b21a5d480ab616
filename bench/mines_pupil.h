#pragma once

#include "games/mines/coach/player.h"

namespace parlor::mines {

/// A position right after a number has shown, and the chance to win that the play after it suggests.
struct Lesson {
    Features features;
    float target = 0;
};

/// Plays games with a network, and draws lessons from them.
class Pupil {
public:
    Pupil(const Network& network, Seed seed);

    /// A guess that hits a mine is made again on a layout where it does not, so that every game reaches its
    /// end. Returns an estimate of the chance to win, which errs high by what the network makes of its own
    /// noise.
    double play(const Deal& deal, std::vector<Lesson>& lessons);

private:
    /// One cell that was opened. The luck of its number is known, and so is left out of the lessons.
    struct Turn {
        double safety = 1;
        /// The network's estimates: before the cell was opened, and once it has shown its number.
        double before = 0;
        double after = 0;
        /// How much earlier lessons trust the rest of the game over `after`.
        double hindsight = 0;
        std::optional<Features> features;
    };

    double playOn(Table table, Knowledge knowledge, std::vector<Lesson>& lessons);
    Cell tryOut(const Advice& advice);
    void follow(Table& table, Spot guess, const Advice& advice);
    int addTurn(const Knowledge& knowledge, const Census& census, Spot spot, int shown);
    void addReruns(Knowledge knowledge, Spot spot, int shown);
    std::optional<double> rerun(Knowledge knowledge, Spot last);

    Solver solver_;
    Guesser quickGuesser_;
    Weigher weigher_;
    Ply ply_;
    Census census_;
    Census beforeRerun_;
    Random random_;
    std::vector<Turn> turns_;
    std::optional<Knowledge> firstLate_;
};

} // namespace parlor::mines
