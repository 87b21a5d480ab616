#include "games/mice/view/touch_keys.h"

#include <QTouchEvent>

namespace parlor::mice {
namespace {

using namespace ui;

/// From left to right.
constexpr std::array touchKeys{PadButton::Left, PadButton::Right, PadButton::Down, PadButton::South};
constexpr std::array touchIcons{"icons/caret-left-fill", "icons/caret-right-fill", "icons/caret-down-fill",
                                "icons/caret-up-fill"};

} // namespace

TouchKeys::TouchKeys(QWidget* parent, std::function<void(PadButton, bool)> changed)
    : QWidget(parent), changed_(std::move(changed)) {
    setAttribute(Qt::WA_AcceptTouchEvents);
    setAccessibleName(qsay("Keys for touch"));
}

QRectF TouchKeys::rectOf(PadButton key) const {
    const auto place = static_cast<int>(std::ranges::find(touchKeys, key) - touchKeys.begin());
    const int left = place < 2 ? place * stripHeight : width() - (4 - place) * stripHeight;
    return {static_cast<double>(left), 0, stripHeight, stripHeight};
}

void TouchKeys::hold(const QList<QPointF>& fingers) {
    for (const PadButton key : touchKeys) {
        // A thumb that strays above or below the strip keeps its key.
        const bool down = std::ranges::any_of(fingers, [&](QPointF at) {
            return at.x() >= rectOf(key).left() && at.x() < rectOf(key).right();
        });
        if (down ? held_.insert(key).second : held_.erase(key) > 0)
            changed_(key, down);
    }
    update();
}

bool TouchKeys::event(QEvent* event) {
    QList<QPointF> fingers;
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        for (const QEventPoint& point : static_cast<QPointerEvent*>(event)->points())
            if (point.state() != QEventPoint::Released)
                fingers += point.position();
        [[fallthrough]];
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
    case QEvent::MouseButtonRelease:
    case QEvent::Hide:
        hold(fingers);
        event->accept();
        return true;
    default: return QWidget::event(event);
    }
}

void TouchKeys::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    for (std::size_t place = 0; place < touchKeys.size(); ++place) {
        const bool down = held_.contains(touchKeys.at(place));
        const QRectF key = inset(rectOf(touchKeys.at(place)), gap);
        const double radius = key.width() / 2;
        fillRounded(painter, key, radius, down ? look.accent : faded(look.control, 0.75));
        strokeRounded(painter, key, radius, look.muted, 1);
        paintSvg(painter, inset(key, 20), touchIcons.at(place), down ? look.onAccent : look.ink);
    }
}

} // namespace parlor::mice
