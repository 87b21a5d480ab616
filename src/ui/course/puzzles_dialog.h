#pragma once

#include "play/puzzle_progress.h"
#include "ui/widgets/dialog.h"

namespace parlor::ui {

struct PuzzleChoice {
    play::PuzzleProgress progress;
    /// What the puzzles ask, in a sentence or two.
    QString about;
    /// The focus starts on it.
    int current = 1;
    std::function<std::string(int)> goalOf;
    std::function<void(int)> chosen;
};

void askForPuzzle(QWidget* parent, const store::Store& store, const PuzzleChoice& choice);

} // namespace parlor::ui
