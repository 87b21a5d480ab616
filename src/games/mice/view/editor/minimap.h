#pragma once

#include "games/mice/view/editor/canvas.h"

namespace parlor::mice {

/// The whole level with the canvas's part framed. A press or a drag moves that part. It hides while the
/// canvas shows all.
class Minimap : public QWidget {
public:
    explicit Minimap(Canvas& canvas);

    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF mapRect() const;

    Canvas& canvas_;
};

} // namespace parlor::mice
