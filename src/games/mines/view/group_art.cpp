#include "games/mines/view/group_art.h"

#include "ui/look/paint.h"
#include "ui/look/type.h"

#include <QPainter>
#include <QPainterPath>

namespace parlor::mines {
namespace {

using namespace ui;

QRectF cellRect(Cell cell, int side) {
    return QRect(cell.x * side, cell.y * side, side, side);
}

bool holds(const Group& group, int x, int y) {
    return std::ranges::count(group.cells, Cell{x, y}) > 0;
}

/// One shape for each part of the group that hangs together.
QPainterPath outlineOf(const Group& group, int side, double margin) {
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const auto [x, y] : group.cells) {
        const QRectF rect = inset(cellRect({x, y}, side), margin);
        const bool right = holds(group, x + 1, y);
        const bool below = holds(group, x, y + 1);
        shape.addRect(rect.adjusted(0, 0, right ? side : 0, 0));
        shape.addRect(
            rect.adjusted(0, 0, right && below && holds(group, x + 1, y + 1) ? side : 0, below ? side : 0));
    }
    return shape.simplified();
}

/// Between two cells that share an edge, if the group has such.
QPointF badgePlaceOf(const Group& group, int side) {
    for (const Cell cell : group.cells)
        for (const Cell next : {Cell{cell.x + 1, cell.y}, Cell{cell.x, cell.y + 1}})
            if (holds(group, next.x, next.y))
                return (cellRect(cell, side) | cellRect(next, side)).center();
    return cellRect(group.cells.front(), side).center();
}

/// From `from` to the nearest cell of each part of the group that does not hang together with it.
QList<QLineF> linksOf(const Group& group, QPointF from, int side) {
    std::vector<Cell> cells = group.cells;
    std::ranges::sort(cells, {},
                      [&](Cell cell) { return QLineF(from, cellRect(cell, side).center()).length(); });
    QList<QLineF> links;
    for (Group reached; const Cell cell : cells) {
        const auto [x, y] = cell;
        if (!reached.cells.empty() && !holds(reached, x - 1, y) && !holds(reached, x + 1, y) &&
            !holds(reached, x, y - 1) && !holds(reached, x, y + 1))
            links += QLineF(from, cellRect(cell, side).center());
        reached.cells.push_back(cell);
    }
    return links;
}

QString boundText(const Group& group) {
    constexpr std::array signs{"≥", "≤", ""};
    return signs.at(static_cast<std::size_t>(group.bound)) + QString::number(group.mines);
}

} // namespace

void paintBadge(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour,
                const QRectF& bounds) {
    const QFont type = font(height * 0.78, Weight::Bold);
    QRectF pill =
        centredIn({centre, centre},
                  {std::max(QFontMetricsF(type).horizontalAdvance(text) + height * 0.35, height), height});
    pill.moveLeft(std::max(std::min(pill.left(), bounds.right() - pill.width()), bounds.left()));
    pill.moveTop(std::max(pill.top(), bounds.top()));
    fillRounded(painter, pill, height / 2, colour);
    paintText(painter, pill, text, type, inkOn(colour));
}

void paintGroups(QPainter& painter, std::span<const Group> groups, int side, const Look& look) {
    constexpr std::array colours{1, 4, 6, 7};
    const double line = std::max(side * 0.075, 1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Group& group : groups) {
        // A number keeps its colour from step to step, and no two that touch share one.
        const QColor& colour =
            look.pieces.at(colours.at((group.number.x + 2 * group.number.y) % colours.size()));
        const QPainterPath outline = outlineOf(group, side, line);
        painter.fillPath(outline, faded(colour, 0.22));
        painter.strokePath(outline, roundPen(colour, line));
        strokeRounded(painter, cellRect(group.number, side), look.finish == Finish::Bevel ? 0 : side * 0.17,
                      colour, line);
        const QPointF place = badgePlaceOf(group, side);
        painter.setPen(QPen(faded(colour, 0.7), line * 0.7, Qt::DotLine, Qt::RoundCap));
        painter.drawLines(linksOf(group, place, side));
        paintBadge(painter, place, std::max(side * 0.46, 12.0), boundText(group), colour,
                   centredIn({place, place}, {2.0 * side, 2.0 * side}));
    }
}

} // namespace parlor::mines
