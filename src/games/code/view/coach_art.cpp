#include "games/code/view/coach_art.h"

#include "core/text.h"
#include "games/code/view/peg_art.h"
#include "games/code/view/spoken.h"

#include <numeric>

namespace parlor::code {
namespace {

using namespace ui;

// What the coach's panel has at its narrowest.
constexpr double pictureWidth = 29 * gap;

constexpr double signRow = 13;

/// Under its bar: how many O, and below that how many X.
void paintAnswer(QPainter& painter, const QRectF& row, Answer answer, bool chosen, const Look& look) {
    const QFont type = font(10, chosen ? Weight::Bold : Weight::Regular);
    const QColor ink = chosen ? look.ink : look.muted;
    paintText(painter, row, QString::number(answer.exact), type, ink);
    paintText(painter, row.translated(0, signRow), QString::number(answer.misplaced), type, ink);
}

void paintBars(QPainter& painter, const QRectF& whole, const GuessSplit& split, std::optional<Answer> got,
               const Look& look) {
    constexpr double labelHeight = 14;
    const QRectF rect = whole.adjusted(signRow + 2, 0, 0, -2 * signRow - 2);
    const QRectF sign(whole.left(), rect.bottom() + 2, signRow, signRow);
    paintSign(painter, sign, 'O', look);
    paintSign(painter, sign.translated(0, signRow), 'X', look);
    std::vector<int> order(mostSlots);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int slot) { return split.sizes[slot]; });
    order.resize(split.parts());
    const double step = std::min(rect.width() / split.parts(), 4.0 * gap);
    const double floor = rect.bottom() - 1;
    painter.fillRect(QRectF(rect.left(), floor, rect.width(), 1), look.line);
    // Where the numbers would run together, only the bar that matters has one.
    const bool crowded =
        QFontMetricsF(font(11, Weight::Bold)).horizontalAdvance(qtext(groupedNumber(split.largest()))) >=
        step;
    for (int index = 0; index < std::ssize(order); ++index) {
        const int size = split.sizes[order[index]];
        const bool chosen = got && slotOf(*got) == order[index];
        const double height = std::max((rect.height() - labelHeight - 1) * size / split.largest(), 2.0);
        const QRectF bar(rect.left() + index * step, floor - height, step - 2, height);
        fillRounded(painter, bar, std::min(look.controlRadius, 2),
                    chosen || !got ? look.accent : mixed(look.line, look.muted, 0.5));
        paintAnswer(painter, {bar.left(), sign.top(), bar.width(), signRow}, answerIn(order[index]), chosen,
                    look);
        const QString label = qtext(groupedNumber(size));
        const QFont type = font(11, chosen ? Weight::Bold : Weight::Regular);
        const double width = QFontMetricsF(type).horizontalAdvance(label);
        if (!chosen && crowded && (got || index > 0))
            continue;
        // A wide number leans to the right, where the bars are lower.
        const double left =
            std::min(std::max(bar.center().x() - width / 2, bar.left()), rect.right() - width);
        paintText(painter, {left, bar.top() - labelHeight, width, labelHeight}, label, type,
                  chosen ? look.ink : look.muted);
    }
}

} // namespace

Illustration placesPicture(const Knowledge& before, const Knowledge& known, Range range, Notation notation) {
    constexpr double numberWidth = 2 * gap;
    constexpr double captionHeight = 2 * gap;
    const QString caption = qsay("What each place can hold");
    const double side = std::min((pictureWidth - numberWidth) / range.count, known.length > 4 ? 22.0 : 28.0);
    return {
        [=](QPainter& painter, const QRectF& rect, const Look& look) {
            paintText(painter, {rect.topLeft(), QSizeF(rect.width(), captionHeight)}, caption, font(11),
                      look.muted, Qt::AlignLeft);
            for (int place = 0; place < known.length; ++place) {
                const double top = rect.top() + captionHeight + place * side;
                paintText(painter, {rect.left(), top, numberWidth, side}, QString::number(place + 1),
                          font(12, Weight::Strong), look.muted, Qt::AlignLeft);
                for (int symbol = 0; symbol < range.count; ++symbol) {
                    const QRectF peg = inset({rect.left() + numberWidth + symbol * side, top, side, side}, 1);
                    if (before.allows(place, symbol))
                        paintPeg(painter, peg, symbol, characterOf(symbol, range, notation), look);
                    else
                        paintHole(painter, peg, look);
                    if (before.allows(place, symbol) && !known.allows(place, symbol))
                        paintStrike(painter, peg, look);
                }
            }
        },
        qCeil(captionHeight + side * known.length), spokenPlaces(known, range, notation)};
}

Illustration splitPicture(const GuessSplit& split, std::optional<Answer> got, Range range,
                          Notation notation) {
    constexpr double side = 26;
    constexpr int legendHeight = 6 * gap;
    const bool withBars = split.codes() > 1;
    const QString legend = got ? qsay("Each bar counts the codes that would give the answer below it. The "
                                      "coloured one came.")
                               : qsay("Each bar counts the codes that would give the answer below it.");
    return {[=](QPainter& painter, const QRectF& rect, const Look& look) {
                const auto length = static_cast<int>(split.guess.size());
                const std::string signs = got ? signsOf(*got, length) : "";
                for (int place = 0; place < length; ++place) {
                    const Symbol symbol = split.guess[place];
                    paintPeg(painter, inset({rect.left() + place * side, rect.top(), side, side}, 1), symbol,
                             characterOf(symbol, range, notation), look);
                    if (got)
                        paintSign(painter,
                                  {rect.left() + (length + 0.15 + place * 0.48) * side, rect.top() + side / 4,
                                   side / 2, side / 2},
                                  signs[place], look);
                }
                if (!withBars)
                    return;
                paintBars(painter, rect.adjusted(0, side + 2, 0, -legendHeight), split, got, look);
                painter.setFont(font(11));
                painter.setPen(look.muted);
                painter.drawText(rect.adjusted(0, rect.height() - legendHeight + 2, 0, 0), Qt::TextWordWrap,
                                 legend);
            },
            withBars ? 13 * gap + legendHeight : qCeil(side)};
}

} // namespace parlor::code
