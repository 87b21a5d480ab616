#include "ui/widgets/progress_bar.h"

#include "ui/widgets/basics.h"

namespace parlor::ui {

ProgressBar::ProgressBar() {
    setFixedHeight(gap + gap / 2);
}

void ProgressBar::showShare(double share) {
    share_ = share;
    setAccessibleName(qsay("{}%", static_cast<int>(share * 100)));
    update();
}

void ProgressBar::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    const double radius = std::min<double>(look.controlRadius, height() / 2.0);
    QPainter painter(this);
    fillRounded(painter, rect(), radius, look.well);
    strokeRounded(painter, rect(), radius, look.line, 1);
    fillRounded(painter, QRectF(0, 0, std::max<double>(share_ * width(), height()), height()), radius,
                look.accent);
}

} // namespace parlor::ui
