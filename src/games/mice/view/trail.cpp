#include "games/mice/view/trail.h"

#include "ui/look/paint.h"

namespace parlor::mice {

MouseSprite figureOf(const Run& run, int facing, int idleFrame) {
    const Abilities& abilities = run.abilities();
    MouseSprite figure{.frame = idleFrame % poseFrames,
                       .facing = facing,
                       .build = abilities.breaksBlocks ? Build::Grown : Build::Usual};
    if (abilities.shape.height < uprightShape.height)
        figure.build = Build::Small;
    if (!run.grounded()) {
        figure.pose = run.mouse().speedY < 0 ? Pose::Jump : Pose::Fall;
        figure.frame = 0;
    } else if (run.mouse().speedX != 0) {
        figure.pose = Pose::Run;
        figure.frame = run.ticks() * abilities.runSpeed / (8 * pixel) % poseFrames;
    }
    return figure;
}

Trail trailOf(Run run, std::span<const Input> inputs, int mostTicks) {
    Trail trail;
    int facing = 1;
    const auto note = [&] {
        if (run.mouse().speedX != 0)
            facing = run.mouse().speedX > 0 ? 1 : -1;
        trail.push_back({QPointF(run.mouse().x, run.mouse().y) / tileSide, figureOf(run, facing, 0)});
    };
    note();
    for (const Input& input : inputs) {
        for (int tick = 0;
             tick < input.ticks && run.outcome() == Outcome::Playing && std::ssize(trail) <= mostTicks;
             ++tick) {
            run.play({input.keys});
            note();
        }
    }
    return trail;
}

void paintPath(QPainter& painter, const Trail& trail, int side, const QColor& colour, const ui::Look& look) {
    const double tilesBetweenDots = std::max(0.55, 7.0 / side);
    const QRectF seen = ui::inset(painter.clipBoundingRect(), -std::max(side, 4));
    QPointF last(-9, -9);
    for (const Footprint& print : trail) {
        if (QLineF(last, print.place).length() < tilesBetweenDots)
            continue;
        last = print.place;
        if (const QPointF centre = (print.place - QPointF(0, 0.3)) * side; seen.contains(centre)) {
            ui::fillCircle(painter, centre, std::max(side * 0.14, 2.8), ui::faded(look.shade, 0.8));
            ui::fillCircle(painter, centre, std::max(side * 0.1, 1.9), colour);
        }
    }
}

} // namespace parlor::mice
