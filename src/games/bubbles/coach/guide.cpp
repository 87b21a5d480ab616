#include "games/bubbles/coach/guide.h"

#include "games/bubbles/coach/search/solver.h"

#include <set>

namespace parlor::bubbles {
namespace {

constexpr std::size_t linesRemembered = 8;
/// A longer search finds better lines, but the player waits for it.
constexpr double hintSeconds = 0.17;

int columnsOn(const Board& board) {
    int columns = 0;
    while (board.valueOr({columns, board.size().height - 1}, noBubble) != noBubble)
        ++columns;
    return columns;
}

} // namespace

MoveEffect effectOf(const Board& board, Scoring scoring, Cell move, Colour saved) {
    MoveEffect effect{.area = areaAt(board, move), .colour = board[move], .after = board};
    effect.points = areaPoints(scoring, static_cast<int>(effect.area.size()));
    // Label each bubble with the first cell of the area that it was in before the move.
    Grid<Cell> names(board.size());
    forEachCell(board.size(), [&](Cell cell) { names[cell] = cell; });
    for (const std::vector<Cell>& area : areasOn(board))
        for (const Cell cell : area)
            names[cell] = area.front();
    for (const Shift& shift : removeArea(effect.after, effect.area))
        names[shift.to] = names[shift.from];
    effect.columnsEmptied = columnsOn(board) - columnsOn(effect.after);

    const auto weightOf = [&](const Join& join) { return std::pair(join.colour == saved, join.area.size()); };
    for (const std::vector<Cell>& area : areasOn(effect.after)) {
        std::set<Cell> pieces;
        for (const Cell cell : area)
            pieces.insert(names[cell]);
        // An area that the move splits and partly rejoins does not count as grown.
        const bool grown = std::ranges::all_of(
            pieces, [&](Cell piece) { return areaAt(board, piece).size() < area.size(); });
        const Join join{effect.after[area.front()], static_cast<int>(pieces.size()), area};
        if (grown && (!effect.join || weightOf(join) > weightOf(*effect.join)))
            effect.join = join;
        if (!grown && pieces.size() > 1)
            effect.regrouping = join;
    }
    return effect;
}

Advice adviceOf(const Board& board, Scoring scoring, const Line& line) {
    const SavedArea savedArea = savedAreaOf(board, line);
    return {line, savedArea, effectOf(board, scoring, line.moves.front(), savedArea.colour)};
}

void Guide::remember(const Board& board, const Line& line) {
    if (recent_.size() == linesRemembered)
        recent_.erase(recent_.begin());
    recent_.push_back({board, line});
}

std::optional<Line> Guide::recall(const Board& board) const {
    std::optional<Line> best;
    const auto consider = [&](const Line& line) {
        if (!best || std::pair(line.score, line.optimal) > std::pair(best->score, best->optimal))
            best = line;
    };
    const int left = bubblesOn(board);
    const auto follow = [&](Memory memory) {
        Line& line = memory.line;
        for (; !line.moves.empty() && bubblesOn(memory.board) > left; line.moves.erase(line.moves.begin()))
            line.score -= popAt(memory.board, scoring_, line.moves.front());
        if (memory.board == board)
            consider(line);
    };
    follow(par_);
    std::ranges::for_each(recent_, follow);

    // The player left the line, but may only have changed the order of its moves.
    if (!best && !recent_.empty()) {
        const auto& [before, line] = recent_.back();
        for (const std::vector<Cell>& area : areasOn(before)) {
            Board after = before;
            if (removeArea(after, area); after == board)
                consider(carriedOver(before, scoring_, line, area.front()));
        }
    }
    return best;
}

Advice Guide::adviseOn(const Board& board, Budget budget) const {
    budget.deadline = deadlineIn(hintSeconds);
    return adviceOf(board, scoring_, solve(board, scoring_, budget, {.known = recall(board)}));
}

} // namespace parlor::bubbles
