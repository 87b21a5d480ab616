#pragma once

#include "games/mice/view/editor/level_picture.h"
#include "ui/input.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/pan_and_zoom.h"

#include <QAbstractScrollArea>

namespace parlor::mice {

enum class Tool { Brush, Rectangle, Fill, Select, Hand };

/// The level as the editor shows it, and the tools at work on it. It reports each finished edit.
class Canvas : public QAbstractScrollArea {
public:
    struct Listener {
        std::function<void(const Level&)> edited;
        std::function<void(Tile)> picked;
        ui::Handler pointed;
        /// All was selected, or tiles were pasted.
        ui::Handler selected;
        /// Text that is no block of tiles to paste, or a whole level that does not fit.
        std::function<void(const std::string&)> pastedOther;
        /// The tiles or the part in view have changed.
        ui::Handler viewChanged;
    };

    explicit Canvas(Listener listener);

    void showTiles(const Level& tiles, Scenery scenery);
    void showRoute(Trail route);
    void showReach(std::optional<Grid<std::uint8_t>> touched);
    void setTool(Tool tool);
    void setTile(Tile tile) { tile_ = tile; }

    /// Under the pointer or the keyboard's cursor, or where that last was.
    Cell pointed() const { return cursor_.cell(); }
    QRectF rectOf(Cell cell) const;
    const Trail& route() const { return picture_.route; }
    const std::optional<Grid<std::uint8_t>>& reach() const { return picture_.reach; }

    /// As they are now, also in the middle of a stroke.
    const Level& tiles() const { return tiles_; }
    Scenery scenery() const { return picture_.scenery; }
    bool inStroke() const { return stroke_.has_value(); }
    /// In tiles.
    QRectF partInView() const;
    void centreOn(QPointF place);
    ui::PanAndZoom& zoom() const { return *zoom_; }
    void showWholeLevel();
    /// At the usual zoom.
    void showStart();

    void selectAll();
    void copy() const;
    void clear();
    void paste();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// From a press to its release.
    struct Stroke {
        Cell from;
        Cell last;
        Tile tile;
        Level before;
        /// The selection as it was, if it is being moved.
        std::optional<QRect> moved;
    };

    /// From a press of the middle button, or of the hand, to its release.
    struct Pan {
        QPointF from;
        QPoint scrolled;
        bool moved = false;
    };

    double fittingSide() const;
    double usualSide() const;
    int side() const;
    void updateCells(const QRect& cells);
    void moveCursorTo(Cell cell);
    QPoint origin() const;
    Cell cellAt(QPointF position) const;

    void begin(Cell cell, Tile tile);
    void drag(Cell cell);
    void finish();
    void cancelStroke();
    void lift();

    Listener listener_;
    Level tiles_;
    ui::PanAndZoom* zoom_;
    double scale_ = 1;
    std::optional<Pan> pan_;
    Tool tool_ = Tool::Brush;
    Tile tile_ = Tile::Wall;
    ui::BoardCursor cursor_;
    std::optional<Stroke> stroke_;
    std::optional<QRect> selection_;
    /// Once the selection has been pasted or moved: its tiles, and the level without them.
    std::optional<std::pair<Level, Level>> floating_;
    LevelPicture picture_;
};

} // namespace parlor::mice
