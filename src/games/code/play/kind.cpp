#include "games/code/play/kind.h"

#include "games/code/words/verdicts.h"
#include "games/code/words/words.h"

namespace parlor::code {

std::string variantOf(const Settings& settings) {
    constexpr std::array modes{"", ".deduce", ".answer"};
    return fmt::format("{}x{}{}{}", settings.length, settings.range.count,
                       settings.repeats ? "" : ".no-repeats",
                       modes.at(static_cast<std::size_t>(settings.mode)));
}

Summary summaryOf(const Session<Game>& session) {
    return {session.outcome(), variantOf(session.game().settings()), session.game().guessesMade()};
}

GameKind kind() {
    return {
        .key = std::string(gameKey),
        .title = title(),
        .lowerIsBetter = true,
        .scoreText = [](std::int64_t score) { return sayCount("{} guess", "{} guesses", score); },
        .variantName =
            [](const std::string& variant) {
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
        .review =
            [](const Record& record, const Budget& budget) {
                const Game dealt = Game::fromId(GameId::parse(record.id));
                return reviewOf(judgeGuesses(dealt, record.steps, budget),
                                {dealt.settings().range, Notation::Letters}, dealt.settings().mode);
            },
        .daily = {say("Four places"),
                  [](Day day) { return Game({}, seedsOf(day, gameKey).nextSeed()).id(); }}};
}

} // namespace parlor::code
