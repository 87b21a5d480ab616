#pragma once

#include "games/code/view/keypad.h"
#include "games/code/view/rows_view.h"
#include "ui/widgets/stage.h"

namespace parlor::code {

/// The card with the rows and, while the game is on, the keypad. It turns typing into the keypad's keys.
class BoardView : public ui::Playfield {
public:
    BoardView(const Game& game, const Draft& draft, const ui::Clock& clock, const KeypadActions& actions,
              const std::function<void(Symbol)>& typed);

    QSize fit(QSize room) const override;
    /// After a change of game, outcome or notation.
    void rebuild(bool withKeypad);

    RowsView& rows() const { return *rows_; }
    Keypad& keypad() const { return *keypad_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize frame() const;
    QSize rowsSizeIn(QSize room) const;
    void arrange();

    const Game& game_;
    const Draft& draft_;
    KeypadActions actions_;
    std::function<void(Symbol)> typed_;
    RowsView* rows_;
    Keypad* keypad_;
};

} // namespace parlor::code
