#include "ui/widgets/playfield.h"

#include "ui/look/window_size.h"

namespace parlor::ui {

void Playfield::refit() const {
    if (refit_)
        refit_();
}

void Playfield::setZoom(double zoom) {
    zoom_ = zoom;
    refit();
}

bool figuresGoBeside(Size cells, QSize roomBelow, QSize roomBeside) {
    constexpr int heightOfFigures = 176;
    const auto sideIn = [cells](QSize room) {
        return std::min(room.width() / cells.width, room.height() / cells.height);
    };
    return isCompact() && roomBeside.height() >= heightOfFigures && sideIn(roomBeside) > sideIn(roomBelow);
}

} // namespace parlor::ui
