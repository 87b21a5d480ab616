#pragma once

#include "games/mice/rules/events.h"
#include "games/mice/rules/inputs.h"
#include "games/mice/rules/terrain.h"

#include <optional>

namespace parlor::mice {

/// For how many ticks a jump still works after leaving a ledge, and a press is buffered before landing.
constexpr int graceAfterLedge = 6;
constexpr int jumpBufferTicks = 5;
constexpr int releasedGravity = 3 * gravity;
// A plain jump rises 120 px, so this must stay under 8 px or a ledge of four tiles comes in reach.
constexpr int ledgeForgiveness = 6 * pixel;
constexpr int ceilingForgiveness = 8 * pixel;
/// It lifts the mouse onto a ledge of eight tiles, and never nine.
constexpr int springSpeed = 38 * gravity;

/// The mouse as the physics sees it. (x, y) is the middle of its feet.
struct Body {
    int x = 0;
    int y = 0;
    int speedX = 0;
    int speedY = 0;
    int graceTicks = 0;        ///< A jump is allowed while this lasts.
    int bufferedJumpTicks = 0; ///< A press of the jump key is buffered while this lasts.
    bool jumpHeld = false;
    bool sprung = false; ///< It is rising from a spring, which no key cuts short.

    friend auto operator<=>(const Body&, const Body&) = default;
};

bool isGrounded(const Body& body, Shape shape, const Terrain& terrain);

/// One tick of running, jumping and falling. It clears the blocks that the mouse breaks.
void moveMouse(Body& body, Keys keys, const Abilities& abilities, Terrain& terrain, Events& events);

/// The body, shifted just enough to hold `shape` where it stands. Nothing if there is no room.
std::optional<Body> withRoomFor(Shape shape, Body body, const Terrain& terrain);

/// A body at rest on Start or a checkpoint, lowered if there is a ceiling right above.
Body bodyAtStart(const Level& level, Cell start);

} // namespace parlor::mice
