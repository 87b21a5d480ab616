#include "games/code/view/board_view.h"
#include "games/code/view/peg_art.h"
#include "ui/access/speech.h"
#include "ui/input.h"

// The board's part in making a row by keys, clicks and drags.
namespace parlor::code {
namespace {

int pitchOf(Symbol symbol) {
    constexpr std::array<int, mostSymbols> scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21};
    return scale.at(symbol);
}

bool isPlain(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

void BoardView::edited(const char* effect, int pitch) {
    rows_->update();
    keypad_->update();
    readRow_.reset();
    announceDraft();
    listener_.edited(effect, pitch);
}

void BoardView::type(Symbol symbol) {
    if (std::exchange(striking_, false)) {
        strike(symbol);
    } else if (const std::optional<int> place = draft_.type(symbol)) {
        rows_->showTyped(*place);
        edited("peg", pitchOf(symbol));
    }
}

void BoardView::addSign(char sign) {
    Answer& answer = draft_.answer;
    if (answer.exact + answer.misplaced == game_.settings().length)
        return;
    ++(sign == 'O' ? answer.exact : answer.misplaced);
    edited("peg", sign == 'O' ? 7 : 0);
}

void BoardView::strike(Symbol symbol) {
    draft_.struck ^= 1U << symbol;
    ui::announce(ui::qsay(draft_.isStruck(symbol) ? toSay("{} is struck out") : toSay("{} is back in"),
                          characterOf(symbol, game_.settings().range, draft_.notation)));
    edited(draft_.isStruck(symbol) ? "flag" : "unflag");
}

void BoardView::beginStrike() {
    striking_ = !striking_;
    edited("flag");
}

void BoardView::takeBack() {
    if (!parlorGuesses())
        draft_.takeBack();
    else if (draft_.answer != Answer())
        --(draft_.answer.misplaced > 0 ? draft_.answer.misplaced : draft_.answer.exact);
    edited("unflag");
}

/// The held pegs go when there is nothing else to clear.
void BoardView::clear() {
    draft_.answer = {};
    if (!parlorGuesses()) {
        const Code before = draft_.typed();
        draft_.clear();
        draft_.held = draft_.typed() == before ? 0 : draft_.held;
        draft_.clear();
    }
    edited("unflag");
}

void BoardView::hold() {
    if (const std::optional<int> place = draft_.pegInHand()) {
        draft_.toggleHold(*place);
        edited(draft_.isHeld(*place) ? "flag" : "unflag");
    }
}

void BoardView::stepThroughRows(int by) {
    const auto count = static_cast<int>(game_.rows().size());
    const int row = std::max((parlorGuesses() ? draft_.correcting : copiedRow_).value_or(count) + by, 0);
    takeRow(row < count ? std::optional(row) : std::nullopt);
}

void BoardView::takeRow(std::optional<int> row) {
    copiedRow_ = row;
    if (parlorGuesses()) {
        draft_.correcting = row;
        draft_.answer = {};
    } else if (row) {
        draft_.copy(game_.rows()[*row].guess);
    } else {
        draft_.clear();
    }
    edited("peg");
}

std::optional<Symbol> BoardView::symbolAt(Spot spot) const {
    if (!spot.place || spot.row > std::ssize(game_.rows()))
        return std::nullopt;
    return spot.row == std::ssize(game_.rows()) ? draft_.pegs[*spot.place]
                                                : game_.rows()[spot.row].guess[*spot.place];
}

void BoardView::click(Spot spot, Click click) {
    const bool earlier = spot.row < std::ssize(game_.rows());
    if (keypad_->isHidden() || spot.row > std::ssize(game_.rows()))
        return;
    if (parlorGuesses()) {
        takeRow(earlier ? std::optional(spot.row) : std::nullopt);
    } else if (earlier && click == Click::Right && spot.place) {
        strike(*symbolAt(spot));
    } else if (earlier && (click == Click::Double || !spot.place)) {
        takeRow(spot.row);
    } else if (!earlier && spot.place) {
        draft_.cursor = click == Click::Left ? spot.place : std::nullopt;
        if (click != Click::Left)
            draft_.toggleHold(*spot.place);
        edited(click == Click::Left ? nullptr : "flag");
    }
}

/// A peg of the row that is dropped anywhere else is taken out.
std::optional<Hand::Grip> BoardView::gripOn(Symbol symbol, std::optional<int> fromPlace) {
    if (keypad_->isHidden() || parlorGuesses())
        return std::nullopt;
    const char character = characterOf(symbol, game_.settings().range, draft_.notation);
    return Hand::Grip{[=](QPainter& painter, const QRectF& rect, const ui::Look& look) {
                          paintPeg(painter, rect, symbol, character, look);
                      },
                      qRound(rows_->rowRect(0).height() * 0.9),
                      [=, this, id = game_.id()](QPointF onScreen) {
                          const std::optional<Spot> spot = rows_->spotAt(rows_->mapFromGlobal(onScreen));
                          const bool inRow = spot && spot->place && spot->row == std::ssize(game_.rows());
                          if (keypad_->isHidden() || id != game_.id() || (!inRow && !fromPlace))
                              return;
                          draft_.cursor.reset();
                          if (!inRow)
                              draft_.put(*fromPlace, std::nullopt);
                          else if (fromPlace)
                              draft_.swap(*fromPlace, *spot->place);
                          else
                              draft_.put(*spot->place, symbol);
                          edited(inRow ? "peg" : "unflag", inRow ? pitchOf(symbol) : 0);
                      }};
}

std::optional<Symbol> BoardView::symbolOfKey(const QKeyEvent& event) const {
    return isPlain(event) && event.key() < 0x80 && !keypad_->isHidden() && !parlorGuesses()
               ? symbolOf(static_cast<char>(event.key()), game_.settings().range)
               : std::nullopt;
}

/// Where H is a symbol, it is not the hint's key.
bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !symbolOfKey(*static_cast<QKeyEvent*>(event)))
        return Playfield::event(event);
    event->accept();
    return true;
}

bool BoardView::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    if (const std::optional<Symbol> symbol = symbolOfKey(event)) {
        type(*symbol);
    } else if (ui::isEnter(event)) {
        actions_.ok->trigger();
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        key == Qt::Key_Delete ? clear() : takeBack();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && event.modifiers().testFlag(Qt::ShiftModifier)) {
        readRow(readRow_.value_or(spokenRows() - 1) + (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepThroughRows(key == Qt::Key_Up ? -1 : 1);
    } else if (parlorGuesses()) {
        if (key != Qt::Key_O && key != Qt::Key_X)
            return false;
        addSign(static_cast<char>(key));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        draft_.moveCursor(key == Qt::Key_Left ? -1 : 1);
        if (draft_.cursor)
            ui::announce(ui::qsay("Place {}", *draft_.cursor + 1));
        edited(nullptr);
    } else if (key == Qt::Key_Space || key == Qt::Key_Minus) {
        key == Qt::Key_Space ? hold() : beginStrike();
    } else {
        return false;
    }
    return true;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(!keypad_->isHidden() && (isPlain(*event) || ui::isEnter(*event)) && pressKey(*event));
}

} // namespace parlor::code
