#include "games/mice/rules/run.h"

namespace parlor::mice {
namespace {

constexpr int physicsVersion = 1;

} // namespace

GameId idOf(const Level& level) {
    return IdWriter(gameKey, physicsVersion).finish(hashOf(level));
}

std::uint64_t levelHashOf(const GameId& id) {
    return IdReader(id, gameKey, physicsVersion).finish();
}

Run::Run(Level level, Powers barred) : now_(std::move(level)) {
    now_.barred = barred;
}

Cell Run::mouseTile() const {
    const Box box = hitbox();
    return {tileIndex(mouse().x), tileIndex((box.top + box.bottom) / 2)};
}

std::optional<Refusal> Run::refusal(const Move& /*move*/) const {
    return outcome() == Outcome::Playing ? std::nullopt : std::optional(Refusal::GameOver);
}

Run::Effect Run::play(const Move& move) {
    Events events;
    for (int done = 0; done < move.ticks && outcome() == Outcome::Playing; ++done) {
        const int scoreBefore = score().total();
        now_.tick(move.keys, events);
        if (score().total() != scoreBefore)
            events.push_back({EventKind::ScoreChanged});
    }
    return events;
}

} // namespace parlor::mice
