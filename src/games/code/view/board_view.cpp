#include "games/code/view/board_view.h"

namespace parlor::code {
namespace {

using namespace ui;

constexpr int padding = 2 * gap;
constexpr int keypadWidth = 28 * gap;
constexpr int keypadHeight = 50 * gap;
constexpr int largestPeg = 112;

} // namespace

BoardView::BoardView(const Game& game, Draft& draft, const Clock& clock, const KeypadActions& actions,
                     Listener listener)
    : game_(game), draft_(draft), actions_(actions), listener_(std::move(listener)),
      rows_(new RowsView(this, game, draft, clock, [this](Spot spot, Click how) { click(spot, how); })),
      keypad_(new Keypad(this, actions)), hand_(new Hand(this)) {
    hand_->watch(rows_, [this](QPointF point) {
        const std::optional<Spot> spot = rows_->spotAt(point);
        const std::optional<Symbol> symbol = spot ? symbolAt(*spot) : std::nullopt;
        return symbol ? gripOn(*symbol, spot->row == std::ssize(game_.rows()) ? spot->place : std::nullopt)
                      : std::nullopt;
    });
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(qsay("Guesses"));
}

QSize BoardView::frame() const {
    return {2 * padding + (keypad_->isHidden() ? 0 : keypadWidth + 2 * padding), 2 * padding};
}

QSize BoardView::rowsSizeIn(QSize room) const {
    const QSizeF shape = rows_->shape();
    return shape.scaled(QSizeF(room - frame()).boundedTo(shape * largestPeg), Qt::KeepAspectRatio).toSize();
}

QSize BoardView::fit(QSize room) const {
    return rowsSizeIn(room).expandedTo({0, keypad_->isHidden() ? 0 : keypadHeight}) + frame();
}

void BoardView::rebuild(bool withKeypad) {
    keypad_->setVisible(withKeypad);
    striking_ = false;
    copiedRow_.reset();
    if (parlorGuesses()) {
        for (QAbstractButton* key : keypad_->showSigns("OX"))
            connect(key, &QAbstractButton::clicked, this,
                    [this, key] { addSign(key->text()[0].toLatin1()); });
    } else {
        Symbol symbol = 0;
        for (QAbstractButton* key : keypad_->showSymbols(game_.settings().range, draft_)) {
            connect(key, &QAbstractButton::clicked, this, [this, symbol] { type(symbol); });
            connect(key, &QWidget::customContextMenuRequested, this, [this, symbol] { strike(symbol); });
            hand_->watch(key, [this, symbol](QPointF) { return gripOn(symbol, std::nullopt); });
            ++symbol;
        }
    }
    refit();
    arrange();
    update();
}

void BoardView::showAnswer() {
    copiedRow_.reset();
    rows_->showAnswer();
    if (parlorGuesses()) {
        refit(); // It may need a row more.
        arrange();
    }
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

} // namespace parlor::code
