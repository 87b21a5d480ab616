#include "games/code/view/rows_view.h"

#include "games/code/view/peg_art.h"
#include "ui/widgets/basics.h"

#include <cmath>

namespace parlor::code {
namespace {

using namespace ui;

// In pegs.
constexpr double numberWidth = 0.8;
constexpr double signWidth = 0.5;
constexpr double answerGap = 0.3;
constexpr double endPadding = 0.25;
constexpr double secretHeight = 1.2;
constexpr double secretGap = 0.2;

} // namespace

RowsView::RowsView(QWidget* parent, const Game& game, const Draft& draft, const Clock& clock)
    : QWidget(parent), game_(game), draft_(draft), typing_(clock, [this] { update(); }),
      answering_(clock, [this] { update(); }), shaking_(clock, [this] { update(); }) {}

QSizeF RowsView::shapeFor(const Settings& settings) {
    return {numberWidth + settings.length * (1 + signWidth) + answerGap + endPadding,
            secretHeight + secretGap + settings.guesses};
}

double RowsView::unit() const {
    return fittedIn(rect(), shapeFor(game_.settings())).height() / shapeFor(game_.settings()).height();
}

QRectF RowsView::rowRect(int row) const {
    return {0, (secretHeight + secretGap + row) * unit(), static_cast<double>(width()), unit()};
}

QRectF RowsView::pegRect(const QRectF& row, int place) const {
    const QPointF centre(row.left() + (numberWidth + place + 0.5) * unit(), row.center().y());
    return centredIn({centre, centre}, QSizeF(unit(), unit()) * 0.8);
}

void RowsView::showTyped() {
    typing_.start(130);
}

void RowsView::showAnswer() {
    answering_.start(catchUpMs);
}

void RowsView::showRefusal() {
    shaking_.start(catchUpMs);
}

void RowsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSecret(painter);
    for (int row = 0; row < game_.settings().guesses; ++row)
        paintRow(painter, row);
}

void RowsView::paintCachedPeg(QPainter& painter, const QRectF& rect, Symbol symbol) {
    const Look& look = currentLook();
    const char character = characterOf(symbol, game_.settings().range, draft_.notation);
    const QSize pixels = (rect.size() * devicePixelRatioF()).toSize();
    art_.prepare(look, pixels);
    painter.save();
    painter.translate(rect.topLeft());
    useDevicePixels(painter);
    painter.drawPixmap(
        0, 0,
        art_.picture(character * mostSymbols + symbol, pixels, [&](QPainter& canvas, const QRectF& whole) {
            paintPeg(canvas, whole, symbol, character, look);
        }));
    painter.restore();
}

void RowsView::paintSecret(QPainter& painter) {
    const Look& look = currentLook();
    const QRectF tray(0, 0, width(), secretHeight * unit());
    paintWell(painter, tray, look.well, look);
    const std::optional<Code> secret = game_.shownSecret();
    const int length = game_.settings().length;
    for (int place = 0; place < length; ++place) {
        const QRectF peg = pegRect(tray, place);
        if (!secret) {
            paintHiddenPeg(painter, peg, look);
            continue;
        }
        const double shown = answering_.progress(place * 20, place * 20 + 140);
        paintPeg(painter, scaled(peg, 0.3 + 0.7 * easeOutBack(shown)), (*secret)[place],
                 characterOf((*secret)[place], game_.settings().range, draft_.notation), look);
    }
    const QRectF caption =
        tray.adjusted((numberWidth + length + answerGap) * unit(), 0, -endPadding * unit(), 0);
    paintText(painter, caption, qsay("Secret"), ui::font(std::max(unit() * 0.28, 12.0), Weight::Strong),
              look.muted);
}

void RowsView::paintRow(QPainter& painter, int row) {
    const Look& look = currentLook();
    const int played = static_cast<int>(game_.rows().size());
    const bool current = row == played && game_.outcome() == Outcome::Playing;
    const QRectF frame = rowRect(row);
    if (current) {
        const double radius = std::min<double>(look.controlRadius, unit() / 3);
        fillRounded(painter, frame, radius,
                    look.finish == Finish::Soft ? mixed(look.card, look.accent, 0.08) : look.field);
        strokeRounded(painter, frame, radius, look.accent, 2);
    }
    paintFigure(painter, {frame.topLeft(), QSizeF(numberWidth * unit(), unit())}, QString::number(row + 1),
                ui::font(std::max(unit() * 0.28, 11.0), current ? Weight::Bold : Weight::Strong),
                current ? look.accent : look.muted);

    const Code nothing;
    const Code& typed = current ? draft_.typed : nothing;
    const Code& code = row < played ? game_.rows()[row].guess : typed;
    const double shake =
        current ? std::sin(shaking_.progress() * 18.85) * (1 - shaking_.progress()) * unit() * 0.14 : 0;
    for (int place = 0; place < game_.settings().length; ++place) {
        const QRectF peg = pegRect(frame, place).translated(shake, 0);
        if (place >= std::ssize(code) && current)
            strokeRounded(painter, peg, peg.width() / 2,
                          place == std::ssize(code) ? look.accent : mixed(look.line, look.muted, 0.3),
                          place == std::ssize(code) ? 3 : 1.5);
        else if (place >= std::ssize(code))
            paintHole(painter, peg, look);
        else if (current && place + 1 == std::ssize(code) && typing_.running())
            paintPeg(painter, scaled(peg, 0.6 + 0.4 * easeOutBack(typing_.progress())), code[place],
                     characterOf(code[place], game_.settings().range, draft_.notation), look);
        else
            paintCachedPeg(painter, peg, code[place]);
    }
    paintAnswer(painter, row);
}

void RowsView::paintAnswer(QPainter& painter, int row) const {
    const Look& look = currentLook();
    const int length = game_.settings().length;
    const int played = static_cast<int>(game_.rows().size());
    const std::string signs = row < played ? signsOf(game_.rows()[row].answer, length) : std::string();
    const double side = signWidth * unit();
    for (int place = 0; place < length; ++place) {
        const QRectF square((numberWidth + length + answerGap) * unit() + place * side,
                            rowRect(row).center().y() - side / 2, side, side);
        if (signs.empty()) {
            fillCircle(painter, square.center(), side * 0.09, look.line);
            continue;
        }
        const double start = place * 100.0 / length;
        const double dropped = row + 1 == played ? answering_.progress(start, start + 140) : 1;
        painter.setOpacity(std::min(dropped * 3, 1.0));
        paintSign(painter, square.translated(0, (fallAndBounce(dropped, 0.15) - 1) * side * 1.2),
                  signs[place], look);
        painter.setOpacity(1);
    }
}

} // namespace parlor::code
