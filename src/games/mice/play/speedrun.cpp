#include "games/mice/play/speedrun.h"

#include <fmt/core.h>

#include <bit>

namespace parlor::mice {
namespace {

std::string rankingOf(const Pack& pack) {
    std::uint64_t hash = 0;
    for (const Design& level : pack.levels)
        hash = (std::rotl(hash, 23) + hashOf(level.tiles)) * 0x9E3779B97F4A7C15U;
    return fmt::format("mice.speedrun.{:016x}", hash);
}

} // namespace

std::optional<int> bestSpeedrunOf(const store::Store& store, const Pack& pack) {
    const std::vector<store::Entry> best = store.best(rankingOf(pack), 1);
    return best.empty() ? std::nullopt : std::optional(static_cast<int>(best.front().value));
}

Speedrun::Speedrun(store::Store& store, const Pack& pack)
    : store_(store), ranking_(rankingOf(pack)), best_(bestSpeedrunOf(store, pack)) {
    for (const Design& level : pack.levels)
        levels_.push_back(hashOf(level.tiles));
}

bool Speedrun::begin(const Run& run) {
    if (finished())
        return false;
    const std::uint64_t hash = hashOf(run.level());
    counts_ = hash == levels_[beaten_] && !run.started();
    return counts_ || (beaten_ > 0 && hash == levels_[beaten_ - 1]);
}

void Speedrun::tick(const Run& run, bool assisted) {
    if (!counts_)
        return;
    ++ticks_;
    assisted_ = assisted_ || assisted;
    if (run.outcome() != Outcome::Won)
        return;
    counts_ = false;
    ++beaten_;
    if (isRecord())
        store_.add({.ranking = ranking_, .value = ticks_});
}

} // namespace parlor::mice
