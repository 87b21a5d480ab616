#pragma once

#include "games/mice/view/editor/level_picture.h"
#include "ui/input.h"
#include "ui/widgets/basics.h"

#include <QAbstractScrollArea>

namespace parlor::mice {

enum class Tool { Brush, Rectangle, Fill, Select };

/// The level as the editor shows it, and the tools at work on it. It reports each finished edit.
class Canvas : public QAbstractScrollArea {
public:
    struct Listener {
        std::function<void(const Level&)> edited;
        std::function<void(Tile)> picked;
        ui::Handler pointed;
        std::function<void(const QString&)> refused;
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

    int side() const;
    QPoint origin() const;
    Cell cellAt(QPointF position) const;

    void begin(Cell cell, Tile tile);
    void drag(Cell cell);
    void finish();
    void cancelStroke();
    void lift();

    Listener listener_;
    Level tiles_;
    double zoom_ = 1;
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
