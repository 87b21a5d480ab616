#include "games/mice/rules/snake.h"

#include <utility>

namespace parlor::mice {
namespace {

constexpr Shape bodyShape{28 * pixel, 14 * pixel};

constexpr int crawlSpeed = 11;

void drop(Snake& snake, const Terrain& terrain) {
    snake.speedY = std::min(snake.speedY + gravity, fastestFall);
    const int before = std::exchange(snake.y, snake.y + snake.speedY);
    const int edge = tileIndex(snake.y - 1) * tileSide;
    if (terrain.blocks(bodyShape.at(snake.x, snake.y)) ||
        (before <= edge && terrain.at({snake.x / tileSide, edge / tileSide}) == Tile::Ledge))
        snake.y = edge;
}

void patrol(Snake& snake, Cell here, const Terrain& terrain) {
    snake.speedY = 0;
    // The usual case: this tile and the next are both clear, so no exact check is needed.
    if (terrain.isCrawlable({here.x + snake.direction, here.y}) && terrain.isCrawlable(here)) {
        snake.x += snake.direction * crawlSpeed;
        return;
    }
    // A snake confined to one tile stays still, since it would only jitter.
    if (terrain.isCrawlable(here) && !terrain.isCrawlable({here.x - snake.direction, here.y}))
        return;
    const Box next = bodyShape.at(snake.x + snake.direction * crawlSpeed, snake.y);
    const int front = tileIndex(snake.direction > 0 ? next.right - 1 : next.left);
    const bool leavingSpikes = front == here.x && terrain.at(here) == Tile::Spike;
    if (leavingSpikes || terrain.isCrawlable({front, here.y}))
        snake.x += snake.direction * crawlSpeed;
    else
        snake.direction = -snake.direction;
}

} // namespace

Snake snakeAt(Cell spawn) {
    return {.x = boxOf(spawn).left + tileSide / 2, .y = boxOf(spawn).bottom};
}

void moveSnakes(std::span<Snake> snakes, const Terrain& terrain) {
    const int goneAt = (terrain.tiles().size().height + 2) * tileSide;
    for (Snake& snake : snakes) {
        if (snake.y >= goneAt)
            continue;
        const Cell here{snake.x / tileSide, (snake.y - 1) / tileSide};
        const bool onItsFloor = snake.y == boxOf(here).bottom && terrain.isCrawlable(here);
        if (onItsFloor || terrain.blocks(bodyShape.at(snake.x, snake.y + 1)))
            patrol(snake, here, terrain);
        else
            drop(snake, terrain);
    }
}

} // namespace parlor::mice
