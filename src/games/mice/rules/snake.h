#pragma once

#include "games/mice/rules/terrain.h"

#include <span>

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
void moveSnakes(std::span<Snake> snakes, const Terrain& terrain);

/// The part that hurts, which is smaller than its picture.
inline Box biteOf(const Snake& snake) {
    return Shape{20 * pixel, 11 * pixel}.at(snake.x, snake.y);
}

} // namespace parlor::mice
