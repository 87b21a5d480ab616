#pragma once

#include "games/mice/formats/pack.h"
#include "games/mice/rules/run.h"
#include "store/store.h"

namespace parlor::mice {

/// Times all the levels of a pack or of the campaign in their order, every failed try included.
class Speedrun {
public:
    Speedrun(store::Store& store, const Pack& pack);

    /// Call when a run of the player's begins, and after each of its ticks. False once they have left for
    /// another level.
    bool begin(const Run& run);
    void tick(const Run& run, bool assisted);

    int ticks() const { return ticks_; }
    int beaten() const { return beaten_; }
    int count() const { return static_cast<int>(levels_.size()); }
    bool finished() const { return beaten_ == count(); }
    bool assisted() const { return assisted_; }
    /// From before this one.
    std::optional<int> bestTicks() const { return best_; }
    bool isRecord() const { return finished() && !assisted_ && ticks_ < best_.value_or(INT32_MAX); }

private:
    store::Store& store_;
    std::string ranking_;
    std::vector<std::uint64_t> levels_;
    std::optional<int> best_;
    int beaten_ = 0;
    int ticks_ = 0;
    bool assisted_ = false;
    /// False while the last level that was beaten is played again.
    bool counts_ = false;
};

/// The same levels in the same order have the same best, whatever their titles.
std::optional<int> bestSpeedrunOf(const store::Store& store, const Pack& pack);

} // namespace parlor::mice
