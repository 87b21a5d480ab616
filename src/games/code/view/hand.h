#pragma once

#include "ui/look/paint.h"

#include <QWidget>

namespace parlor::code {

/// Carries a peg under the pointer, from any widget that it watches.
class Hand : public QWidget {
public:
    struct Grip {
        ui::Drawing peg;
        int side = 0;
        /// Gets a point on the screen.
        std::function<void(QPointF)> drop;
    };
    /// What lies at a point of the widget.
    using Picker = std::function<std::optional<Grip>(QPointF)>;

    explicit Hand(QWidget* parent);

    void watch(QWidget* source, Picker picker);

protected:
    bool eventFilter(QObject* source, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::map<QObject*, Picker> pickers_;
    std::optional<Grip> grip_;
    QPointF pressedAt_;
};

} // namespace parlor::code
