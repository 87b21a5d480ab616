#pragma once

#include "games/code/view/hand.h"
#include "games/code/view/keypad.h"
#include "games/code/view/rows_view.h"
#include "ui/access/spoken_board.h"
#include "ui/widgets/stage.h"

namespace parlor::code {

/// The card with the rows and, while the game is on, the keypad. It turns keys, clicks and drags into changes
/// of the draft.
class BoardView : public ui::Playfield {
public:
    struct Listener {
        /// With the name and pitch of its sound.
        std::function<void(const char* effect, int pitch)> edited;
    };

    BoardView(const Game& game, Draft& draft, const ui::Clock& clock, const KeypadActions& actions,
              Listener listener);

    QSize fit(QSize room) const override;
    /// After a change of game, outcome or notation. Without the keypad it takes no input.
    void rebuild(bool withKeypad);
    void showAnswer();

    void takeBack();
    void clear();
    void hold();
    /// The next symbol that is typed or clicked is struck out, or back in.
    void beginStrike();
    bool striking() const { return striking_; }
    /// Goes through the earlier rows: it copies them, or where Parlor guesses, picks one to correct.
    void stepThroughRows(int by);
    void takeRow(std::optional<int> row);
    /// Has a screen reader say the row that is being made or corrected.
    void announceDraft() const;

    RowsView& rows() const { return *rows_; }
    Keypad& keypad() const { return *keypad_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int keypadWidth() const;
    QSize frame() const;
    QSize rowsSizeIn(QSize room) const;
    void arrange();

    bool parlorGuesses() const { return game_.settings().mode == Mode::Answer; }
    std::optional<Symbol> symbolOfKey(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    void type(Symbol symbol);
    void addSign(char sign);
    void strike(Symbol symbol);
    void click(Spot spot, Click click);
    std::optional<Symbol> symbolAt(Spot spot) const;
    std::optional<Hand::Grip> gripOn(Symbol symbol, std::optional<int> fromPlace);
    void edited(const char* effect, int pitch = 0);
    int spokenRows() const;
    void readRow(int row);

    const Game& game_;
    Draft& draft_;
    KeypadActions actions_;
    Listener listener_;
    RowsView* rows_;
    Keypad* keypad_;
    Hand* hand_;
    bool striking_ = false;
    std::optional<int> copiedRow_;
    /// Where a screen reader is, if not at the last row.
    std::optional<int> readRow_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::code
