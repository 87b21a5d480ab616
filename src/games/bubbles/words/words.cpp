#include "games/bubbles/words/words.h"

#include "core/cell_move.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::bubbles {

std::string title() {
    return say("Bubble Breaker");
}

std::string refusalText(Refusal refusal, const Game& game) {
    switch (refusal) {
    case Refusal::GameOver: return say("The game is over.");
    case Refusal::OffBoard: return offBoardText(game.board().size());
    case Refusal::Empty: return say("There is no bubble there.");
    case Refusal::Lone: return say("That bubble is alone. Only an area of two or more pops.");
    }
    return {};
}

std::string bannerText(Banner banner) {
    switch (banner) {
    case Banner::Modest: return say("No more moves");
    case Banner::QuiteGood: return say("That was quite good!");
    case Banner::Outstanding: return say("That was outstanding!");
    }
    return {};
}

std::string targetText(std::optional<int> score) {
    return score ? groupedNumber(*score) : sayAs("goal", "Clear");
}

std::string goalText(const Goal& goal) {
    return goal.score ? say("Puzzle {}: reach {} points", goal.number, groupedNumber(*goal.score))
                      : say("Puzzle {}: clear the board", goal.number);
}

std::string resultHeadline(const Game& game) {
    if (const std::optional<Goal>& goal = game.deal().goal)
        return game.solved() ? say("Puzzle {} is solved!", goal->number) : say("Not this time");
    return bannerText(bannerFor(game.score(), game.settings()));
}

std::string resultText(const Game& game, std::optional<int> par) {
    const int left = bubblesOn(game.board());
    std::string text = left == 0 ? say("You cleared the board.")
                                 : sayCount("{} bubble was left.", "{} bubbles were left.", left);
    if (const std::optional<Goal>& goal = game.deal().goal) {
        if (goal->score)
            return game.solved() ? say("No line scores more.")
                                 : say("The goal is {} points.", groupedNumber(*goal->score));
        return game.solved() ? text : text + ' ' + say("There is a way to clear them all.");
    }
    if (par && game.score() >= *par)
        return text + ' ' +
               (game.score() > *par ? say("You beat the coach.") : say("You matched the coach."));
    const int outstanding = outstandingScore(game.settings());
    const bool modest = bannerFor(game.score(), game.settings()) == Banner::Modest;
    const int next = modest ? outstanding / 2 : outstanding;
    if (next <= game.score() || next > par.value_or(next))
        return text;
    return text + ' ' +
           say(modest ? toSay("To pass {}, save one colour for a big area.")
                      : toSay("The top banner is at {}."),
               groupedNumber(next));
}

std::optional<std::string> shareOfPar(int score, int par) {
    // Rounded down, so that 100% is par.
    return par > 0 ? std::optional(say("{}%", std::int64_t{100} * std::max(score, 0) / par)) : std::nullopt;
}

} // namespace parlor::bubbles
