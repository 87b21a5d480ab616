#include "games/mines/view/overlay.h"

#include "games/mines/view/cell_art.h"
#include "games/mines/view/group_art.h"
#include "games/mines/words/percent.h"
#include "ui/coach/grades.h"

namespace parlor::mines {
namespace {

using namespace ui;

/// What a cell of the overlay looks like. All that differ in these are cached apart.
struct Reading {
    int percent = 0;
    bool flagged = false;
    bool remote = false; ///< It touches no number.
    bool exact = true;

    int key() const { return percent * 8 + (flagged ? 4 : 0) + (remote ? 2 : 0) + (exact ? 1 : 0); }
};
constexpr int signKeys = 1000;

QColor safeColour(const Look& look) {
    return look.pieces[3];
}

QColor mineColour(const Look& look) {
    return mixed(look.pieces[0], look.well, look.finish == Finish::Outline ? 0 : 0.45);
}

/// From pale yellow through orange to red. Green is kept for what is certain.
QColor heatOf(int percent, const Look& look) {
    constexpr double yellowAt = 20;
    constexpr double orangeAt = 50;
    const QColor& yellow = look.pieces[2];
    if (percent <= yellowAt)
        return mixed(mixed(yellow, look.light, 0.85), yellow, percent / yellowAt * 0.8);
    return percent <= orangeAt
               ? mixed(mixed(yellow, look.light, 0.17), look.pieces[5],
                       (percent - yellowAt) / (orangeAt - yellowAt))
               : mixed(look.pieces[5], look.pieces[0], (percent - orangeAt) / (100 - orangeAt));
}

QRectF paintTinted(QPainter& painter, const QRectF& rect, const QColor& colour, const Look& look) {
    Look tinted = look;
    tinted.tile = colour;
    paintCell(painter, rect, Sight::Covered, tinted);
    return fittedIn(scaled(rect, 0.9), {1, 1})
        .translated(0, look.finish == Finish::Soft ? -rect.height() * 0.03 : 0);
}

void paintSmallFlag(QPainter& painter, const QRectF& face, const QColor& ink) {
    paintSvg(painter, {face.topLeft(), face.size() * 0.48}, "art/flag", ink);
}

void paintSafe(QPainter& painter, const QRectF& rect, bool flagged, const Look& look) {
    const QRectF face = paintTinted(painter, rect, safeColour(look), look);
    if (flagged)
        paintSmallFlag(painter, face, inkOn(safeColour(look)));
    paintTick(
        painter,
        scaled(face, 0.52).translated(flagged ? QPointF(face.width(), face.height()) * 0.13 : QPointF()),
        inkOn(safeColour(look)));
}

void paintMine(QPainter& painter, const QRectF& rect, bool flagged, const Look& look) {
    const QRectF face = paintTinted(painter, rect, mineColour(look), look);
    paintSvg(painter, scaled(face, flagged ? 0.8 : 0.7), flagged ? "art/flag" : "art/mine",
             inkOn(mineColour(look)));
}

void paintReading(QPainter& painter, const QRectF& rect, const Reading& reading, const Look& look) {
    if (reading.percent == 0 || reading.percent == 100) {
        (reading.percent == 0 ? paintSafe : paintMine)(painter, rect, reading.flagged, look);
        return;
    }
    const QColor ground = reading.remote ? look.tile : heatOf(reading.percent, look);
    QRectF face = paintTinted(painter, rect, ground, look);
    if (reading.flagged) {
        paintSmallFlag(painter, face, inkOn(ground));
        face.adjust(face.width() * 0.2, face.height() * 0.35, 0, 0);
    }
    const bool roomForSign = rect.width() >= 34 && reading.exact && !reading.flagged;
    const double share = (rect.width() < 24 ? 0.56 : 0.44) * (reading.exact ? 1 : 0.8) *
                         (reading.flagged ? 0.85 : 1) * (roomForSign ? 0.75 : 1);
    paintText(painter, face,
              (reading.exact ? "" : "~") + QString::number(reading.percent) + (roomForSign ? "%" : ""),
              font(rect.width() * share, reading.remote ? Weight::Regular : Weight::Bold),
              faded(inkOn(ground), reading.remote ? 0.72 : 1));
}

double lineFor(const QRectF& rect) {
    return std::max(rect.width() * 0.075, 1.5);
}

/// The cell on a ground with a hint of the colour, in a frame of it. `roundness` is a share of its side.
void paintFramed(QPainter& painter, const QRectF& rect, Sight sight, const QColor& tint, const QColor& frame,
                 double roundness, const Look& look) {
    Look lit = look;
    lit.well = mixed(look.well, tint, look.finish == Finish::Outline ? 0 : 0.22);
    paintCell(painter, rect, sight, lit);
    strokeRounded(painter, rect, rect.width() * roundness, frame, lineFor(rect));
}

void paintSupposed(QPainter& painter, const QRectF& rect, bool isMine, const Look& look) {
    const QRectF face = paintTinted(painter, rect, look.tile, look);
    const QColor ink = inkOn(look.tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, lineFor(rect) * 0.6, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(scaled(face, 0.8));
    if (isMine)
        paintSvg(painter, scaled(face, 0.52), "art/mine", ink);
    else
        paintTick(painter, scaled(face, 0.36), ink);
}

QRectF squareOf(Cell cell, int side) {
    return QRect(cell.x * side, cell.y * side, side, side);
}

} // namespace

void paintSignPicture(QPainter& painter, const QRectF& rect, Sign sign, Sight sight, const Look& look) {
    const double roundness = look.finish == Finish::Bevel ? 0 : 0.17;
    const bool flagged = sight == Sight::Flag || sight == Sight::WrongFlag;
    switch (sign) {
    case Sign::None: break;
    case Sign::Lit:
        paintFramed(painter, rect, sight, look.pieces[2], look.pieces[look.finish == Finish::Soft ? 5 : 2],
                    roundness, look);
        break;
    case Sign::Mine: paintMine(painter, rect, flagged, look); break;
    case Sign::CountedMine:
        paintMine(painter, rect, flagged, look);
        painter.fillRect(rect, faded(look.card, 0.35));
        break;
    case Sign::Safe: paintSafe(painter, rect, flagged, look); break;
    case Sign::SupposedMine:
    case Sign::SupposedSafe: paintSupposed(painter, rect, sign == Sign::SupposedMine, look); break;
    case Sign::Star:
        paintStar(painter, scaled(paintTinted(painter, rect, look.pieces[2], look), 0.66),
                  inkOn(look.pieces[2]));
        break;
    case Sign::WrongFlag:
        paintFramed(painter, rect, Sight::WrongFlag, look.danger, look.danger, roundness, look);
        break;
    case Sign::Conflict:
    case Sign::WastedClick:
        paintFramed(painter, rect, sight, look.danger, look.danger, roundness, look);
        painter.setPen(roundPen(faded(look.danger, 0.55), lineFor(rect)));
        painter.drawLine(scaled(rect, 0.76).bottomLeft(), scaled(rect, 0.76).topRight());
        break;
    case Sign::UnusedFlag:
        paintSvg(painter, scaled(paintTinted(painter, rect, look.pieces[2], look), 0.8), "art/flag",
                 inkOn(look.pieces[2]));
        break;
    case Sign::MissedChord:
        paintFramed(painter, rect, sight, safeColour(look), safeColour(look), 0.5, look);
        break;
    }
}

void Overlay::paintChance(QPainter& painter, const Grid<Sight>& sights, Cell cell, int side) {
    Reading reading{wholePercent(analysis_->chances[cell]),
                    sights[cell] == Sight::Flag || sights[cell] == Sight::WrongFlag, true, analysis_->exact};
    forEachNeighbour(sights.size(), cell,
                     [&](Cell next) { reading.remote = reading.remote && !isNumber(sights[next]); });
    const Look& look = currentLook();
    painter.drawPixmap(
        cell.x * side, cell.y * side,
        art_.picture(
            reading.key(), {side, side},
            [&](QPainter& canvas, const QRectF& rect) { paintReading(canvas, rect, reading, look); },
            look.card));
}

void Overlay::paintSign(QPainter& painter, Sight sight, Cell cell, Sign sign, int side) {
    const Look& look = currentLook();
    const int key = signKeys + static_cast<int>(sign) * 16 + static_cast<int>(sight);
    painter.drawPixmap(
        cell.x * side, cell.y * side,
        art_.picture(
            key, {side, side},
            [&](QPainter& canvas, const QRectF& rect) { paintSignPicture(canvas, rect, sign, sight, look); },
            look.card));
}

bool Overlay::isInSpotlight(const Grid<Sight>& sights, Cell cell) const {
    bool lit = false;
    if (!isNumber(sights[cell]))
        forEachNeighbour(sights.size(), cell, [&](Cell next) {
            const auto sign = markings_.signs.find(next);
            lit = lit || (sign != markings_.signs.end() && sign->second == Sign::Lit);
        });
    return lit;
}

void Overlay::paint(QPainter& painter, const Grid<Sight>& sights, Cell first, Cell last, int side) {
    const Look& look = currentLook();
    art_.prepare(look, {side, side});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            if (const auto sign = markings_.signs.find(cell); sign != markings_.signs.end()) {
                paintSign(painter, sights[cell], cell, sign->second, side);
                continue;
            }
            const bool showsChance = analysis_ && !isNumber(sights[cell]) && !markings_.spotlight;
            if (showsChance)
                paintChance(painter, sights, cell, side);
            if (markings_.spotlight ? !isInSpotlight(sights, cell)
                                    : showsChance && markings_.dimsChances && !markings_.signs.empty())
                painter.fillRect(squareOf(cell, side), faded(look.card, 0.6));
        }
    }
    const QSize board = QSize(sights.size().width, sights.size().height) * side;

    paintGroups(painter, markings_.groups, side, look);
    if (markings_.ringed) {
        const double line = std::max(side * 0.1, 2.0);
        const QRectF ring = inset(squareOf(*markings_.ringed, side), -line) & QRectF({0, 0}, board);
        const QColor colour = markings_.ringTone == Tone::Danger ? look.danger : look.ink;
        strokeRounded(painter, ring, look.finish == Finish::Bevel ? 0 : side * 0.25, colour, line);
    }
    // In a cell's corner, and as far out of a small cell as it takes to hide no digit.
    const double height = std::max(side * 0.33, 10.0);
    const double offset = side * 0.35 - height / 2;
    for (const auto& [cell, label] : markings_.labels)
        paintBadge(painter, squareOf(cell, side).topLeft() + QPointF(offset, offset), height, qtext(label),
                   look.ink, QRectF(QPointF(), board));
}

} // namespace parlor::mines
