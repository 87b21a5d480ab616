#include "ui/widgets/pan_and_zoom.h"

#include <QAbstractScrollArea>
#include <QGesture>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace parlor::ui {
namespace {

constexpr double largestZoom = 6;
// In pixels. Less would take a shaky tap for a pan, and more would make a pan start late.
constexpr double shortestPan = 14;

double contentLength(const QScrollBar& bar) {
    return std::max(bar.maximum() + bar.pageStep(), 1);
}

} // namespace

PanAndZoom::PanAndZoom(QAbstractScrollArea& area, QWidget& surface, OneFinger oneFinger, Listener listener)
    : QObject(&surface), area_(area), oneFinger_(oneFinger), listener_(std::move(listener)) {
    surface.grabGesture(Qt::PinchGesture);
    surface.installEventFilter(this);
}

void PanAndZoom::setZoom(double zoom) {
    if (const double wanted =
            std::clamp(zoom, listener_.leastZoom ? listener_.leastZoom() : 1.0, largestZoom);
        std::exchange(zoom_, wanted) != wanted)
        listener_.zoomed(zoom_);
}

void PanAndZoom::zoomBy(double factor, std::optional<QPointF> anchor) {
    keepInPlace(anchor, [&] { setZoom(zoom_ * factor); });
}

void PanAndZoom::step(double steps, std::optional<QPointF> anchor) {
    keepInPlace(anchor, [&] {
        const bool fixed = listener_.stepCellSize && listener_.stepCellSize(steps);
        setZoom(fixed ? 1 : zoom_ * std::pow(1.25, steps));
    });
}

void PanAndZoom::reset() {
    if (listener_.stepCellSize)
        listener_.stepCellSize(std::nullopt);
    zoomBy(1 / zoom_);
}

void PanAndZoom::keepInPlace(std::optional<QPointF> anchor, const std::function<void()>& rescale) {
    const QSizeF seen = area_.viewport()->size();
    const QPointF at = anchor.value_or(QPointF(seen.width(), seen.height()) / 2);
    const std::array bars{area_.horizontalScrollBar(), area_.verticalScrollBar()};
    const std::array inView{at.x() / std::max(seen.width(), 1.0), at.y() / std::max(seen.height(), 1.0)};
    std::array<double, 2> inContent{};
    for (const std::size_t axis : {0, 1})
        inContent.at(axis) = (bars.at(axis)->value() + inView.at(axis) * bars.at(axis)->pageStep()) /
                             contentLength(*bars.at(axis));
    rescale();
    for (const std::size_t axis : {0, 1})
        bars.at(axis)->setValue(qRound(inContent.at(axis) * contentLength(*bars.at(axis)) -
                                       inView.at(axis) * bars.at(axis)->pageStep()));
}

void PanAndZoom::beginPan() {
    if (!std::exchange(panning_, true))
        listener_.pressCancelled();
}

void PanAndZoom::panBy(QPointF distance) {
    // A scroll bar may count device pixels.
    const auto scroll = [](QScrollBar* bar, double pixels, int seen) {
        bar->setValue(bar->value() - qRound(pixels * bar->pageStep() / std::max(seen, 1)));
    };
    scroll(area_.horizontalScrollBar(), distance.x(), area_.viewport()->width());
    scroll(area_.verticalScrollBar(), distance.y(), area_.viewport()->height());
}

bool PanAndZoom::followFinger(const QMouseEvent& event) {
    if (event.deviceType() != QInputDevice::DeviceType::TouchScreen)
        return false;
    // Newer Qt moves the pointer to a touch's place first, and may drop the press of a quick second touch.
    if (event.isBeginEvent() || finger_.isNull()) {
        finger_ = event.globalPosition();
        panning_ = pinching_;
    } else if (event.type() == QEvent::MouseMove && oneFinger_ == OneFinger::Pans && !pinching_) {
        const bool scrolls =
            area_.horizontalScrollBar()->maximum() > 0 || area_.verticalScrollBar()->maximum() > 0;
        if (scrolls && (event.globalPosition() - finger_).manhattanLength() > shortestPan)
            beginPan();
        if (panning_)
            panBy(event.globalPosition() - std::exchange(finger_, event.globalPosition()));
    }
    if (event.isEndEvent())
        finger_ = {};
    return panning_;
}

bool PanAndZoom::followPinch(QGestureEvent& event) {
    auto* pinch = static_cast<QPinchGesture*>(event.gesture(Qt::PinchGesture));
    if (pinch == nullptr)
        return false;
    event.accept(pinch);
    pinching_ = pinch->state() == Qt::GestureStarted || pinch->state() == Qt::GestureUpdated;
    if (!pinching_)
        return true;
    beginPan();
    if (pinch->state() == Qt::GestureUpdated)
        panBy(pinch->centerPoint() - pinch->lastCenterPoint());
    zoomBy(pinch->scaleFactor(), area_.viewport()->mapFromGlobal(pinch->centerPoint()));
    return true;
}

bool PanAndZoom::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: return followFinger(*static_cast<QMouseEvent*>(event));
    case QEvent::Gesture: return followPinch(*static_cast<QGestureEvent*>(event));
    case QEvent::Wheel: {
        const auto& wheel = *static_cast<QWheelEvent*>(event);
        if (!wheel.modifiers().testFlag(Qt::ControlModifier))
            return false;
        step(wheel.angleDelta().y() / 120.0, area_.viewport()->mapFromGlobal(wheel.globalPosition()));
        return true;
    }
    default: return false;
    }
}

} // namespace parlor::ui
