#include "games/code/view/board_view.h"

#include "games/code/view/spoken.h"
#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"

namespace parlor::code {
namespace {

using namespace ui;

constexpr int padding = 2 * gap;
constexpr int keypadHeight = 50 * gap;
constexpr int largestPeg = 112;

} // namespace

BoardView::BoardView(const Game& game, Draft& draft, const Clock& clock, const KeypadActions& actions,
                     Listener listener)
    : game_(game), draft_(draft), actions_(actions), listener_(std::move(listener)),
      rows_(new RowsView(this, game, draft, clock, [this](Spot spot, Click how) { click(spot, how); })),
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
        const std::optional<Symbol> symbol = spot ? symbolAt(*spot) : std::nullopt;
        return symbol ? gripOn(*symbol, spot->row == std::ssize(game_.rows()) ? spot->place : std::nullopt)
                      : std::nullopt;
    });
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(qsay("Guesses"));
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

int BoardView::keypadWidth() const {
    return std::max(28 * gap, keypad_->minimumSizeHint().width());
}

QSize BoardView::frame() const {
    return {2 * padding + (keypad_->isHidden() ? 0 : keypadWidth() + 2 * padding), 2 * padding};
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
    readRow_.reset();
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
    spoken_.refresh();
    spoken_.follow();
}

void BoardView::showAnswer() {
    copiedRow_.reset();
    rows_->showAnswer();
    readRow_.reset();
    spoken_.refresh();
    if (screenReaderListens())
        announce(spokenRow(game_, draft_, static_cast<int>(game_.rows().size()) - 1));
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
    keypad_->setGeometry(width() - padding - keypadWidth(), padding + gap, keypadWidth(),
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
