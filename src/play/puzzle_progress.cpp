#include "play/puzzle_progress.h"

namespace parlor::play {

int PuzzleProgress::solvedCount(const store::Store& store) const {
    int solved = 0;
    for (int puzzle = 1; puzzle <= count_; ++puzzle)
        solved += isSolved(store, puzzle) ? 1 : 0;
    return solved;
}

int PuzzleProgress::after(const store::Store& store, int puzzle) const {
    for (int ahead = 0; ahead < count_; ++ahead)
        if (const int number = (puzzle + ahead) % count_ + 1; !isSolved(store, number))
            return number;
    return puzzle % count_ + 1;
}

} // namespace parlor::play
