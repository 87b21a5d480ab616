#include "games/mice/view/progress.h"

#include "games/mice/formats/campaign.h"

namespace parlor::mice {
namespace {

constexpr const char* unlockedFigure = "mice.unlocked";
constexpr const char* highScoreFigure = "mice.high-score";

} // namespace

Progress storedProgress(const store::Store& store) {
    return {std::max(static_cast<int>(store.figure(unlockedFigure)), 1),
            static_cast<int>(store.figure(highScoreFigure))};
}

void raiseProgress(store::Store& store, const Progress& progress) {
    store.change({store::RaiseFigure{unlockedFigure, std::min(progress.maxUnlockedLevel, builtInCount() + 1)},
                  store::RaiseFigure{highScoreFigure, progress.highScore}});
}

int furthestLevel(const Progress& progress) {
    return std::min(progress.maxUnlockedLevel, builtInCount());
}

} // namespace parlor::mice
