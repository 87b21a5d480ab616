#include "games/mice/view/progress.h"

#include "games/mice/formats/campaign.h"

namespace parlor::mice {
namespace {

constexpr const char* unlockedKey = "mice.unlocked";
constexpr const char* highScoreRanking = "mice.high-score";

} // namespace

Progress storedProgress(const store::Store& store) {
    return {std::max(static_cast<int>(store.progress(unlockedKey)), 1),
            static_cast<int>(store.highScore(highScoreRanking))};
}

void raiseProgress(store::Store& store, const Progress& progress) {
    store.change(
        {store::RaiseProgress{unlockedKey, std::min(progress.maxUnlockedLevel, builtInCount() + 1)}});
    if (progress.highScore > store.highScore(highScoreRanking))
        store.add({.ranking = highScoreRanking, .value = progress.highScore});
}

int furthestLevel(const Progress& progress) {
    return std::min(progress.maxUnlockedLevel, builtInCount());
}

} // namespace parlor::mice
