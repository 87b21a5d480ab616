#include "games/code/words/kind.h"

#include "games/code/words/words.h"

namespace parlor::code {

std::string variantOf(const Settings& settings) {
    return fmt::format("{}x{}", settings.length, settings.range.count);
}

Summary summaryOf(const Session<Game>& session) {
    return {session.outcome(), variantOf(session.game().settings()), std::ssize(session.game().rows())};
}

GameKind kind() {
    return {.key = std::string(gameKey),
            .title = title(),
            .lowerIsBetter = true,
            .scoreText = [](std::int64_t score) { return sayCount("{} guess", "{} guesses", score); },
            .variantName =
                [](const std::string& variant) {
                    const std::vector<int> numbers = numbersIn(variant, 2);
                    return say("{} places, {} symbols", numbers[0], numbers[1]);
                },
            .judge =
                [](const Record& record) {
                    return summaryOf(
                        Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps));
                }};
}

} // namespace parlor::code
