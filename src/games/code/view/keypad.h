#pragma once

#include "games/code/rules/code.h"
#include "ui/widgets/basics.h"

class QGridLayout;

namespace parlor::code {

struct KeypadActions {
    QAction* ok;
    QAction* backspace;
    QAction* clear;
    QAction* newGame;
    QAction* exit;
};

/// A key for each symbol, the other keys, and a line that says how the game stands.
class Keypad : public QWidget {
public:
    Keypad(QWidget* parent, const KeypadActions& actions, std::function<void(Symbol)> typed);

    void showSymbols(Range range, Notation notation);
    void showStatus(const QString& headline, const QString& detail, ui::Tone tone);

private:
    std::function<void(Symbol)> typed_;
    QGridLayout* symbols_;
    QLabel* headline_;
    QLabel* detail_;
};

} // namespace parlor::code
