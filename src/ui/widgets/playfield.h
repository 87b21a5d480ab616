#pragma once

#include "core/grid.h"

#include <QWidget>

#include <optional>

class QAbstractScrollArea;

namespace parlor::ui {

/// A game's board, which knows how large it can be in a given room.
class Playfield : public QWidget {
public:
    /// Chooses its layout for the room, and gives its size. A board that takes more than the room is panned.
    virtual QSize fit(QSize room) = 0;
    /// Call when `fit` would now answer otherwise.
    void refit() const;

    /// A board that zooms uses `zoom` in `fit`.
    virtual bool zooms() const { return false; }
    double zoom() const { return zoom_; }
    virtual void setZoom(double zoom);
    /// For a board whose cells can have a fixed size: the wheel and the menu then step that, and not the
    /// zoom. With no steps, the cells fit the room again. False for any other board.
    virtual bool stepCellSize(std::optional<double> /*steps*/) { return false; }
    /// For a board that keeps its frame in view and scrolls within it.
    virtual QAbstractScrollArea* ownScroller() const { return nullptr; }
    virtual void cancelPress() {}

    /// Where a result should stand if there is no room beside the board. Empty for no wish.
    virtual QRect roomForResult() const { return {}; }
    /// What a result should not cover, such as the move that ended the game.
    virtual QRect lastMoveRect() const { return {}; }

private:
    friend class BoardArea;

    double zoom_ = 1;
    std::function<void()> refit_;
};

/// Whether a board's figures go beside its cells and not above them, given the room that each way leaves for
/// the cells. In a small window they do if the cells then come out larger.
bool figuresGoBeside(Size cells, QSize roomBelow, QSize roomBeside);

} // namespace parlor::ui
