#include "games/code/view/peg_art.h"

#include "ui/look/type.h"

namespace parlor::code {

using namespace ui;

void paintPeg(QPainter& painter, const QRectF& rect, Symbol symbol, char character, const Look& look) {
    const QColor colour = look.pieces.at(symbol);
    paintMarble(painter, rect, colour, look);
    paintText(painter, rect, QString(character), font(rect.width() * 0.5, Weight::Bold), inkOn(colour));
}

void paintStrike(QPainter& painter, const QRectF& rect, const Look& look) {
    fillCircle(painter, rect.center(), rect.width() / 2 + 1, faded(look.card, 0.66));
    const QRectF slash = scaled(rect, 0.72);
    painter.setPen(roundPen(look.ink, rect.width() * 0.06));
    painter.drawLine(slash.bottomLeft(), slash.topRight());
}

void paintHold(QPainter& painter, const QRectF& rect, const Look& look) {
    const QRectF badge = scaled(rect, 0.44).translated(rect.width() * 0.36, rect.height() * 0.34);
    fillCircle(painter, badge.center(), badge.width() / 2, look.ink);
    paintSvg(painter, scaled(badge, 0.6), "icons/lock-fill", look.card);
}

void paintHole(QPainter& painter, const QRectF& rect, const Look& look) {
    const double radius = rect.width() * 0.17;
    fillCircle(painter, rect.center(), radius, look.line);
    if (look.finish == Finish::Outline)
        fillCircle(painter, rect.center(), radius - std::max(radius * 0.2, 1.0), look.well);
}

void paintHiddenPeg(QPainter& painter, const QRectF& rect, const Look& look) {
    paintMarble(painter, rect, look.finish == Finish::Soft ? look.tile : look.control, look);
    paintText(painter, rect, "?", font(rect.width() * 0.5, Weight::Bold), look.ink);
}

void paintSign(QPainter& painter, const QRectF& rect, char sign, const Look& look) {
    const double side = rect.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (sign == 'O') {
        painter.setPen(roundPen(look.accent, side * 0.19));
        painter.drawEllipse(scaled(rect, 0.64));
    } else if (sign == 'X') {
        const QRectF cross = scaled(rect, 0.54);
        painter.setPen(roundPen(look.ink, side * 0.17));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    } else {
        painter.setPen(roundPen(look.muted, side * 0.12));
        painter.drawLine(rect.center() - QPointF(side * 0.2, 0), rect.center() + QPointF(side * 0.2, 0));
    }
}

Drawing sketch(const std::string& secret, std::vector<std::string> rows) {
    const Range range{0, mostSymbols};
    return [range, code = parseCode(secret, range),
            rows = std::move(rows)](QPainter& painter, const QRectF& rect, const Look& look) {
        paintWell(painter, rect, look.tints[2], look);
        const int length = static_cast<int>(code.size());
        const QRectF whole =
            fittedIn(scaled(rect, 0.84), {length + 1.15, static_cast<double>(rows.size()) * 1.08});
        const double side = whole.width() / (length + 1.15);
        for (int row = 0; row < std::ssize(rows); ++row) {
            const QRectF first(whole.left(), whole.top() + (row * 1.08 + 0.04) * side, side, side);
            const auto pegAt = [&](int place) { return scaled(first.translated(place * side, 0), 0.88); };
            if (rows[row] == "?") {
                for (int place = 0; place < length; ++place)
                    paintHiddenPeg(painter, pegAt(place), look);
                continue;
            }
            const Code guess = parseCode(rows[row], range);
            const std::string signs = signsOf(answerTo(code, guess), length);
            for (int place = 0; place < length; ++place) {
                paintPeg(painter, pegAt(place), guess[place], rows[row][place], look);
                const int tier = place / 2;
                const QPointF corner =
                    first.topLeft() + QPointF(length + 0.2 + place % 2 * 0.45, 0.05 + tier * 0.45) * side;
                paintSign(painter, {corner, QSizeF(side, side) * 0.45}, signs[place], look);
            }
        }
    };
}

} // namespace parlor::code
