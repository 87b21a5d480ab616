#include "games/mines/coach/clicks/stages.h"

#include "games/mines/coach/clicks/chord_filter.h"

#include <bit>

namespace parlor::mines {
namespace {

/// Lends the bits of one word to things of one kind, each from its first use to its last.
template <class Word>
class BitLoans {
public:
    BitLoans(Word& used, std::size_t count) : used_(used), bits_(count), lastStage_(count) {}

    template <class List>
    void noteUse(const List& items, int stage) {
        for (const int item : items)
            lastStage_[item] = stage;
    }
    /// The items' bits, or nothing if there are too few.
    template <class List>
    std::optional<Word> take(const List& items) {
        Word all = 0;
        for (const int item : items) {
            if (bits_[item] == 0)
                used_ |= bits_[item] = ~used_ & (used_ + 1);
            if (bits_[item] == 0)
                return std::nullopt;
            all |= bits_[item];
        }
        return all;
    }
    /// Frees and returns the bits of the items that no later stage uses.
    template <class List>
    Word giveBack(const List& items, int stage) {
        Word all = 0;
        for (const int item : items)
            all |= lastStage_[item] <= stage ? bits_[item] : 0;
        used_ &= ~all;
        return all;
    }
    Word bitOf(int item) const { return bits_[item]; }

private:
    Word& used_;
    std::vector<Word> bits_;
    std::vector<int> lastStage_;
};

void linkFrontier(Stage& stage, const ChordProblem& problem, const std::vector<int>& waiting,
                  const BitLoans<Reach>& chords, const BitLoans<Reach>& hubs) {
    for (const int one : waiting) {
        Reach& links = stage.links[std::countr_zero(chords.bitOf(one))];
        for (const int other : waiting)
            links |= areLinked(problem.chords[one], problem.chords[other]) ? chords.bitOf(other) : 0;
        for (const int hub : problem.chords[one].hubs) {
            if (hubs.bitOf(hub) == 0)
                continue;
            links |= hubs.bitOf(hub);
            stage.links[std::countr_zero(hubs.bitOf(hub))] |= chords.bitOf(one);
        }
    }
}

} // namespace

std::optional<std::vector<Stage>> stagesOf(const ChordProblem& problem) {
    const auto count = static_cast<int>(problem.chords.size());
    Marks usedMarks = 0;
    Reach usedReach = 0;
    BitLoans mines(usedMarks, problem.mineCount);
    BitLoans targets(usedMarks, problem.targetCount);
    BitLoans hubs(usedReach, problem.hubCount);
    BitLoans chords(usedReach, count);
    for (int index = 0; index < count; ++index) {
        mines.noteUse(problem.chords[index].mines, index);
        targets.noteUse(problem.chords[index].targets, index);
        hubs.noteUse(problem.chords[index].hubs, index);
    }
    std::vector<Stage> stages;
    std::vector<int> waiting;
    for (int index = 0; index < count; ++index) {
        const Chord& chord = problem.chords[index];
        std::erase(waiting, index);
        SmallVector<int> later;
        for (const int neighbour : chord.neighbours) {
            if (neighbour > index)
                later.add(neighbour);
            if (neighbour > index && chords.bitOf(neighbour) == 0)
                waiting.push_back(neighbour);
        }
        const std::array marks{mines.take(chord.mines), targets.take(chord.targets)};
        const std::array reach{hubs.take(chord.hubs), chords.take(later)};
        if (!marks[0] || !marks[1] || !reach[0] || !reach[1])
            return std::nullopt;
        Stage stage{.mines = *marks[0],
                    .targets = *marks[1],
                    .lastMines = mines.giveBack(chord.mines, index),
                    .lastTargets = targets.giveBack(chord.targets, index),
                    .self = chords.giveBack(std::array{index}, index),
                    .hubs = *reach[0],
                    .laterNeighbours = *reach[1],
                    .lastHubs = hubs.giveBack(chord.hubs, index)};
        stage.liveMines = ((stages.empty() ? 0 : stages.back().liveMines) | stage.mines) & ~stage.lastMines;
        stage.liveHubs = ((stages.empty() ? 0 : stages.back().liveHubs) | stage.hubs) & ~stage.lastHubs;
        linkFrontier(stage, problem, waiting, chords, hubs);
        stages.push_back(stage);
    }
    return stages;
}

} // namespace parlor::mines
