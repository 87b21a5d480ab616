#include "games/mice/rules/movement.h"

namespace parlor::mice {
namespace {

/// Every speed is under one tile a tick, so a step can only enter the next column or row.
class Stepper {
public:
    Stepper(Body& body, const Abilities& abilities, Terrain& terrain, Events& events)
        : body_(body), abilities_(abilities), terrain_(terrain), events_(events) {}

    void step(Keys keys) {
        const bool grounded = isGrounded(body_, abilities_.shape, terrain_);
        const int direction = (keys.right ? 1 : 0) - (keys.left ? 1 : 0);
        body_.speedX += std::clamp(direction * abilities_.runSpeed - body_.speedX, -abilities_.acceleration,
                                   abilities_.acceleration);
        considerJump(keys.jump, grounded);
        if (grounded)
            considerSpring();
        if (keys.down && grounded && abilities_.breaksBlocks)
            dig();
        const bool cutShort = body_.speedY < 0 && !keys.jump && !body_.sprung;
        body_.speedY = std::min(body_.speedY + (cutShort ? releasedGravity : gravity), fastestFall);

        moveSideways();
        if (body_.speedY < 0)
            rise();
        else
            fall(keys.down);
        body_.sprung = body_.sprung && body_.speedY < 0;
        if (!grounded && body_.speedY == 0 && isGrounded(body_, abilities_.shape, terrain_))
            events_.push_back({EventKind::Landed});
    }

private:
    Box box() const { return abilities_.shape.at(body_.x, body_.y); }
    bool isFree(int dx, int dy) const { return !terrain_.blocks(box().moved(dx, dy)); }

    void considerJump(bool held, bool grounded) {
        body_.graceTicks = grounded ? graceAfterLedge + 1 : std::max(body_.graceTicks - 1, 0);
        body_.bufferedJumpTicks =
            held && !body_.jumpHeld ? jumpBufferTicks + 1 : std::max(body_.bufferedJumpTicks - 1, 0);
        body_.jumpHeld = held;
        if (body_.graceTicks == 0 || body_.bufferedJumpTicks == 0)
            return;
        body_.speedY = -abilities_.launchSpeed;
        body_.graceTicks = 0;
        body_.bufferedJumpTicks = 0;
        events_.push_back({EventKind::Jumped});
    }

    void considerSpring() {
        if (const std::optional<Cell> spring = terrain_.under(box(), Tile::Spring)) {
            body_.speedY = -springSpeed;
            body_.graceTicks = 0;
            body_.sprung = true;
            events_.push_back({EventKind::Sprung, *spring});
        }
    }

    void breakBlock(Cell cell) {
        if (terrain_.at(cell) != Tile::Destructible)
            return;
        terrain_.set(cell, Tile::Empty);
        events_.push_back({EventKind::BlockBroken, cell});
    }

    void breakBlocksAt(int dx, int dy) {
        if (abilities_.breaksBlocks && !isFree(dx, dy))
            forEachTileIn(box().moved(dx, dy), [this](Cell cell) { breakBlock(cell); });
    }

    /// Breaks the block that the mouse stands on, and moves the mouse over the hole.
    void dig() {
        const Cell below{tileIndex(body_.x), tileIndex(body_.y)};
        if (terrain_.at(below) == Tile::Destructible) {
            const int half = abilities_.shape.width / 2;
            body_.x = std::clamp(body_.x, boxOf(below).left + half, boxOf(below).right - half);
            breakBlock(below);
        } else if (!isSolid(terrain_.at(below))) {
            breakBlocksAt(0, 1);
        }
    }

    void moveSideways() {
        const int dx = body_.speedX;
        breakBlocksAt(dx, 0);
        if (isFree(dx, 0)) {
            body_.x += dx;
            return;
        }
        // Lift the mouse onto a ledge that it barely missed, but not just after it walked off one, or it
        // would skip over a shaft instead of dropping down it.
        const int sunk = body_.y - tileIndex(body_.y) * tileSide;
        if (body_.graceTicks == 0 && body_.speedY >= 0 && sunk <= ledgeForgiveness && isFree(dx, -sunk)) {
            body_.x += dx;
            body_.y -= sunk;
            return;
        }
        const Box from = box();
        body_.x += dx > 0 ? tileIndex(from.right + dx - 1) * tileSide - from.right
                          : (tileIndex(from.left + dx) + 1) * tileSide - from.left;
        body_.speedX = 0;
    }

    void rise() {
        const int dy = body_.speedY;
        breakBlocksAt(0, dy);
        const Box from = box();
        const int pastLeftCorner = (tileIndex(from.left) + 1) * tileSide - from.left;
        const int pastRightCorner = tileIndex(from.right - 1) * tileSide - from.right;
        for (const int dx : {0, pastLeftCorner, pastRightCorner}) {
            if (std::abs(dx) <= ceilingForgiveness && isFree(dx, dy)) {
                body_.x += dx;
                body_.y += dy;
                return;
            }
        }
        body_.y += (tileIndex(from.top + dy) + 1) * tileSide - from.top;
        body_.speedY = 0;
    }

    void fall(bool throughLedges) {
        const int dy = body_.speedY;
        if (const int toEdge = (tileIndex(body_.y - 1) + 1) * tileSide - body_.y;
            toEdge <= dy && !throughLedges && terrain_.under(box().moved(0, toEdge), Tile::Ledge)) {
            body_.y += toEdge;
            body_.speedY = 0;
            return;
        }
        const bool lands = !isFree(0, dy);
        body_.y = lands ? tileIndex(body_.y + dy - 1) * tileSide : body_.y + dy;
        if (lands || !isFree(0, 1))
            body_.speedY = 0;
    }

    Body& body_;
    const Abilities& abilities_;
    Terrain& terrain_;
    Events& events_;
};

} // namespace

bool isGrounded(const Body& body, Shape shape, const Terrain& terrain) {
    return body.speedY >= 0 && (terrain.blocks(shape.at(body.x, body.y + 1)) ||
                                terrain.under(shape.at(body.x, body.y), Tile::Ledge));
}

void moveMouse(Body& body, Keys keys, const Abilities& abilities, Terrain& terrain, Events& events) {
    Stepper(body, abilities, terrain, events).step(keys);
}

std::optional<Body> withRoomFor(Shape shape, Body body, const Terrain& terrain) {
    const Box column = boxOf({tileIndex(body.x), 0});
    for (const int x :
         {body.x, std::clamp(body.x, column.left + shape.width / 2, column.right - shape.width / 2)}) {
        body.x = x;
        if (!terrain.blocks(shape.at(body.x, body.y)))
            return body;
    }
    return std::nullopt;
}

Body bodyAtStart(const Level& level, Cell start) {
    const Box tile = boxOf(start);
    const bool lowCeiling = isSolid(tileAt(level, {start.x, start.y - 1}));
    const bool floor = isSolid(tileAt(level, {start.x, start.y + 1}));
    return {.x = tile.left + tileSide / 2,
            .y = lowCeiling && !floor ? tile.top + uprightShape.height : tile.bottom};
}

} // namespace parlor::mice
