#include "games/mines/coach/hint.h"

namespace parlor::mines {
namespace {

std::optional<Cell> overflaggedNumber(const Position& position) {
    std::optional<Cell> found;
    forEachCell(position.size(), [&](Cell cell) {
        if (found || !isNumber(position.sights[cell]))
            return;
        int flags = 0;
        forEachNeighbour(position.size(), cell,
                         [&](Cell next) { flags += position.sights[next] == Sight::Flag ? 1 : 0; });
        if (flags > static_cast<int>(position.sights[cell]))
            found = cell;
    });
    return found;
}

} // namespace

Start startOf(const Deal& deal) {
    return {deal.mines.empty() || deal.first ? std::optional(deal.firstClick) : std::nullopt, deal.first};
}

std::vector<Cell> provedFlags(const Position& position, const Analysis& analysis) {
    std::vector<Cell> flags;
    std::ranges::copy_if(analysis.mines, std::back_inserter(flags),
                         [&](Cell cell) { return position.sights[cell] != Sight::Covered; });
    return flags;
}

Position withProvedFlags(const Position& position, const Analysis& analysis) {
    Position proved = withoutFlags(position);
    for (const Cell cell : provedFlags(position, analysis))
        proved.sights[cell] = Sight::Flag;
    return proved;
}

Hint hintFor(const Position& position, const Analysis& analysis, Solver& solver, const Start& start,
             std::optional<Cell> near) {
    using enum Hint::Kind;
    Hint hint{.start = start, .safeCount = static_cast<int>(analysis.safe.size()), .exact = analysis.exact};
    std::vector<Cell> wrongFlags;
    std::ranges::copy_if(analysis.safe, std::back_inserter(wrongFlags),
                         [&](Cell cell) { return position.sights[cell] == Sight::Flag; });
    const std::optional<Cell> overflagged = wrongFlags.empty() ? overflaggedNumber(position) : std::nullopt;

    if (overflagged) {
        hint.kind = TooManyFlags;
        hint.cell = *overflagged;
    } else if (!analysis.safe.empty()) {
        hint.kind = wrongFlags.empty() ? SafeCell : WrongFlag;
        hint.deduction = easiestDeduction(position, wrongFlags.empty() ? analysis.safe : wrongFlags,
                                          provedFlags(position, analysis), near);
        hint.cell = hint.deduction->cell;
    } else if (solver.anyUncertain()) {
        hint.advice = solver.advise(start.rule.value_or(FirstClick::Safe));
        hint.kind = hint.advice->motive == Motive::FirstMove ? Start : Guess;
        hint.cell = hint.kind == Start ? start.marked.value_or(hint.advice->cell) : hint.advice->cell;
    }
    hint.flagged = position.sights[hint.cell] == Sight::Flag;
    return hint;
}

} // namespace parlor::mines
