#include "games/bubbles/coach/line.h"

#include "games/bubbles/coach/tracked_board.h"

#include <map>

namespace parlor::bubbles {

int popAt(Board& board, Scoring scoring, Cell move) {
    const std::vector<Cell> area = areaAt(board, move);
    removeArea(board, area);
    return areaPoints(scoring, static_cast<int>(area.size()));
}

Line lineOf(Board board, Scoring scoring, std::span<const Cell> moves) {
    Line line{{moves.begin(), moves.end()}};
    for (const Cell move : moves)
        line.score += popAt(board, scoring, move);
    while (hasMove(board)) {
        line.moves.push_back(std::ranges::min(areasOn(board), {}, &std::vector<Cell>::size).front());
        line.score += popAt(board, scoring, line.moves.back());
    }
    line.score += endPoints(scoring, board);
    line.cleared = bubblesOn(board) == 0;
    return line;
}

Line carriedOver(const Board& board, Scoring scoring, const Line& line, Cell played) {
    TrackedBoard planned(board);
    TrackedBoard real(board);
    real.pop(played);
    const Board start = real.board();
    std::vector<Cell> moves;
    for (const Cell move : line.moves) {
        for (const Cell origin : planned.pop(move)) {
            if (const Cell place = real.placeOf(origin); areaAt(real.board(), place).size() > 1) {
                moves.push_back(place);
                real.pop(place);
            }
        }
    }
    return lineOf(start, scoring, moves);
}

SavedArea savedAreaOf(Board board, const Line& line) {
    SavedArea savedArea;
    std::map<Colour, int> popped;
    for (std::size_t move = 0; move < line.moves.size(); ++move) {
        const std::vector<Cell> area = areaAt(board, line.moves[move]);
        if (std::ssize(area) > savedArea.bubbles)
            savedArea = {board[area.front()], static_cast<int>(area.size()), move,
                         popped[board[area.front()]]};
        popped[board[area.front()]] += static_cast<int>(area.size());
        removeArea(board, area);
    }
    return savedArea;
}

} // namespace parlor::bubbles
