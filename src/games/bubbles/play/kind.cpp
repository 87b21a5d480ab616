#include "games/bubbles/play/kind.h"

#include "games/bubbles/formats/rows.h"
#include "games/bubbles/words/verdicts.h"
#include "games/bubbles/words/words.h"

namespace parlor::bubbles {
namespace {

constexpr const char* fileVariant = "file";

std::string variantName(const std::string& variant) {
    if (variant == puzzleVariant)
        return say("Puzzles");
    if (variant == fileVariant)
        return say("Boards from files");
    const std::vector<int> numbers = numbersIn(variant, 3);
    std::string name = say("{}×{}, {} colours", numbers[0], numbers[1], numbers[2]);
    if (variant.find(".samegame") != std::string::npos)
        name = say("{}, samegame", name);
    return variant.ends_with(".clearable") ? say("{}, clearable", name) : name;
}

std::string puzzleOutcome(const Summary& summary) {
    const std::optional<std::int64_t> solved = summary.figures["solved"];
    if (!solved)
        return {};
    return *solved == 1 ? say("Solved") : say("Not solved");
}

std::string puzzleName(const Record& record) {
    try {
        const std::optional<Goal> goal =
            record.summary.variant == puzzleVariant ? dealOf(GameId::parse(record.id)).goal : std::nullopt;
        return goal ? say("Puzzle {}", goal->number) : std::string();
    } catch (const InputError&) {
        return {}; // A list must go on past a damaged game.
    }
}

Game dealtIn(const Record& record) {
    return Game::fromId(GameId::parse(record.id));
}

} // namespace

std::string variantOf(const Settings& settings) {
    return fmt::format("{}x{}x{}.{}{}", settings.size.width, settings.size.height, settings.colours,
                       settings.scoring == Scoring::Classic ? "classic" : "samegame",
                       settings.clearable ? ".clearable" : "");
}

Summary summaryOf(const Session<Game>& session) {
    const Deal& deal = session.game().deal();
    Summary summary{session.outcome(),
                    deal.goal ? puzzleVariant : (deal.given ? fileVariant : variantOf(deal.settings)),
                    session.game().score()};
    if (deal.goal && session.over())
        summary.figures.add("solved", session.game().solved() ? 1 : 0);
    return summary;
}

GameKind kind() {
    return {
        .key = std::string(gameKey),
        .title = title(),
        .canBeWon = false,
        .scoreText = groupedNumber,
        .variantName = variantName,
        .judge =
            [](const Record& record) {
                return summaryOf(Session<Game>::replay(dealtIn(record), record.steps));
            },
        .review =
            [](const Record& record, const Budget& budget) {
                return reviewOf(assess(dealtIn(record), record.steps, std::nullopt, budget), Medium::Text);
            },
        .daily = {say("Chase par"),
                  [](Day day) {
                      return idOf(Deal{{{11, 12}, 5, Scoring::Classic}, seedsOf(day, gameKey).nextSeed()});
                  }},
        .outcomeName = puzzleOutcome,
        .dealName = puzzleName,
        .fit =
            [](const RawFile& file) {
                const std::optional<TextFile> text = asText(file);
                return text ? fitOf(*text) : Fit::No;
            }};
}

} // namespace parlor::bubbles
