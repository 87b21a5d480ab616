#pragma once

#include "core/track.h"
#include "games/mines/view/cell_layer.h"
#include "games/mines/view/gesture.h"
#include "games/mines/view/keys.h"
#include "games/mines/view/overlay.h"
#include "ui/access/spoken_board.h"
#include "ui/input.h"

#include <QAbstractScrollArea>

namespace parlor::mines {

/// In pixels.
constexpr int largestCell = 112;

/// The cells. It shows its source and reports what the player means; it changes no game itself.
class Field : public QAbstractScrollArea {
public:
    struct Listener {
        std::function<void(Intent, Cell)> act;
        std::function<bool()> leftClickChords;
        std::function<std::optional<Key>(const QKeyEvent&)> keyFor;
        std::function<bool()> keysActAtPointer;
        std::function<void()> resume = [] {};
        /// `pressing` has changed.
        std::function<void()> pressed = [] {};
        /// For a mouse with one button: its click flags, or chords on a number.
        std::function<bool()> clickFlags = [] { return false; };
        std::function<void(QPointF inCells, Qt::MouseButtons)> pointed = [](QPointF, Qt::MouseButtons) {};
        /// Any other key, with the cell at the cursor if that shows, or else at the pointer. True if it is
        /// taken.
        std::function<bool(int key, Cell)> typed = [](int, Cell) { return false; };
    };

    Field(QWidget* parent, std::unique_ptr<FieldSource> source, const ui::Clock& clock, Listener listener);

    /// The size to have in `room`: all the cells, as large as fits, or a window on them at their smallest.
    QSize fit(QSize room) const;
    void setZoom(double zoom);
    /// In pixels, or 0 for as large as fits.
    void setFixedSide(int side);
    void cancelPress();
    /// In device pixels.
    int cellSide() const { return cellSideIn(size()); }
    /// In the viewport.
    QRectF rectOf(Cell cell) const;
    bool pressing() const { return gesture_.armed() != Intent::Nothing; }
    /// What the cell looks like now, apart from any animation.
    Sight drawnSight(Cell cell) const { return cells_.drawnSight(cell, pointer()); }

    void showGame();
    /// The game has been paused or resumed.
    void showPause();
    /// Cells have been set, and the board may have another size.
    void showEdit();
    /// Catches up with the game, rippling outward from `origin`.
    void showMove(Cell origin);
    /// Puts the cursor on the next cell that the coach has marked.
    void goToNextMark();
    /// The pointer of a replay.
    void showGhost(std::optional<TrackPoint> point);
    const std::optional<TrackPoint>& ghost() const { return ghost_; }
    void scrollTo(Cell cell);

    enum class Scroll { Stay, ToMarks };
    void showMarkings(Markings markings, Scroll scroll = Scroll::ToMarks);
    void showChances(std::optional<Analysis> analysis);
    const Overlay& overlay() const { return overlay_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Where to start, while that is still to be done.
    std::optional<Cell> markedStart() const { return source_->started() ? std::nullopt : source_->first(); }
    int cellSideIn(QSize room) const;
    QPoint scrolled() const;
    std::optional<Cell> cellAt(QPointF position) const;
    Intent intentAt(Intent meant, Cell cell) const;
    void visit(Cell cell);
    void scrollToMarks();
    void flagByLongTouch();
    QString spoken(Cell cell) const;
    QRectF ghostArea() const;
    void repaintAround(std::optional<Cell> cell);
    void pointAt(const QMouseEvent& event);
    void obey(Key key, bool repeated);
    CellLayer::Pointer pointer() const;
    void paintMarkers(QPainter& painter, int side);

    std::unique_ptr<FieldSource> source_;
    Listener listener_;
    Overlay overlay_;
    /// The coach's panel takes its room only after the marks are shown, and must not push them out of view.
    Scroll afterResize_ = Scroll::Stay;
    Gesture gesture_;
    ui::BoardCursor cursor_;
    std::optional<Cell> pointed_;
    std::optional<TrackPoint> ghost_;
    CellLayer cells_;
    double zoom_ = 1;
    int fixedSide_ = 0;
    QTimer longTouch_;
    ui::SpokenBoard spoken_;
};

} // namespace parlor::mines
