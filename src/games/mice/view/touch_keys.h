#pragma once

#include "ui/system/gamepads.h"
#include "ui/widgets/basics.h"

#include <set>

namespace parlor::mice {

/// Left, right, dig and jump for fingers, at the two ends of a strip. A finger can slide from key to key.
class TouchKeys : public QWidget {
public:
    static constexpr int stripHeight = 10 * ui::gap;

    TouchKeys(QWidget* parent, std::function<void(ui::PadButton, bool down)> changed);

    QRectF rectOf(ui::PadButton key) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void hold(const QList<QPointF>& fingers);

    std::function<void(ui::PadButton, bool)> changed_;
    std::set<ui::PadButton> held_;
};

} // namespace parlor::mice
