#include "games/mice/play/kind.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/formats/pack.h"
#include "games/mice/words/verdicts.h"
#include "games/mice/words/words.h"

namespace parlor::mice {
namespace {

Summary judge(const Record& record) {
    std::int64_t ticks = 0;
    for (const Step& step : record.steps) {
        const Input input = parseInput(step.text);
        ticks += input.ticks;
        if (input.keys.guarded && !record.assisted)
            throw InputError(say("It takes no damage, but is not marked as assisted."));
    }
    if (ticks > longestInputs)
        throw InputError(say("The inputs pass the limit of {} ticks.", groupedNumber(longestInputs)));
    const auto session = Session<Run>::replay(Run(levelOf(record)), record.steps);
    if (session.game().playedTime() != record.time)
        throw InputError(say("The times of its moves do not fit together."));
    return summaryOf(session);
}

Fit fitOf(const RawFile& file) {
    const std::optional<TextFile> text = asText(file);
    if (!text)
        return Fit::No;
    const std::string name = lowerCase(file.name);
    if (isPack(*text) || isMostlyTileCodes(*text) || isTiledMap(*text) || readsAsCsv(*text) ||
        name.ends_with(".tmx") || name.ends_with(".tmj"))
        return Fit::Certain;
    // No board of bubbles is as wide as a screen of tiles.
    if (std::string_view rest = text->text; isTiledCsv(*text))
        return std::ranges::count(takeLine(rest), ',') + 1 >= screenSize.width ? Fit::Certain : Fit::Flawed;
    return name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".json") ? Fit::Flawed
                                                                                       : Fit::No;
}

std::vector<std::string> moveTexts(const Record& record) {
    return describeMoves(Run(levelOf(record)), record.steps, [](const Run& run, const Input& /*move*/) {
        return say("on to column {}, row {}", run.mouseTile().x + 1, run.mouseTile().y + 1);
    });
}

GameId levelOfDay(Day day) {
    // Later levels must not join, or past days would change. Hard ones take turns with easy ones.
    constexpr std::array rotation{1, 6, 11, 4, 9, 2, 7, 12, 5, 10, 3, 8};
    constexpr std::ptrdiff_t count = std::ssize(rotation);
    return idOf(builtInLevel(rotation.at((day.time_since_epoch().count() % count + count) % count)));
}

} // namespace

Level levelOf(const Record& record) {
    Level level = readLevelCsv({say("The replay's level"), record.level}).level;
    if (hashOf(level) != levelHashOf(GameId::parse(record.id)))
        throw InputError(say("The level is not the one that the game ID names."));
    return level;
}

Summary summaryOf(const Session<Run>& session) {
    const std::optional<int> number = builtInNumberOf(hashOf(session.game().level()));
    return {session.outcome(), number ? std::to_string(*number) : session.id().text(),
            session.game().score().total()};
}

GameKind kind() {
    return {
        .key = std::string(gameKey),
        .title = title(),
        .scoreText = groupedNumber,
        .variantName =
            [](const std::string& variant) {
                const int number = parseInt(variant).value_or(0);
                return number >= 1 && number <= builtInCount()
                           ? builtInTitle(number)
                           : say("Own level {}", variant.substr(std::min<std::size_t>(5, variant.size()), 4));
            },
        .judge = judge,
        .review =
            [](const Record& record, const Budget& budget) {
                return reviewOf(record, judgeRun(levelOf(record), record.steps, budget));
            },
        .daily = {say("Time trial"), levelOfDay, [](Milliseconds time) { return clockText(ticksIn(time)); }},
        .fit = fitOf,
        .moveTexts = moveTexts};
}

} // namespace parlor::mice
