#pragma once

#include "games/code/view/draft.h"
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

/// A key for each symbol or sign, the other keys, and a line that says how the game stands.
class Keypad : public QWidget {
public:
    Keypad(QWidget* parent, const KeypadActions& actions);

    /// Each replaces the keys that there were, and returns the new ones.
    std::vector<QAbstractButton*> showSymbols(Range range, const Draft& draft);
    std::vector<QAbstractButton*> showSigns(std::string_view signs);
    void showHeadline(const QString& headline);
    void showDetail(const QString& detail, ui::Tone tone);

private:
    QGridLayout* symbols_;
    QLabel* headline_;
    QLabel* detail_;
};

} // namespace parlor::code
