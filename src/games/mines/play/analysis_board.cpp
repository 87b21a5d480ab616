#include "games/mines/play/analysis_board.h"

namespace parlor::mines {

Finding examine(Position position, FlagsAre flags) {
    forEachCell(position.size(), [&](Cell cell) {
        if (flags == FlagsAre::Mines && position.sights[cell] == Sight::Flag)
            position.sights[cell] = Sight::Mine;
    });
    Solver solver;
    try {
        const Analysis& analysis = solver.analyze(position);
        return Findings{analysis, hintFor(position, analysis, solver, {FirstClick::Safe})};
    } catch (const Impossible& impossible) {
        return conflictIn(position, impossible.number);
    }
}

void AnalysisBoard::set(Cell cell, Sight sight) {
    Position changed = position_;
    changed.sights[cell] = sight;
    replace(std::move(changed));
}

void AnalysisBoard::cycle(Cell cell) {
    int covered = 0;
    forEachNeighbour(position_.size(), cell,
                     [&](Cell next) { covered += isNumber(position_.sights[next]) ? 0 : 1; });
    const int next = isNumber(position_.sights[cell]) ? static_cast<int>(position_.sights[cell]) + 1 : 0;
    set(cell, next <= covered ? static_cast<Sight>(next) : Sight::Covered);
}

void AnalysisBoard::setMines(int mines) {
    replace({position_.sights, mines});
}

void AnalysisBoard::resize(const Board& board) {
    Position resized{Grid<Sight>(board.size), board.mines};
    forEachCell(board.size,
                [&](Cell cell) { resized.sights[cell] = position_.sights.valueOr(cell, Sight::Covered); });
    replace(std::move(resized));
}

void AnalysisBoard::replace(Position position) {
    // Of the largest board, this many take 40 MB.
    constexpr std::size_t mostUndone = 1000;
    if (position == position_)
        return;
    if (earlier_.size() == mostUndone)
        earlier_.erase(earlier_.begin());
    earlier_.push_back(std::exchange(position_, std::move(position)));
    undone_.clear();
}

void AnalysisBoard::step(std::vector<Position>& from, std::vector<Position>& to) {
    if (from.empty())
        return;
    to.push_back(std::exchange(position_, std::move(from.back())));
    from.pop_back();
}

} // namespace parlor::mines
