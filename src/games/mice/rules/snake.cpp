#include "games/mice/rules/snake.h"

namespace parlor::mice {
namespace {

constexpr Shape bodyShape{28 * pixel, 14 * pixel};
constexpr Shape biteShape{20 * pixel, 11 * pixel};
constexpr int crawlSpeed = 11;

bool canCrawlInto(const Level& level, Cell cell) {
    const Tile tile = tileAt(level, cell);
    return !isSolid(tile) && tile != Tile::Spike && isSolid(tileAt(level, {cell.x, cell.y + 1}));
}

void drop(Snake& snake, const Level& level) {
    snake.speedY = std::min(snake.speedY + gravity, fastestFall);
    snake.y += snake.speedY;
    if (isBlocked(level, bodyShape.at(snake.x, snake.y)))
        snake.y = tileIndex(snake.y - 1) * tileSide;
}

void patrol(Snake& snake, const Level& level) {
    snake.speedY = 0;
    const Cell here{tileIndex(snake.x), tileIndex(snake.y - 1)};
    // With one tile to live on, it would only shiver from end to end.
    if (canCrawlInto(level, here) && !canCrawlInto(level, {here.x - 1, here.y}) &&
        !canCrawlInto(level, {here.x + 1, here.y}))
        return;
    const Box next = bodyShape.at(snake.x + snake.direction * crawlSpeed, snake.y);
    const int front = tileIndex(snake.direction > 0 ? next.right - 1 : next.left);
    const bool leavingSpikes = front == here.x && tileAt(level, here) == Tile::Spike;
    if (leavingSpikes || canCrawlInto(level, {front, here.y}))
        snake.x += snake.direction * crawlSpeed;
    else
        snake.direction = -snake.direction;
}

} // namespace

Snake snakeAt(Cell spawn) {
    return {.x = boxOf(spawn).left + tileSide / 2, .y = boxOf(spawn).bottom};
}

void moveSnake(Snake& snake, const Level& level) {
    const bool gone = tileIndex(snake.y) > level.size().height + 1;
    if (gone)
        return;
    if (isBlocked(level, bodyShape.at(snake.x, snake.y + 1)))
        patrol(snake, level);
    else
        drop(snake, level);
}

Box biteOf(const Snake& snake) {
    return biteShape.at(snake.x, snake.y);
}

} // namespace parlor::mice
