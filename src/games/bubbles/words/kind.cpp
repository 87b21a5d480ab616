#include "games/bubbles/words/kind.h"

#include "games/bubbles/words/words.h"

namespace parlor::bubbles {

std::string variantOf(const Settings& settings) {
    return fmt::format("{}x{}x{}.{}", settings.size.width, settings.size.height, settings.colours,
                       settings.scoring == Scoring::Classic ? "classic" : "samegame");
}

Summary summaryOf(const Session<Game>& session) {
    return {session.outcome(), variantOf(session.game().settings()), session.game().score()};
}

GameKind kind() {
    return {.key = std::string(gameKey),
            .title = title(),
            .canBeWon = false,
            .scoreText = groupedNumber,
            .variantName =
                [](const std::string& variant) {
                    const std::vector<int> numbers = numbersIn(variant, 3);
                    return variant.ends_with("classic")
                               ? say("{}×{}, {} colours", numbers[0], numbers[1], numbers[2])
                               : say("{}×{}, {} colours, samegame", numbers[0], numbers[1], numbers[2]);
                },
            .judge =
                [](const Record& record) {
                    return summaryOf(
                        Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps));
                }};
}

} // namespace parlor::bubbles
