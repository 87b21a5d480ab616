#pragma once

#include <QObject>
#include <QPointF>

#include <functional>
#include <optional>

class QAbstractScrollArea;
class QGestureEvent;
class QMouseEvent;

namespace parlor::ui {

/// Lets fingers move and zoom a board that scrolls, and Ctrl with the wheel zoom it.
class PanAndZoom : public QObject {
public:
    struct Listener {
        /// Sets the scroll bars' ranges before it returns.
        std::function<void(double zoom)> zoomed;
        /// The press that is under way has turned into a pan, and its release will not arrive.
        std::function<void()> pressCancelled;
        /// As Playfield::stepCellSize, if it is set.
        std::function<bool(std::optional<double> steps)> stepCellSize;
        /// If it is set, the board can be zoomed out as far as this.
        std::function<double()> leastZoom;
    };
    /// Where one finger draws, it takes two to pan.
    enum class OneFinger { Pans, Draws };

    /// `surface` gets the mouse events, and is or lies in the area's viewport.
    PanAndZoom(QAbstractScrollArea& area, QWidget& surface, OneFinger oneFinger, Listener listener);

    /// The point, in the viewport, stays where it is. The default is the middle. A zoom of 1 fits the room.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// By notches of the wheel.
    void step(double steps, std::optional<QPointF> anchor = {});
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepInPlace(std::optional<QPointF> anchor, const std::function<void()>& rescale);
    void setZoom(double zoom);
    bool followFinger(const QMouseEvent& event);
    bool followPinch(QGestureEvent& event);
    void beginPan();
    void panBy(QPointF distance);

    QAbstractScrollArea& area_;
    OneFinger oneFinger_;
    Listener listener_;
    double zoom_ = 1;
    QPointF finger_;
    bool panning_ = false;
    bool pinching_ = false;
};

} // namespace parlor::ui
