#pragma once

#include <QAccessible>
#include <QWidget>

#include <functional>

namespace parlor::ui {

/// Shows a screen reader the cells or rows that a board paints, as the board's children.
class SpokenBoard : public QObject {
public:
    struct Parts {
        QAccessible::Role role = QAccessible::Cell;
        std::function<int()> count;
        /// The one at the keyboard's cursor.
        std::function<int()> current;
        std::function<QString(int)> name;
        std::function<QString(int)> description;
        /// In the board.
        std::function<QRectF(int)> rect;
        /// Puts the cursor there.
        std::function<void(int)> visit;
    };

    /// Call from the board's constructor, before it has a name.
    SpokenBoard(QWidget* board, Parts parts);
    ~SpokenBoard() override;
    SpokenBoard(const SpokenBoard&) = delete;
    SpokenBoard& operator=(const SpokenBoard&) = delete;

    /// Call when the cursor has moved.
    void follow() const;
    /// Call when names may have changed.
    void refresh() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Whole;
    class Part;

    Whole* whole_;
    QAccessible::Id id_;
};

} // namespace parlor::ui
