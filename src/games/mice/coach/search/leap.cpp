#include "games/mice/coach/search/leap.h"

namespace parlor::mice {

Keys Leap::keysAt(int tick, Keys run) const {
    run.jump = tick >= runUp;
    return tick < 2 * hesitations && tick % 2 == 0 ? Keys() : run;
}

std::optional<Leap> leapFrom(const Vitals& vitals, const Terrain& terrain, int withinTicks) {
    const Abilities& abilities = abilitiesWith(vitals.powers());
    Body mouse = vitals.mouse;
    if (std::abs(mouse.speedX) != abilities.runSpeed)
        return std::nullopt;
    // One hesitation sets the mouse back by one such step.
    const int step = mouse.speedX > 0 ? abilities.acceleration : -abilities.acceleration;
    const int stepsInATick = abilities.runSpeed / abilities.acceleration;
    int steps = 0;
    for (mouse.x += step; isGrounded(mouse, abilities.shape, terrain); mouse.x += step)
        if (++steps > withinTicks * stepsInATick || terrain.blocks(abilities.shape.at(mouse.x, mouse.y)))
            return std::nullopt;
    int hesitations = (stepsInATick - steps % stepsInATick) % stepsInATick;
    hesitations = 2 * hesitations * stepsInATick <= steps + hesitations ? hesitations : 0;
    return Leap{static_cast<std::uint8_t>(hesitations),
                static_cast<std::uint8_t>((steps + hesitations) / stepsInATick + graceAfterLedge)};
}

} // namespace parlor::mice
