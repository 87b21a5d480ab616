#include "games/mines/words/words.h"

#include "core/cell_move.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {

std::string title() {
    return say("Minesweeper");
}

std::string levelName(Level level) {
    constexpr std::array names{toSay("Beginner"), toSay("Intermediate"), toSay("Expert")};
    return say(names.at(static_cast<int>(level)));
}

std::string boardName(const Board& board) {
    if (const std::optional<Level> level = levelOf(board))
        return levelName(*level);
    return sayCount("{1}×{2}, {0} mine", "{1}×{2}, {0} mines", board.mines, board.size.width,
                    board.size.height);
}

std::string gradeName(Method method) {
    constexpr std::array names{toSay("Single numbers"), toSay("Pairs"), toSay("Chains"),
                               toSay("The mine count")};
    return say(names.at(static_cast<std::size_t>(method)));
}

std::string refusalText(Refusal refusal, const Game& game) {
    switch (refusal) {
    case Refusal::GameOver: return say("The game is over.");
    case Refusal::OffBoard: return offBoardText(game.size());
    case Refusal::Exposed: return say("That cell is already exposed.");
    case Refusal::Flagged: return say("That cell has a flag. Take the flag off to open it.");
    case Refusal::NoMoreFlags: return say("There are no more flags. Take one off first.");
    case Refusal::NotANumber: return say("A chord needs an exposed number.");
    case Refusal::FlagsDiffer:
        return say("A chord needs exactly as many flags around the cell as its number.");
    case Refusal::NothingToChord: return say("There is nothing left to open around that cell.");
    case Refusal::NotDealt: return say("This no-guess board has not been dealt yet.");
    }
    return {};
}

std::string resultHeadline(const Game& game) {
    return game.outcome() == Outcome::Won ? say("Field cleared!") : say("That was a mine");
}

std::string resultText(const Game& game) {
    if (game.outcome() == Outcome::Won)
        return sayCount("You found {} mine.", "You found all {} mines.", game.deal().board.mines);
    return sayCount("{1} safe cell was left.", "{1} safe cells were left.", game.safeCellsLeft(),
                    groupedNumber(game.safeCellsLeft()));
}

} // namespace parlor::mines
