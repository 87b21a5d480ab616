#include "ui/coach/move_strip.h"

#include "ui/widgets/basics.h"

#include <QMouseEvent>

namespace parlor::ui {

MoveStrip::MoveStrip(std::function<void(std::size_t)> chosen) : chosen_(std::move(chosen)) {
    setFixedHeight(6 * gap);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(qsay("The moves and their grades"));
    setToolTip(qsay("A bar for each move, tall where it mattered. Click one to go there."));
}

void MoveStrip::showVerdicts(const std::vector<Verdict>& verdicts) {
    bars_.clear();
    for (const Verdict& verdict : verdicts)
        bars_.push_back({verdict.grade, verdict.notable});
    pointAt(std::nullopt);
}

void MoveStrip::pointAt(std::optional<std::size_t> verdict) {
    current_ = verdict;
    update();
}

double MoveStrip::placeOf(std::size_t verdict) const {
    return gap +
           (width() - 2 * gap) * (static_cast<double>(verdict) + 0.5) / static_cast<double>(bars_.size());
}

void MoveStrip::mousePressEvent(QMouseEvent* event) {
    // A move that matters is hard to hit among hundreds, so it draws the click.
    const auto distanceTo = [&](std::size_t index) {
        return std::abs(placeOf(index) - event->position().x()) - (bars_[index].notable ? 4 : 0);
    };
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < bars_.size(); ++index)
        nearest = distanceTo(index) < distanceTo(nearest) ? index : nearest;
    if (!bars_.empty())
        chosen_(nearest);
}

void MoveStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array heights{0.15, 0.55, 0.65, 0.8, 1.0};
    const Look& look = currentLook();
    QPainter painter(this);
    paintWell(painter, rect(), look.well, look);
    const double floor = height() - 1.5 * gap;
    const double pitch = (width() - 2.0 * gap) / static_cast<double>(std::max<std::size_t>(bars_.size(), 1));
    for (const bool notable : {false, true}) {
        for (std::size_t index = 0; index < bars_.size(); ++index) {
            const auto [grade, isNotable] = bars_[index];
            if (isNotable != notable)
                continue;
            const double tall =
                (floor - gap) *
                (notable || grade == Grade::Unjudged ? heights.at(static_cast<std::size_t>(grade)) : 0.25);
            const double wide = std::clamp(pitch > 4 ? pitch - 1.5 : pitch, notable ? 4.0 : 0.5, 1.5 * gap);
            fillRounded(painter, {placeOf(index) - wide / 2, floor - tall, wide, tall}, wide >= 4 ? 1.5 : 0,
                        faded(colourOf(grade, look), notable ? 1 : 0.6));
        }
    }
    if (current_) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.ink);
        painter.drawPolygon(QPolygonF({{0, 2}, {5, 9}, {-5, 9}}).translated(placeOf(*current_), floor));
    }
}

} // namespace parlor::ui
