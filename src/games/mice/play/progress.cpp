#include "games/mice/play/progress.h"

#include "games/mice/formats/campaign.h"

namespace parlor::mice {
namespace {

constexpr const char* unlockedKey = "mice.unlocked";
constexpr const char* beatenKey = "mice.beaten.";
constexpr const char* highScoreRanking = "mice.high-score";

} // namespace

Progress storedProgress(const store::Store& store) {
    return {std::max(static_cast<int>(store.progress(unlockedKey)), 1),
            static_cast<int>(store.highScore(highScoreRanking))};
}

store::Change unlockUpTo(int level) {
    return store::RaiseProgress{unlockedKey, std::min(level, builtInCount() + 1)};
}

std::optional<store::Entry> newHighScore(const store::Store& store, int score) {
    if (score <= store.highScore(highScoreRanking))
        return std::nullopt;
    return store::Entry{.ranking = highScoreRanking, .value = score};
}

void raiseProgress(store::Store& store, const Progress& progress) {
    store.change({unlockUpTo(progress.maxUnlockedLevel)});
    if (const std::optional<store::Entry> entry = newHighScore(store, progress.highScore))
        store.add(*entry);
}

store::Change markBeaten(const Level& level) {
    return store::RaiseProgress{beatenKey + idOf(level).text(), 1};
}

bool isBeaten(const store::Store& store, const Level& level) {
    return store.progress(beatenKey + idOf(level).text()) > 0;
}

int furthestLevel(const Progress& progress) {
    return std::min(progress.maxUnlockedLevel, builtInCount());
}

} // namespace parlor::mice
