#include "games/code/view/board_view.h"

#include "games/code/view/peg_art.h"
#include "games/code/view/spoken.h"
#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"
#include "ui/input.h"

namespace parlor::code {
namespace {

using namespace ui;

constexpr int largestPeg = 112;
constexpr int smallestPeg = 15;
constexpr int readablePeg = 21;

int padding() {
    return isCompact() ? gap : 2 * gap;
}

} // namespace

BoardView::BoardView(const Game& game, Draft& draft, const Clock& clock, const KeypadActions& actions,
                     Listener listener)
    : game_(game), draft_(draft), actions_(actions),
      editor_(game, draft,
              {.edited =
                   [this, listener = std::move(listener)](const char* effect, int pitch) {
                       showEdit();
                       listener.edited(effect, pitch);
                   },
               .typed = [this](int place) { rows_->showTyped(place); }}),
      rows_(new RowsView(this, game, draft, clock,
                         [this](Spot spot, Click how) {
                             if (takesInput())
                                 editor_.click(spot, how);
                         })),
      keypad_(new Keypad(this, actions)), hand_(new Hand(this)),
      spoken_(this, {.role = QAccessible::ListItem,
                     .count = [this] { return spokenRows(); },
                     .current = [this] { return std::min(readRow_.value_or(mostGuesses), spokenRows() - 1); },
                     .name = [this](int row) { return spokenRow(game_, draft_, row); },
                     .rect = [this](int row) { return rows_->rowRect(row).translated(rows_->pos()); },
                     .visit = [this](int row) { readRow(row); }}) {
    showFocusOn(this);
    hand_->watch(rows_, [this](QPointF point) {
        const std::optional<Spot> spot = rows_->spotAt(point);
        const std::optional<Symbol> symbol = spot ? editor_.symbolAt(*spot) : std::nullopt;
        return symbol ? gripOn(*symbol, spot->row == std::ssize(game_.rows()) ? spot->place : std::nullopt)
                      : std::nullopt;
    });
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(qsay("Guesses"));
    followWindowSize(this, [this] { makeKeys(); });
}

int BoardView::spokenRows() const {
    const bool drafting =
        game_.outcome() == Outcome::Playing && std::ssize(draft_.pegs) == game_.settings().length;
    return static_cast<int>(game_.rows().size()) + (drafting ? 1 : 0);
}

void BoardView::readRow(int row) {
    readRow_ = std::max(std::min(row, spokenRows() - 1), 0);
    spoken_.follow();
}

void BoardView::announceDraft() const {
    spoken_.refresh();
    if (screenReaderListens() && game_.outcome() == Outcome::Playing)
        announce(spokenRow(game_, draft_, draft_.correcting.value_or(std::ssize(game_.rows()))));
}

/// A tall keypad's words stand above the rows.
int BoardView::statusHeight() const {
    return shape_ == Keypad::Shape::Tall && !keypad_->isHidden() ? 7 * gap : 0;
}

int BoardView::keypadWidth() const {
    return std::max(shape_ == Keypad::Shape::Tall || shape_ == Keypad::Shape::KeysOnly
                        ? 0
                        : (isCompact() ? 20 : 28) * gap,
                    keypad_->minimumSizeHint().width());
}

QSize BoardView::frame() const {
    return {2 * padding() + (keypad_->isHidden() ? 0 : keypadWidth() + 2 * padding()),
            2 * padding() + statusHeight()};
}

QSize BoardView::rowsSizeIn(QSize room) const {
    const QSizeF shape = rows_->shape();
    return shape
        .scaled(QSizeF(room - frame()).boundedTo(shape * largestPeg).expandedTo(shape * smallestPeg),
                Qt::KeepAspectRatio)
        .toSize();
}

QSize BoardView::fit(QSize room) {
    using Shape = Keypad::Shape;
    const Shape upright = room.height() < 41 * gap ? Shape::KeysOnly : Shape::Tall;
    const Shape sideways = room.height() < 31 * gap ? Shape::KeysOnly : Shape::Wide;
    if (const Shape shape = isCompact() ? (isNarrow() ? upright : sideways) : Shape::Full;
        std::exchange(shape_, shape) != shape)
        makeKeys();
    // Empty rows make way before the pegs get too small to read.
    rows_->limitEmptyRows(isCompact() ? (room - frame()).height() / readablePeg - 1 : mostGuesses);
    const int keypadHeight = isCompact() ? keypad_->keysHeight() : 50 * gap;
    return rowsSizeIn(room).expandedTo({0, keypad_->isHidden() ? 0 : keypadHeight}) + frame();
}

void BoardView::makeKeys() {
    keypad_->arrange(shape_, this);
    if (editor_.parlorGuesses()) {
        for (QAbstractButton* key : keypad_->showSigns("OX"))
            connect(key, &QAbstractButton::clicked, this,
                    [this, key] { editor_.addSign(key->text()[0].toLatin1()); });
        return;
    }
    Symbol symbol = 0;
    for (QAbstractButton* key : keypad_->showSymbols(game_.settings().range, draft_)) {
        connect(key, &QAbstractButton::clicked, this, [this, symbol] { editor_.type(symbol); });
        connect(key, &QWidget::customContextMenuRequested, this, [this, symbol] { editor_.strike(symbol); });
        hand_->watch(key, [this, symbol](QPointF) { return gripOn(symbol, std::nullopt); });
        ++symbol;
    }
}

void BoardView::rebuild(Input input) {
    keypad_->setVisible(input == Input::Keypad);
    editor_.reset();
    readRow_.reset();
    makeKeys();
    keypad_->setEnabled(takesInput());
    refit();
    arrange();
    update();
    spoken_.refresh();
    spoken_.follow();
}

void BoardView::showAnswer() {
    editor_.reset();
    rows_->showAnswer();
    readRow_.reset();
    spoken_.refresh();
    if (screenReaderListens())
        announce(spokenRow(game_, draft_, static_cast<int>(game_.rows().size()) - 1));
    refit(); // It may need a row more.
    arrange();
}

void BoardView::showEdit() {
    rows_->update();
    keypad_->update();
    readRow_.reset();
    announceDraft();
}

std::optional<Hand::Grip> BoardView::gripOn(Symbol symbol, std::optional<int> fromPlace) {
    if (!takesInput() || editor_.parlorGuesses())
        return std::nullopt;
    const char character = characterOf(symbol, game_.settings().range, draft_.notation);
    return Hand::Grip{[=](QPainter& painter, const QRectF& rect, const Look& look) {
                          paintPeg(painter, rect, symbol, character, look);
                      },
                      qRound(rows_->rowRect(0).height() * 0.9),
                      [=, this, id = game_.id()](QPointF onScreen) {
                          if (takesInput() && id == game_.id())
                              editor_.drop(symbol, fromPlace, rows_->spotAt(rows_->mapFromGlobal(onScreen)));
                      }};
}

/// Where H is a symbol, it is not the hint's key, and Escape first puts the pencil down.
bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !takesInput())
        return Playfield::event(event);
    if (const auto& key = *static_cast<QKeyEvent*>(event);
        !editor_.symbolOfKey(key) && (key.key() != Qt::Key_Escape || !editor_.pencilling()))
        return Playfield::event(event);
    event->accept();
    return true;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool vertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (!takesInput())
        event->ignore();
    else if (isEnter(*event))
        actions_.ok->trigger();
    else if (vertical && event->modifiers().testFlag(Qt::ShiftModifier))
        readRow(readRow_.value_or(spokenRows() - 1) + (event->key() == Qt::Key_Up ? -1 : 1));
    else
        event->setAccepted(editor_.pressKey(*event));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardView::arrange() {
    const int top = padding() + statusHeight();
    const int drop = isCompact() ? 0 : gap;
    rows_->setGeometry({QPoint(padding(), top), rowsSizeIn(size())});
    keypad_->setGeometry(width() - padding() - keypadWidth(), top + drop, keypadWidth(),
                         height() - top - padding() - drop);
    if (shape_ == Keypad::Shape::Tall)
        keypad_->status().setGeometry(padding() + gap / 2, padding() / 2, width() - 2 * padding() - gap,
                                      statusHeight());
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    if (!keypad_->isHidden())
        painter.fillRect(keypad_->x() - padding(), rows_->y(), 1, height() - rows_->y() - padding(),
                         look.line);
}

} // namespace parlor::code
