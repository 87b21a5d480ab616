#include "games/bubbles/view/bubble_art.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace parlor::bubbles {
namespace {

using namespace ui;

/// Corners on a circle from the top, every second one at `innerShare` of the radius.
QPolygonF starOf(int corners, double radius, double innerShare = 1) {
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        star << QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 1 ? innerShare : 1);
    }
    return star;
}

/// Around the origin, for a bubble of radius 1.
QPainterPath symbolOf(Colour colour) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    switch (colour) {
    case 1: path.addEllipse(QPointF(), 0.3, 0.3); break;
    case 2: path.addPolygon(starOf(4, 0.4)); break;
    case 3: path.addPolygon(starOf(3, 0.42).translated(0, 0.05)); break;
    case 4: path.addRect(-0.27, -0.27, 0.54, 0.54); break;
    case 5:
        path.addRect(-0.38, -0.06, 0.76, 0.12);
        path.addRect(-0.06, -0.38, 0.12, 0.76);
        break;
    case 6: path.addPolygon(starOf(10, 0.44, 0.45)); break;
    case 7: path.addRect(-0.38, -0.08, 0.76, 0.16); break;
    case 8: path.addPolygon(QTransform().rotate(180).map(starOf(3, 0.42)).translated(0, -0.05)); break;
    default: path.addRect(-0.08, -0.38, 0.16, 0.76);
    }
    path.closeSubpath();
    return path;
}

} // namespace

QColor colourOf(Colour colour, const Look& look) {
    return look.pieces.at(colour - 1);
}

void paintBubble(QPainter& painter, const QRectF& cell, Colour colour, const Look& look) {
    const QRectF ball = scaled(cell, 0.86);
    const QColor fill = colourOf(colour, look);
    paintMarble(painter, ball, fill, look);
    const QColor ink = look.finish == Finish::Outline
                           ? inkOn(fill)
                           : mixed(fill, inkOn(fill), inkOn(fill) == Qt::white ? 0.92 : 0.6);
    painter.save();
    painter.translate(ball.center());
    painter.scale(ball.width() / 2, ball.width() / 2);
    painter.setPen(roundPen(ink, 0.12));
    painter.setBrush(ink);
    painter.drawPath(symbolOf(colour));
    painter.restore();
}

void paintSelection(QPainter& painter, const QRectF& firstCell, const std::vector<Cell>& area, Colour colour,
                    const Look& look, QColor edge) {
    // Circles joined by bars make one rounded shape. Drawn twice, the larger shows as its outline.
    const double side = firstCell.width();
    const auto paintPlate = [&](double radius, const QColor& fill) {
        for (const Cell cell : area) {
            const QPointF centre = firstCell.center() + QPointF(cell.x, cell.y) * side;
            const QRectF square = centredIn({centre, centre}, {2 * radius, 2 * radius});
            const double corner = look.finish == Finish::Bevel ? 0 : radius;
            if (std::ranges::count(area, Cell{cell.x + 1, cell.y}) > 0)
                fillRounded(painter, square.adjusted(0, 0, side, 0), corner, fill);
            if (std::ranges::count(area, Cell{cell.x, cell.y + 1}) > 0)
                fillRounded(painter, square.adjusted(0, 0, 0, side), corner, fill);
        }
    };
    const bool outlined = look.finish == Finish::Outline;
    const double outer = side * (outlined ? 0.56 : 0.54);
    const bool marked = edge.isValid();
    if (!marked)
        edge = outlined ? look.accent : look.ink;
    paintPlate(outer, edge);
    paintPlate(outer - std::max(side * (outlined || marked ? 0.09 : 0.05), 1.5),
               outlined ? look.shade : mixed(look.field, colourOf(colour, look), 0.35));
}

Drawing sketch(const Board& board, std::optional<Cell> selected, Use use) {
    return [=](QPainter& painter, const QRectF& rect, const Look& look) {
        paintWell(painter, rect, use == Use::Decoration ? look.tints[1] : look.well, look);
        const QRectF whole = fittedIn(scaled(rect, use == Use::Decoration ? 0.84 : 0.92),
                                      QSizeF(board.size().width, board.size().height));
        const double side = whole.width() / board.size().width;
        const QRectF first(whole.topLeft(), QSizeF(side, side));
        const std::vector<Cell> area = selected ? areaAt(board, *selected) : std::vector<Cell>();
        if (selected)
            paintSelection(painter, first, area, board[*selected], look);
        forEachCell(board.size(), [&](Cell cell) {
            const bool aside = use == Use::Coach && selected && std::ranges::count(area, cell) == 0;
            painter.setOpacity(aside ? 0.4 : 1);
            if (board[cell] != noBubble)
                paintBubble(painter, first.translated(cell.x * side, cell.y * side), board[cell], look);
        });
        painter.setOpacity(1);
    };
}

Drawing sketch(const std::vector<std::string>& rows, std::optional<Cell> selected) {
    Board board({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    forEachCell(board.size(), [&](Cell cell) { board[cell] = std::max(rows[cell.y][cell.x] - '0', 0); });
    return sketch(board, selected, Use::Decoration);
}

} // namespace parlor::bubbles
