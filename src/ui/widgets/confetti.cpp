#include "ui/widgets/confetti.h"

#include "core/random.h"
#include "ui/look/paint.h"
#include "ui/look/style.h"

#include <cmath>

namespace parlor::ui {
namespace {

constexpr double durationMs = 2000;
constexpr int scraps = 110;

} // namespace

Confetti::Confetti(QWidget* parent, const Clock& clock)
    : QWidget(parent), animation_(clock, [this] {
          setVisible(animation_.running());
          update();
      }) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Confetti::burst() {
    animation_.start(durationMs);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    const double seconds = animation_.elapsedMs() / 1000;
    const double thrown = 1 - std::exp(-3.2 * seconds);
    QPainter painter(this);
    painter.setOpacity(1 - animation_.progress(durationMs * 0.65, durationMs));

    Random random(1);
    const auto share = [&] { return random.below(1000) / 1000.0; };
    for (int index = 0; index < scraps; ++index) {
        const double across = (0.04 + 0.5 * share()) * thrown;
        const double up = (0.35 + 0.8 * share()) * thrown - 0.17 * seconds * seconds;
        const double spin = share() * 6 + seconds * (3 + 5 * share());
        const double side = height() * (0.009 + 0.007 * share());
        painter.save();
        painter.translate(width() * (index % 2 == 0 ? across : 1 - across), height() * (1 - up));
        painter.rotate(spin * 50);
        painter.scale(1, 0.25 + 0.75 * std::abs(std::sin(spin)));
        fillRounded(painter, {-side, -side * 0.6, 2 * side, 1.2 * side}, side * 0.25,
                    look.pieces.at(index % 8));
        painter.restore();
    }
}

} // namespace parlor::ui
