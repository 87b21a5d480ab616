#include "games/bubbles/view/standing.h"

#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/words/kind.h"

namespace parlor::bubbles {
namespace {

constexpr const char* widthSetting = "bubbles.width";
constexpr const char* heightSetting = "bubbles.height";
constexpr const char* coloursSetting = "bubbles.colours";
constexpr const char* sameGameSetting = "bubbles.samegame";
constexpr const char* clearableSetting = "bubbles.clearable";

std::string puzzleFigure(int puzzle) {
    return "bubbles.puzzle." + std::to_string(puzzle);
}

} // namespace

Settings storedSettings(const store::Store& store) {
    const Settings usual;
    return {{store.number(widthSetting, usual.size.width, smallestChosenSide, largestSide),
             store.number(heightSetting, usual.size.height, smallestChosenSide, largestSide)},
            store.number(coloursSetting, usual.colours, fewestChosenColours, mostColours),
            store.flag(sameGameSetting, false) ? Scoring::SameGame : Scoring::Classic,
            store.flag(clearableSetting, false)};
}

void storeSettings(store::Store& store, const Settings& settings) {
    store.change({store::SetSetting{widthSetting, std::to_string(settings.size.width)},
                  store::SetSetting{heightSetting, std::to_string(settings.size.height)},
                  store::SetSetting{coloursSetting, std::to_string(settings.colours)},
                  store::SetSetting{sameGameSetting, settings.scoring == Scoring::SameGame ? "1" : "0"},
                  store::SetSetting{clearableSetting, settings.clearable ? "1" : "0"}});
}

std::string highScoreFigure(const Settings& settings) {
    return "bubbles.high-score." + variantOf(settings);
}

std::string highScoreText(const store::Store& store, const Settings& settings) {
    const std::int64_t best = store.figure(highScoreFigure(settings));
    return best > 0 ? say("High score: {}", groupedNumber(best)) : say("No high score yet");
}

bool isSolved(const store::Store& store, int puzzle) {
    return store.figure(puzzleFigure(puzzle)) > 0;
}

void storeSolved(store::Store& store, int puzzle) {
    store.change({store::RaiseFigure{puzzleFigure(puzzle), 1}});
}

int solvedCount(const store::Store& store) {
    int count = 0;
    for (int puzzle = 1; puzzle <= puzzleCount; ++puzzle)
        count += isSolved(store, puzzle) ? 1 : 0;
    return count;
}

int puzzleAfter(const store::Store& store, int puzzle) {
    for (int ahead = 0; ahead < puzzleCount; ++ahead)
        if (const int number = (puzzle + ahead) % puzzleCount + 1; !isSolved(store, number))
            return number;
    return puzzle % puzzleCount + 1;
}

} // namespace parlor::bubbles
