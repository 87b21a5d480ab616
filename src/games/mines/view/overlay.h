#pragma once

#include "games/mines/view/markings.h"
#include "ui/look/art_cache.h"

namespace parlor::mines {

/// A cell with the sign, in place of the plain cell.
void paintSignPicture(QPainter& painter, const QRectF& rect, Sign sign, Sight sight, const ui::Look& look);

/// Paints the coach's chances and markings over the cells, in device pixels.
class Overlay {
public:
    void setMarkings(Markings markings) { markings_ = std::move(markings); }
    void setChances(std::optional<Analysis> analysis) { analysis_ = std::move(analysis); }
    const Markings& markings() const { return markings_; }
    const std::optional<Analysis>& chances() const { return analysis_; }
    bool empty() const { return !analysis_ && markings_.signs.empty() && !markings_.ringed; }

    /// The cells from `first` to `last` are in view.
    void paint(QPainter& painter, const Grid<Sight>& sights, Cell first, Cell last, int side);

private:
    void paintChance(QPainter& painter, const Grid<Sight>& sights, Cell cell, int side);
    void paintSign(QPainter& painter, Sight sight, Cell cell, Sign sign, int side);
    bool isInSpotlight(const Grid<Sight>& sights, Cell cell) const;

    Markings markings_;
    std::optional<Analysis> analysis_;
    ui::ArtCache art_;
};

} // namespace parlor::mines
