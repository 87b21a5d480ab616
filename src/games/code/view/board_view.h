#pragma once

#include "games/code/view/draft_editor.h"
#include "games/code/view/hand.h"
#include "games/code/view/keypad.h"
#include "ui/access/spoken_board.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/playfield.h"

namespace parlor::code {

/// The card with the rows and, while the game is on, the keypad.
class BoardView : public ui::Playfield {
public:
    struct Listener {
        /// With the name and pitch of its sound.
        std::function<void(const char* effect, int pitch)> edited;
    };

    BoardView(const Game& game, Draft& draft, const ui::Clock& clock, const KeypadActions& actions,
              Listener listener);

    QSize fit(QSize room) override;
    QRect roomForResult() const override { return keypad_->geometry(); }

    /// A finished game keeps its keypad, switched off, so that the board keeps its size.
    enum class Input { Keypad, None };
    /// After a change of game, outcome or notation.
    void rebuild(Input input);
    void showAnswer();

    /// Has a screen reader say the row that is being made or corrected.
    void announceDraft() const;

    DraftEditor& editor() { return editor_; }
    RowsView& rows() const { return *rows_; }
    Keypad& keypad() const { return *keypad_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool takesInput() const { return !keypad_->isHidden() && game_.outcome() == Outcome::Playing; }
    int statusHeight() const;
    int keypadWidth() const;
    QSize frame() const;
    QSize rowsSizeIn(QSize room) const;
    void arrange();

    void makeKeys();
    std::optional<Hand::Grip> gripOn(Symbol symbol, std::optional<int> fromPlace);
    void showEdit();
    int spokenRows() const;
    void readRow(int row);

    const Game& game_;
    Draft& draft_;
    KeypadActions actions_;
    DraftEditor editor_;
    RowsView* rows_;
    Keypad* keypad_;
    Hand* hand_;
    Keypad::Shape shape_ = Keypad::Shape::Full;
    /// Where a screen reader is, if not at the last row.
    std::optional<int> readRow_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::code
