#pragma once

#include "ui/animation.h"

#include <QWidget>

namespace parlor::ui {

/// Paper that bursts from the bottom corners over whatever lies beneath. It takes no input.
class Confetti : public QWidget {
public:
    Confetti(QWidget* parent, const Clock& clock);

    void burst();
    void stop() { animation_.finish(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Animation animation_;
};

} // namespace parlor::ui
