#include "games/code/view/rows_view.h"

#include "games/code/view/peg_art.h"
#include "ui/widgets/basics.h"

#include <QMouseEvent>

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

RowsView::RowsView(QWidget* parent, const Game& game, const Draft& draft, const Clock& clock,
                   std::function<void(Spot, Click)> clicked)
    : QWidget(parent), game_(game), draft_(draft), clicked_(std::move(clicked)),
      typing_(clock, [this] { update(); }), answering_(clock, [this] { update(); }),
      shaking_(clock, [this] { update(); }) {}

int RowsView::rowCount() const {
    const int needed = static_cast<int>(game_.rows().size()) + (game_.outcome() == Outcome::Playing ? 1 : 0);
    return std::min(
        std::max(std::min(game_.givenCount() + game_.settings().guesses, onlyNextRow_ ? 0 : mostRows_),
                 needed),
        mostGuesses);
}

QSizeF RowsView::shape() const {
    return {numberWidth + game_.settings().length * (1 + signWidth) + answerGap + endPadding,
            secretHeight + secretGap + rowCount()};
}

double RowsView::unit() const {
    return fittedIn(rect(), shape()).height() / shape().height();
}

std::optional<int> RowsView::currentRow() const {
    return game_.outcome() == Outcome::Playing
               ? std::optional(draft_.correcting.value_or(static_cast<int>(game_.rows().size())))
               : std::nullopt;
}

std::optional<Spot> RowsView::spotAt(QPointF point) const {
    const int row = std::max(qFloor(point.y() / unit() - secretHeight - secretGap), Spot::secret);
    const int place = qFloor(point.x() / unit() - numberWidth);
    if (point.y() < 0 || row >= rowCount() || point.x() < 0 || point.x() >= width())
        return std::nullopt;
    return Spot{row, place >= 0 && place < game_.settings().length ? std::optional(place) : std::nullopt};
}

void RowsView::mousePressEvent(QMouseEvent* event) {
    const Click left = event->type() == QEvent::MouseButtonDblClick ? Click::Double : Click::Left;
    if (const std::optional<Spot> spot = spotAt(event->position()))
        clicked_(*spot, event->button() == Qt::RightButton ? Click::Right : left);
}

QRectF RowsView::rowRect(int row) const {
    return {0, (secretHeight + secretGap + row) * unit(), static_cast<double>(width()), unit()};
}

QRectF RowsView::pegRect(const QRectF& row, int place) const {
    const QPointF centre(row.left() + (numberWidth + place + 0.5) * unit(), row.center().y());
    return centredIn({centre, centre}, QSizeF(unit(), unit()) * 0.8);
}

void RowsView::showTyped(int place) {
    typedPlace_ = place;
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
    for (int row = 0; row < rowCount(); ++row)
        paintRow(painter, row);
}

void RowsView::paintCachedPeg(QPainter& painter, const QRectF& rect, Symbol symbol, int place) {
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
    if (draft_.isStruck(symbol, place) && game_.outcome() == Outcome::Playing)
        paintStrike(painter, rect, look);
}

/// The symbols that are left, each in its own spot as in a Sudoku.
void RowsView::paintPencilMarks(QPainter& painter, const QRectF& peg, int place) const {
    const Look& look = currentLook();
    const Range range = game_.settings().range;
    const QRectF card = centredIn(peg, QSizeF(unit() * 0.88, unit() * 1.08));
    const bool chosen = draft_.pencilling == place;
    fillRounded(painter, card, unit() / 8, look.card);
    strokeRounded(painter, card, unit() / 8, chosen ? look.accent : mixed(look.line, look.muted, 0.5),
                  chosen ? 2.5 : 1);
    Code left = symbolsIn((1U << range.count) - 1);
    std::erase_if(left, [&](Symbol symbol) { return draft_.isStruck(symbol, place); });
    const int spots = left.size() == 1 ? 1 : range.count;
    const int columns = qCeil(std::sqrt(spots) - 0.2);
    const int lines = (spots + columns - 1) / columns;
    const QRectF area = inset(card, unit() / 16);
    const QSizeF spot(area.width() / columns, area.height() / lines);
    for (const Symbol symbol : left) {
        const int column = symbol % spots % columns;
        const int line = symbol % spots / columns;
        paintText(painter, {area.topLeft() + QPointF(column * spot.width(), line * spot.height()), spot},
                  QString(characterOf(symbol, range, draft_.notation)),
                  ui::font(std::min({spot.width(), spot.height(), unit() * 0.6}) * 0.95, Weight::Strong),
                  look.ink);
    }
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
            if (!draft_.notes.secret.empty())
                paintPeg(painter, peg, draft_.notes.secret[place],
                         characterOf(draft_.notes.secret[place], game_.settings().range, draft_.notation),
                         look);
            else if (draft_.pencilling || std::ranges::max(draft_.notes.pencilled) != 0)
                paintPencilMarks(painter, peg, place);
            else
                paintHiddenPeg(painter, peg, look);
            continue;
        }
        const double shown = answering_.progress(place * 20, place * 20 + 140);
        paintPeg(painter, scaled(peg, 0.3 + 0.7 * easeOutBack(shown)), (*secret)[place],
                 characterOf((*secret)[place], game_.settings().range, draft_.notation), look);
    }
    const QRectF caption =
        tray.adjusted((numberWidth + length + answerGap) * unit(), 0, -endPadding * unit(), 0);
    if (caption.width() >= 6 * gap)
        paintFitted(painter, caption, game_.settings().mode == Mode::Answer ? qsay("Yours") : qsay("Secret"),
                    ui::font(std::max(unit() * 0.28, 12.0), Weight::Strong), look.muted);
}

void RowsView::paintFrame(QPainter& painter, int row) const {
    const Look& look = currentLook();
    const bool current = row == currentRow();
    const bool lit = (draft_.litRows >> row & 1) != 0;
    const QRectF frame = rowRect(row);
    const double radius = std::min<double>(look.controlRadius, unit() / 3);
    if (current) {
        fillRounded(painter, frame, radius,
                    look.finish == Finish::Soft ? mixed(look.card, look.accent, 0.08) : look.field);
        strokeRounded(painter, frame, radius, look.accent, 2);
    } else if (lit) {
        const QColor colour = draft_.litAsWrong ? look.danger : look.pieces[2];
        fillRounded(painter, inset(frame, 1), radius, faded(colour, 0.16));
        strokeRounded(painter, inset(frame, 1), radius, colour, 2);
    }
    paintNumber(painter, {frame.topLeft(), QSizeF(numberWidth * unit(), unit())}, QString::number(row + 1),
                ui::font(std::max(unit() * 0.28, 11.0), current || lit ? Weight::Bold : Weight::Strong),
                current ? look.accent : (lit ? look.ink : look.muted));
}

void RowsView::paintDraft(QPainter& painter, const QRectF& frame) {
    const Look& look = currentLook();
    const double shake = std::sin(shaking_.progress() * 18.85) * (1 - shaking_.progress()) * unit() * 0.14;
    for (int place = 0; place < std::ssize(draft_.pegs); ++place) {
        const QRectF peg = pegRect(frame, place).translated(shake, 0);
        const std::optional<Symbol> symbol = draft_.pegs[place];
        const bool next =
            place == draft_.nextPlace() && game_.settings().mode != Mode::Answer && !draft_.pencilling;
        if (symbol && place == typedPlace_ && typing_.running())
            paintPeg(painter, scaled(peg, 0.6 + 0.4 * easeOutBack(typing_.progress())), *symbol,
                     characterOf(*symbol, game_.settings().range, draft_.notation), look);
        else if (symbol)
            paintCachedPeg(painter, peg, *symbol, place);
        const QRectF ring = symbol ? inset(peg, -3) : peg;
        if (next || !symbol)
            strokeRounded(painter, ring, ring.width() / 2,
                          next ? look.accent : mixed(look.line, look.muted, 0.3), next ? 3 : 1.5);
        if (draft_.isHeld(place))
            paintHold(painter, peg, look);
    }
}

void RowsView::paintRow(QPainter& painter, int row) {
    const int played = static_cast<int>(game_.rows().size());
    const QRectF frame = rowRect(row);
    paintFrame(painter, row);
    if (row == played && currentRow()) {
        paintDraft(painter, frame);
    } else {
        for (int place = 0; place < game_.settings().length; ++place)
            row < played
                ? paintCachedPeg(painter, pegRect(frame, place), game_.rows()[row].guess[place], place)
                : paintHole(painter, pegRect(frame, place), currentLook());
    }
    paintAnswer(painter, row);
}

void RowsView::paintAnswer(QPainter& painter, int row) const {
    const Look& look = currentLook();
    const int length = game_.settings().length;
    const int played = static_cast<int>(game_.rows().size());
    std::string signs = row < played ? signsOf(game_.rows()[row].answer, length) : std::string();
    if (row == currentRow())
        signs = signsOf(draft_.answer, draft_.notes.secret.empty() || draft_.typed().empty()
                                           ? draft_.answer.exact + draft_.answer.misplaced
                                           : length);
    const double side = signWidth * unit();
    for (int place = 0; place < length; ++place) {
        const QRectF square((numberWidth + length + answerGap) * unit() + place * side,
                            rowRect(row).center().y() - side / 2, side, side);
        if (place >= std::ssize(signs)) {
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
