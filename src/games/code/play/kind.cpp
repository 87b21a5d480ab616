#include "games/code/play/kind.h"

#include "games/code/coach/puzzles.h"
#include "games/code/words/verdicts.h"
#include "games/code/words/words.h"

namespace parlor::code {
namespace {

std::string puzzleName(const Record& record) {
    const std::optional<int> number = puzzleNumberOf(record.id);
    return number ? say("Puzzle {}", *number) : std::string();
}

std::vector<std::string> signLines(const Record& record) {
    const Game game = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps).game();
    std::vector<std::string> lines;
    for (const Row& row : std::span(game.rows()).subspan(game.givenCount()))
        lines.push_back(spacedSigns(row.answer, game.settings().length));
    return lines;
}

std::vector<std::string> moveTexts(const Record& record) {
    return describeMoves(
        Game::fromId(GameId::parse(record.id)), record.steps, [](const Game& game, const Game::Move& move) {
            return move.givesUp ? say("Given up")
                                : game.moveText(move) + "  " +
                                      spacedSigns(game.rows().back().answer, game.settings().length);
        });
}

} // namespace

std::string variantOf(const Settings& settings) {
    constexpr std::array modes{"", ".deduce", ".answer"};
    return fmt::format("{}x{}{}{}", settings.length, settings.range.count,
                       settings.repeats ? "" : ".no-repeats",
                       modes.at(static_cast<std::size_t>(settings.mode)));
}

Summary summaryOf(const Session<Game>& session) {
    const Game& game = session.game();
    return {session.outcome(), puzzleNumberOf(game.id().text()) ? puzzleVariant : variantOf(game.settings()),
            game.guessesMade()};
}

GameKind kind() {
    return {
        .key = std::string(gameKey),
        .title = title(),
        .lowerIsBetter = true,
        .scoreText = [](std::int64_t score) { return sayCount("{} guess", "{} guesses", score); },
        .variantName =
            [](const std::string& variant) {
                if (variant == puzzleVariant)
                    return say("Puzzles");
                const std::vector<int> numbers = numbersIn(variant, 2);
                std::string name = say(variant.find(".no-repeats") == std::string::npos
                                           ? toSay("{} places, {} symbols")
                                           : toSay("{} places, {} symbols, no repeats"),
                                       numbers[0], numbers[1]);
                if (variant.ends_with(".deduce") || variant.ends_with(".answer"))
                    name = modeName(variant.ends_with(".deduce") ? Mode::Deduce : Mode::Answer) + ": " + name;
                return name;
            },
        .judge =
            [](const Record& record) {
                return summaryOf(Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps));
            },
        .measures = {{"skill", say("Skill"),
                      [](const Summary& game) { return std::optional<double>(game.figures["skill"]); },
                      [](double skill) { return say("{:.0f}", skill); }, true}},
        .review =
            [](const Record& record, const Budget& budget) {
                const Game dealt = Game::fromId(GameId::parse(record.id));
                return reviewOf(judgeGuesses(dealt, record.steps, budget),
                                {dealt.settings().range, Notation::Letters}, dealt.settings().mode);
            },
        .daily = {say("Four places"),
                  [](Day day) { return Game({}, seedsOf(day, gameKey).nextSeed()).id(); }},
        .dealName = puzzleName,
        .scoreName = say("Guesses"),
        .shareLines = signLines,
        .moveTexts = moveTexts};
}

} // namespace parlor::code
