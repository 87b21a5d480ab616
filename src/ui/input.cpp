#include "ui/input.h"

#include "ui/system/platform.h"

namespace parlor::ui {

bool isEnter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

int latinKeyOf(const QKeyEvent& event) {
    const auto key = static_cast<char32_t>(event.key());
    const bool isOtherScript = key <= QChar::LastValidCodePoint && QChar::script(key) > QChar::Script_Latin;
    return isOtherScript ? keyByPosition(event) : event.key();
}

void BoardCursor::hideAt(Cell cell) {
    cell_ = cell;
    visible_ = false;
}

void BoardCursor::showAt(Cell cell) {
    cell_ = cell;
    visible_ = true;
}

void BoardCursor::follow(const QFocusEvent& event) {
    visible_ = visible_ || event.reason() == Qt::TabFocusReason || event.reason() == Qt::BacktabFocusReason;
}

std::optional<Cell> BoardCursor::nextAmong(const std::vector<Cell>& cells) const {
    if (cells.empty())
        return std::nullopt;
    const auto here = std::ranges::find(cells, cell_);
    return cells.end() - here > 1 ? *(here + 1) : cells.front();
}

void BoardCursor::move(int across, int down, Size board) {
    cell_ = board.clamp({cell_.x + across, cell_.y + down});
    visible_ = true;
}

bool BoardCursor::steer(const QKeyEvent& event, Size board) {
    Cell next = cell_;
    switch (event.key()) {
    case Qt::Key_Left: --next.x; break;
    case Qt::Key_Right: ++next.x; break;
    case Qt::Key_Up: --next.y; break;
    case Qt::Key_Down: ++next.y; break;
    case Qt::Key_Home: next.x = 0; break;
    case Qt::Key_End: next.x = board.width; break;
    default: return false;
    }
    cell_ = board.clamp(next);
    visible_ = true;
    return true;
}

} // namespace parlor::ui
