#include "games/bubbles/play/kind.h"

#include "games/bubbles/formats/rows.h"
#include "games/bubbles/words/verdicts.h"
#include "games/bubbles/words/words.h"

#include <cmath>
#include <utility>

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

std::optional<double> percentOfPar(const Summary& game) {
    const int par = parOf(game).value_or(0);
    return par > 0 ? std::optional(100 * static_cast<double>(std::max<std::int64_t>(game.score, 0)) /
                                   static_cast<double>(par))
                   : std::nullopt;
}

std::vector<std::string> parLines(const Record& record) {
    if (const std::string outcome = puzzleOutcome(record.summary); !outcome.empty())
        return {outcome};
    const std::optional<double> share = percentOfPar(record.summary);
    return share ? std::vector{say("{:.0f}% of par", std::floor(*share))} : std::vector<std::string>();
}

std::vector<std::string> moveTexts(const Record& record) {
    return describeMoves(dealtIn(record), record.steps, [](const Game& game, Cell /*move*/) {
        return say("score {}, with {} left", groupedNumber(game.score()), bubblesOn(game.board()));
    });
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

std::optional<int> parOf(const Summary& game) {
    const std::optional<std::int64_t> par = game.figures["par"];
    return par && std::in_range<int>(*par) ? std::optional(static_cast<int>(*par)) : std::nullopt;
}

Assessment assessmentOf(const Record& record, std::optional<Line> par, const Budget& budget) {
    Assessment assessment = assess(dealtIn(record), record.steps, std::move(par), budget);
    if (const std::optional<int> stored = parOf(record.summary))
        assessment.par = stored;
    return assessment;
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
        .measures = {{"share_of_par", say("Share of par"), percentOfPar,
                      [](double share) { return say("{:.0f}%", std::floor(share)); }, true}},
        .review =
            [](const Record& record, const Budget& budget) {
                return reviewOf(assessmentOf(record, std::nullopt, budget), Medium::Text);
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
            },
        .shareLines = parLines,
        .moveTexts = moveTexts};
}

} // namespace parlor::bubbles
