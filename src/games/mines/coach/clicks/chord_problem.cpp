#include "games/mines/coach/clicks/chord_problem.h"

#include "games/mines/coach/clicks/chord_filter.h"

namespace parlor::mines {
namespace {

constexpr int noIndex = -1;

class ProblemBuilder {
public:
    ProblemBuilder(const Game& game, const ChordSet& fixed, Band band)
        : game_(game), size_(game.size()), fixed_(fixed), band_(band), hubAt_(size_, noIndex),
          indexAt_(size_, noIndex) {}

    ChordProblem build() {
        findHubs();
        Grid<int> chordAt(size_, noIndex);
        for (int along = 0; along < std::max(size_.width, size_.height); ++along) {
            for (int line = band_.first; line < band_.end; ++line) {
                const Cell cell = isWide() ? Cell{along, line} : Cell{line, along};
                if (isMine(cell) || hubAt_[cell] != noIndex)
                    continue;
                chordAt[cell] = static_cast<int>(problem_.chords.size());
                problem_.chords.push_back(chordOn(cell));
            }
        }
        for (Chord& chord : problem_.chords)
            forEachNeighbour(size_, chord.cell, [&](Cell next) {
                if (chordAt[next] != noIndex)
                    chord.neighbours.add(chordAt[next]);
            });
        return std::move(problem_);
    }

private:
    static constexpr int exposedHub = 0;

    bool isWide() const { return size_.width >= size_.height; }
    bool isMine(Cell cell) const { return game_.layout()[cell] == mine; }
    bool isExposed(Cell cell) const { return isNumber(game_.sight(cell)); }

    bool isInHub(Cell cell) const {
        const int line = isWide() ? cell.y : cell.x;
        return (game_.layout()[cell] == 0 && !isExposed(cell)) ||
               (fixed_[cell] != 0 && (line < band_.first || line >= band_.end));
    }

    void flood(Cell start, int hub) {
        hubAt_[start] = hub;
        for (std::vector<Cell> pending{start}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            forEachNeighbour(size_, cell, [&](Cell next) {
                if (hubAt_[next] == noIndex && isInHub(next)) {
                    hubAt_[next] = hub;
                    pending.push_back(next);
                }
            });
        }
    }

    void findHubs() {
        problem_.hubCount = 1;
        for (const bool exposed : {true, false})
            forEachCell(size_, [&](Cell cell) {
                if (hubAt_[cell] == noIndex && isInHub(cell) && isExposed(cell) == exposed)
                    flood(cell, exposed ? exposedHub : problem_.hubCount++);
            });
    }

    /// A mine beside a hub has its flag already, and a safe cell is uncovered by the hub.
    bool isSettled(Cell cell) const {
        bool settled =
            hubAt_[cell] != noIndex || isExposed(cell) || (isMine(cell) && game_.sight(cell) == Sight::Flag);
        forEachNeighbour(size_, cell, [&](Cell next) { settled = settled || hubAt_[next] != noIndex; });
        return settled;
    }

    Chord chordOn(Cell cell) {
        Chord chord{cell};
        if (isExposed(cell))
            chord.hubs.add(exposedHub);
        const auto take = [&](Cell each) {
            if (hubAt_[each] != noIndex && !chord.hubs.contains(hubAt_[each]))
                chord.hubs.add(hubAt_[each]);
            if (indexAt_[each] == noIndex && isSettled(each))
                return;
            if (indexAt_[each] == noIndex)
                indexAt_[each] = isMine(each) ? problem_.mineCount++ : problem_.targetCount++;
            isMine(each) ? chord.mines.add(indexAt_[each]) : chord.targets.add(indexAt_[each]);
        };
        take(cell);
        forEachNeighbour(size_, cell, take);
        return chord;
    }

    const Game& game_;
    Size size_;
    const ChordSet& fixed_;
    Band band_;
    Grid<int> hubAt_;
    /// Among the mines, or among the targets.
    Grid<int> indexAt_;
    ChordProblem problem_;
};

} // namespace

ChordProblem chordProblemOf(const Game& game, const ChordSet& fixed, Band band) {
    return withoutNeedlessChords(ProblemBuilder(game, fixed, band).build());
}

} // namespace parlor::mines
