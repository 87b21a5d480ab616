#include "games/bubbles/play/progress.h"

#include "games/bubbles/play/kind.h"

namespace parlor::bubbles {
namespace {

const store::Setting<int> widthSetting{"bubbles.width", Settings().size.width, smallestChosenSide,
                                       largestSide};
const store::Setting<int> heightSetting{"bubbles.height", Settings().size.height, smallestChosenSide,
                                        largestSide};
const store::Setting<int> coloursSetting{"bubbles.colours", Settings().colours, fewestChosenColours,
                                         mostColours};
const store::Setting<bool> sameGameSetting{"bubbles.samegame"};
const store::Setting<bool> clearableSetting{"bubbles.clearable"};

} // namespace

Settings storedSettings(const store::Store& store) {
    return {{store.get(widthSetting), store.get(heightSetting)},
            store.get(coloursSetting),
            store.get(sameGameSetting) ? Scoring::SameGame : Scoring::Classic,
            store.get(clearableSetting)};
}

void storeSettings(store::Store& store, const Settings& settings) {
    store.change({widthSetting.to(settings.size.width), heightSetting.to(settings.size.height),
                  coloursSetting.to(settings.colours),
                  sameGameSetting.to(settings.scoring == Scoring::SameGame),
                  clearableSetting.to(settings.clearable)});
}

std::string rankingOf(const Settings& settings) {
    return "bubbles.high-score." + variantOf(settings);
}

std::string highScoreText(const store::Store& store, const Settings& settings) {
    const std::int64_t best = store.highScore(rankingOf(settings));
    if (const std::string name = kind().variantName(variantOf(settings)); settings != Settings())
        return best > 0 ? say("High score on {}: {}", name, groupedNumber(best))
                        : say("No high score yet on {}", name);
    return best > 0 ? say("High score: {}", groupedNumber(best)) : say("No high score yet");
}

} // namespace parlor::bubbles
