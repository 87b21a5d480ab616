#include "games/mines/words/kind.h"

#include "games/mines/words/words.h"

namespace parlor::mines {

Summary summaryOf(const Session<Game>& session) {
    const Board& board = session.game().deal().board;
    const std::optional<Level> level = levelOf(board);
    return {session.outcome(),
            level ? std::string(keyOf(*level))
                  : fmt::format("{}x{}x{}", board.size.width, board.size.height, board.mines),
            session.steps().empty() ? 0 : session.steps().back().at.count()};
}

GameKind kind() {
    return {.key = std::string(gameKey),
            .title = title(),
            .lowerIsBetter = true,
            .scoreText = [](std::int64_t score) { return secondsText(Milliseconds(score), 1); },
            .variantName =
                [](const std::string& variant) {
                    const std::vector<int> numbers = numbersIn(variant, 3);
                    const std::optional<Level> level = levelNamed(variant);
                    return level ? levelName(*level) : boardName({{numbers[0], numbers[1]}, numbers[2]});
                },
            .judge =
                [](const Record& record) {
                    return summaryOf(
                        Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps));
                }};
}

} // namespace parlor::mines
