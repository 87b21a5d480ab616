#include "games/mines/view/cell_art.h"

#include "ui/look/type.h"

namespace parlor::mines {
namespace {

using namespace ui;

bool looksCovered(Sight sight) {
    return sight == Sight::Covered || sight == Sight::Flag || sight == Sight::Question;
}

/// Each returns the area that the cell's picture may use.
QRectF paintBevelGround(QPainter& painter, const QRectF& rect, const QColor& colour, bool covered,
                        const Look& look) {
    painter.fillRect(rect, colour);
    if (covered) {
        paintBevel(painter, rect, std::max(std::round(rect.width() / 10), 2.0), Relief::Raised, look);
        return scaled(rect, 0.88);
    }
    const double line = std::max(std::floor(rect.width() / 28), 1.0);
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), line)), look.line);
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(line, rect.height())), look.line);
    return rect.adjusted(line, line, 0, 0);
}

QRectF paintTileGround(QPainter& painter, const QRectF& rect, const QColor& colour, bool covered,
                       const Look& look) {
    const double gap = std::max(std::round(rect.width() * 0.06), 1.0);
    const double before = std::floor(gap / 2);
    QRectF tile = rect.adjusted(before, before, before - gap, before - gap);
    const double radius = rect.width() * (look.finish == Finish::Soft ? 0.15 : 0.06);
    if (covered && look.finish == Finish::Soft) {
        fillRounded(painter, tile, radius, colour.darker(122));
        tile.setBottom(tile.bottom() - std::max(std::round(rect.width() * 0.055), 1.0));
    }
    fillRounded(painter, tile, radius, colour);
    if (look.finish == Finish::Outline)
        strokeRounded(painter, tile, radius, covered ? look.line : look.tile,
                      covered ? std::max(std::round(rect.width() / 18), 1.0) : 1);
    return tile;
}

void paintCross(QPainter& painter, const QRectF& face, const Look& look) {
    const QRectF cross = fittedIn(scaled(face, 0.62), {1, 1});
    painter.setPen(roundPen(look.finish == Finish::Bevel ? look.alarm : look.danger, face.width() * 0.1));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

} // namespace

void paintCell(QPainter& painter, const QRectF& rect, Sight sight, const Look& look, Lighting lighting) {
    const bool covered = looksCovered(sight);
    QColor ground = covered ? look.tile : look.well;
    if (sight == Sight::Exploded)
        ground = look.alarm;
    if (covered && lighting == Lighting::Hovered)
        ground = mixed(ground, look.light, 0.2);
    const QRectF face = look.finish == Finish::Bevel ? paintBevelGround(painter, rect, ground, covered, look)
                                                     : paintTileGround(painter, rect, ground, covered, look);
    const QRectF art = fittedIn(scaled(face, 0.78), {1, 1});
    const QFont type = font(rect.width() * (look.finish == Finish::Soft ? 0.58 : 0.68), Weight::Bold);

    switch (sight) {
    case Sight::Covered: break;
    case Sight::Flag: paintSvg(painter, art, "art/flag", look.ink); break;
    case Sight::Question: paintText(painter, face, "?", type, look.ink); break;
    case Sight::Mine: paintSvg(painter, art, "art/mine", look.ink); break;
    case Sight::Exploded:
        paintSvg(painter, scaled(art, 1.25), "art/blast");
        paintSvg(painter, scaled(art, 0.8), "art/mine", look.shade);
        break;
    case Sight::WrongFlag:
        paintSvg(painter, art, "art/flag", look.ink);
        fillRounded(painter, art, 0, faded(ground, 0.45));
        paintCross(painter, face, look);
        break;
    default:
        if (const int number = static_cast<int>(sight); number > 0)
            paintText(painter, face, QString::number(number), type, look.digits.at(number - 1));
    }
}

void paintPointer(QPainter& painter, QPointF tip, bool pressed, const Look& look) {
    fillCircle(painter, tip, pressed ? 18 : 12, faded(look.accent, pressed ? 0.6 : 0.25));
    painter.setPen(roundPen(look.card, 1.5));
    painter.setBrush(look.ink);
    painter.drawPolygon(
        QPolygonF({{0, 0}, {0, 21}, {5, 16.5}, {8.5, 24}, {12, 22.5}, {8.5, 15}, {15, 15}}).translated(tip));
}

Drawing sketch(std::vector<std::string> rows, std::optional<Cell> cursor) {
    return [rows = std::move(rows), cursor](QPainter& painter, const QRectF& rect, const Look& look) {
        constexpr std::string_view glyphs = "012345678#F?*@X";
        const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
        paintWell(painter, rect, look.tints[0], look);
        const double side =
            std::floor(fittedIn(scaled(rect, 0.84), QSizeF(size.width, size.height)).width() / size.width);
        const QPoint corner = centredIn(rect, QSizeF(size.width, size.height) * side).topLeft().toPoint();
        const auto rectOf = [&](Cell cell) {
            return QRectF(corner + QPointF(cell.x, cell.y) * side, QSizeF(side, side));
        };
        Look onTint = look;
        if (look.finish == Finish::Soft)
            onTint.well = look.field;
        forEachCell(size, [&](Cell cell) {
            paintCell(painter, rectOf(cell), static_cast<Sight>(glyphs.find(rows[cell.y][cell.x])), onTint);
        });
        if (cursor)
            paintCursor(painter, rectOf(*cursor), look);
    };
}

} // namespace parlor::mines
