#pragma once

#include "games/mines/view/cell_art.h"
#include "games/mines/view/field_source.h"
#include "ui/animation.h"
#include "ui/look/art_cache.h"

namespace parlor::mines {

/// The picture of the cells, which catches up with a move in a ripple.
class CellLayer {
public:
    /// Where the pointer is, and how many cells around it its button presses in.
    struct Pointer {
        std::optional<Cell> cell;
        std::optional<int> pressReach;
    };

    /// `repaint` gets the cells of each frame of a ripple.
    CellLayer(const FieldSource& source, const ui::Clock& clock,
              std::function<void(const QRect& cells)> repaint);

    const Grid<Sight>& sights() const { return sights_; }
    /// What the cell looks like, apart from any ripple.
    Sight drawnSight(Cell cell, const Pointer& pointer) const;

    void showGame();
    void showMove(Cell origin);
    /// Cells are `side` device pixels wide, and cell (0, 0) is at the origin.
    void paint(QPainter& painter, Cell first, Cell last, int side, const Pointer& pointer);

private:
    void paintLeavingCover(QPainter& painter, QPoint at, int side, double progress);

    const FieldSource& source_;
    ui::ArtCache art_;
    Grid<Sight> sights_;
    /// For each cell, when in the ripple its cover leaves. Below 0 if it takes no part.
    Grid<float> delays_;
    QRect rippleCells_;
    ui::Animation ripple_;
};

} // namespace parlor::mines
