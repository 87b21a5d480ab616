#include "games/code/view/board_view.h"

#include "ui/input.h"

namespace parlor::code {
namespace {

using namespace ui;

constexpr int padding = 2 * gap;
constexpr int keypadWidth = 28 * gap;
constexpr int keypadHeight = 50 * gap;
constexpr int largestPeg = 112;

} // namespace

BoardView::BoardView(const Game& game, const Draft& draft, const Clock& clock, const KeypadActions& actions,
                     const std::function<void(Symbol)>& typed)
    : game_(game), draft_(draft), actions_(actions), typed_(typed),
      rows_(new RowsView(this, game, draft, clock)), keypad_(new Keypad(this, actions, typed)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(qsay("Guesses"));
}

QSize BoardView::frame() const {
    return {2 * padding + (keypad_->isHidden() ? 0 : keypadWidth + 2 * padding), 2 * padding};
}

QSize BoardView::rowsSizeIn(QSize room) const {
    const QSizeF shape = RowsView::shapeFor(game_.settings());
    return shape.scaled(QSizeF(room - frame()).boundedTo(shape * largestPeg), Qt::KeepAspectRatio).toSize();
}

QSize BoardView::fit(QSize room) const {
    return rowsSizeIn(room).expandedTo({0, keypad_->isHidden() ? 0 : keypadHeight}) + frame();
}

void BoardView::rebuild(bool withKeypad) {
    keypad_->setVisible(withKeypad);
    keypad_->showSymbols(game_.settings().range, draft_.notation);
    refit();
    arrange();
    update();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardView::arrange() {
    rows_->setGeometry({QPoint(padding, padding), rowsSizeIn(size())});
    keypad_->setGeometry(width() - padding - keypadWidth, padding + gap, keypadWidth,
                         height() - 2 * padding - gap);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    if (!keypad_->isHidden())
        painter.fillRect(keypad_->x() - padding, padding, 1, height() - 2 * padding, look.line);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const char character = plain && event->key() < 0x80 ? static_cast<char>(event->key()) : '\0';
    const std::optional<Symbol> symbol = symbolOf(character, game_.settings().range);
    if (game_.outcome() != Outcome::Playing)
        event->ignore();
    else if (symbol)
        typed_(*symbol);
    else if (isEnter(*event))
        actions_.ok->trigger();
    else if (event->key() == Qt::Key_Backspace)
        actions_.backspace->trigger();
    else if (event->key() == Qt::Key_Delete)
        actions_.clear->trigger();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parlor::code
