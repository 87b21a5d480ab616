#pragma once

#include "games/mice/rules/geometry.h"

namespace parlor::mice {

/// (x, y) is the middle of its belly.
struct Snake {
    int x = 0;
    int y = 0;
    int speedY = 0;
    int direction = 1;

    friend bool operator==(const Snake&, const Snake&) = default;
};

Snake snakeAt(Cell spawn);

/// One tick of dropping or patrolling.
void moveSnake(Snake& snake, const Level& level);

/// The part that hurts, which is smaller than its picture.
Box biteOf(const Snake& snake);

} // namespace parlor::mice
