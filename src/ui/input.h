#pragma once

#include "core/grid.h"

#include <QKeyEvent>

#include <optional>
#include <vector>

namespace parlor::ui {

/// Return or the number pad's Enter, and not a repeat from holding it.
bool isEnter(const QKeyEvent& event);

/// The event's key, or under a layout such as Russian the Latin letter in its place.
int latinKeyOf(const QKeyEvent& event);

/// A board's keyboard cursor. It shows from the first key until the pointer is used.
class BoardCursor {
public:
    Cell cell() const { return cell_; }
    bool visible() const { return visible_; }

    void show() { visible_ = true; }
    void hideAt(Cell cell);
    void showAt(Cell cell);
    /// It shows when Tab brings the focus.
    void follow(const QFocusEvent& event);
    /// The one after the cursor's, round and round.
    std::optional<Cell> nextAmong(const std::vector<Cell>& cells) const;
    /// Follows the arrows, Home and End, and stays on the board. False for any other key.
    bool steer(const QKeyEvent& event, Size board);
    void move(int across, int down, Size board);

private:
    Cell cell_;
    bool visible_ = false;
};

} // namespace parlor::ui
