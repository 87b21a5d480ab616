#include "games/bubbles/coach/clearing.h"

#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/coach/tracked_board.h"

namespace parlor::bubbles {
namespace {

constexpr std::size_t areasTriedAsTraps = 4;
constexpr std::int64_t workForATrap = workInASecond / 50;

std::optional<Trap> trapOn(const Board& board, const Line& line, const Budget& budget) {
    std::vector<std::vector<Cell>> areas = areasOn(board);
    std::erase_if(areas, [&](const auto& area) { return std::ranges::count(area, line.moves.front()) > 0; });
    std::ranges::stable_sort(areas, std::greater{}, &std::vector<Cell>::size);
    areas.resize(std::min(areas.size(), areasTriedAsTraps));
    for (const std::vector<Cell>& area : areas) {
        const MoveEffect effect = effectOf(board, Scoring::SameGame, area.front(), noBubble);
        Line rest = solve(effect.after, Scoring::SameGame, {.stopped = budget.stopped}, {workForATrap});
        rest.moves.insert(rest.moves.begin(), area.front());
        if (rest.optimal && !rest.cleared)
            return Trap{effect, strandedBy(board, rest.moves)};
    }
    return std::nullopt;
}

/// Nothing for a bubble that has a partner already.
std::optional<Rescue> rescueOf(Cell bubble, const Board& board, const Line& line) {
    if (areaAt(board, bubble).size() != 1)
        return std::nullopt;
    std::optional<Rescue> rescue;
    TrackedBoard tracked(board);
    for (std::size_t move = 0; move < line.moves.size(); ++move) {
        const Board before = tracked.board();
        const bool wasAlone = areaAt(before, tracked.placeOf(bubble)).size() == 1;
        tracked.pop(line.moves[move]);
        if (wasAlone && areaAt(tracked.board(), tracked.placeOf(bubble)).size() > 1)
            rescue = {bubble, move, effectOf(before, Scoring::SameGame, line.moves[move], noBubble),
                      tracked.placeOf(bubble)};
    }
    return rescue;
}

} // namespace

std::vector<Cell> strandedBy(const Board& board, std::span<const Cell> moves) {
    TrackedBoard tracked(board);
    for (const Cell move : moves)
        tracked.pop(move);
    std::vector<Cell> left;
    forEachCell(board.size(), [&](Cell cell) {
        if (tracked.board()[cell] != noBubble)
            left.push_back(tracked.originOf(cell));
    });
    return left;
}

Clearing clearingOf(const Board& board, const Line& line, const Budget& budget) {
    if (!line.cleared)
        return {.stranded = strandedBy(board, line.moves)};
    Clearing clearing{.trap = trapOn(board, line, budget)};
    // It tells of a bubble that the trap would strand, and among equals of the one whose help comes first.
    const auto urgency = [&](const Rescue& rescue) {
        return std::pair(clearing.trap && std::ranges::count(clearing.trap->stranded, rescue.bubble) > 0,
                         line.moves.size() - rescue.move);
    };
    forEachCell(board.size(), [&](Cell cell) {
        const std::optional<Rescue> rescue = rescueOf(cell, board, line);
        if (rescue && (!clearing.rescue || urgency(*rescue) > urgency(*clearing.rescue)))
            clearing.rescue = rescue;
    });
    return clearing;
}

} // namespace parlor::bubbles
