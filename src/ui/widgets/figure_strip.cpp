#include "ui/widgets/figure_strip.h"

#include "ui/look/appearance.h"
#include "ui/look/window_size.h"
#include "ui/widgets/basics.h"

#include <QPainter>

namespace parlor::ui {

FigureStrip::FigureStrip() {
    followWindowSize(this, [this] { setFixedHeight(isNarrow() ? 9 * gap / 2 : 7 * gap / 2); });
}

void FigureStrip::setFigures(const std::vector<NamedText>& figures) {
    QStringList words;
    for (const auto& [name, value] : figures)
        words += qsay("{}: {}", name, value);
    if (accessibleName() == words.join(", "))
        return;
    setAccessibleName(words.join(", "));
    figures_ = figures;
    update();
}

void FigureStrip::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    const auto count = static_cast<double>(figures_.size());
    const double pitch = std::min(width() / count, 22.0 * gap);
    QRectF place((width() - pitch * count) / 2, 0, pitch, isNarrow() ? 2 * gap : height() - gap / 2);
    for (const auto& [name, value] : figures_) {
        const QRectF first = isNarrow() ? place : place.adjusted(0, 0, -(pitch + gap) / 2, 0);
        const QRectF second = isNarrow() ? place.translated(0, 2 * gap) : place.adjusted(pitch / 2, 0, 0, 0);
        paintFitted(painter, first, qtext(name), ui::font(13), look.muted,
                    isNarrow() ? Qt::AlignHCenter : Qt::AlignRight);
        paintNumber(painter, second, qtext(value), ui::font(14, Weight::Strong), look.ink,
                    isNarrow() ? Qt::AlignHCenter : Qt::AlignLeft);
        place.translate(pitch, 0);
    }
}

} // namespace parlor::ui
