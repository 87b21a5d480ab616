#include "games/bubbles/words/hints.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::bubbles {
namespace {

std::string promiseText(const Advice& advice, const Game& game) {
    const std::optional<Goal>& goal = game.deal().goal;
    const std::string score = groupedNumber(promiseOf(advice, game));
    if (goal && advice.line.optimal &&
        (goal->score ? promiseOf(advice, game) < *goal->score : !advice.line.cleared))
        return say("The goal is out of reach from here. Undo a move, or try again.");
    if (advice.line.optimal)
        return advice.line.cleared
                   ? say("The plan clears the board and ends at {}, which is the most there is.", score)
                   : say("The plan ends at {}, which is the most there is.", score);
    return advice.line.cleared ? say("The plan clears the board and ends at {}.", score)
                               : say("The plan ends at {}.", score);
}

} // namespace

std::string colourName(Colour colour, Medium medium) {
    constexpr std::array names{toSay("red"),   toSay("blue"),   toSay("yellow"),
                               toSay("green"), toSay("purple"), toSay("orange"),
                               toSay("cyan"),  toSay("pink"),   toSay("brown")};
    return medium == Medium::Window ? say(names.at(colour - 1)) : say("colour {}", int{colour});
}

std::string areaName(const MoveEffect& effect, Medium medium) {
    const Cell cell = effect.area.front();
    return medium == Medium::Window
               ? say("{} {} bubbles", effect.area.size(), colourName(effect.colour, medium))
               : say("{} bubbles of {} at {} {}", effect.area.size(), colourName(effect.colour, medium),
                     cell.x, cell.y);
}

std::string effectText(const Advice& advice, Medium medium) {
    const MoveEffect& effect = advice.effect;
    if (advice.line.moves.size() == 1)
        return say("It is the last move.");
    if (advice.savedArea.move == 0)
        return say("No larger area is to come.");
    if (const std::optional<Join>& join = effect.join) {
        const std::string colour = colourName(join->colour, medium);
        if (join->pieces == std::ssize(join->area))
            return say(medium == Medium::Window ? toSay("It joins {} lone {} bubbles.")
                                                : toSay("It joins {} lone bubbles of {}."),
                       join->pieces, colour);
        return say(medium == Medium::Window ? toSay("It joins {} {} areas into one of {}.")
                                            : toSay("It joins {} areas of {} into one of {}."),
                   join->pieces, colour, join->area.size());
    }
    if (effect.columnsEmptied > 0)
        return sayCount("It empties {} column.", "It empties {} columns.", effect.columnsEmptied);
    return say("It joins nothing yet, but makes way for the moves that do.");
}

int promiseOf(const Advice& advice, const Game& game) {
    return game.score() + advice.line.score;
}

HintStep planStep(const Advice& advice, const Game& game, Medium medium) {
    const auto [saved, bubbles, move] = advice.savedArea;
    const std::string colour = colourName(saved, medium);
    const std::string points = groupedNumber(areaPoints(game.settings().scoring, bubbles));
    if (move == 0)
        return {say("Time to pop {}", colour),
                {say("Its area of {} is the largest of the plan, and is ready.", bubbles),
                 promiseText(advice, game)}};
    const std::ptrdiff_t all = std::ranges::count(game.board(), saved);
    const std::string part = all == bubbles ? say("all {}", all) : say("{} of the {}", bubbles, all);
    return {say("Save {}", colour),
            {sayCount("After {} more move, {} can pop as one area, for {} points.",
                      "After {} more moves, {} can pop as one area, for {} points.",
                      static_cast<std::int64_t>(move), part, points),
             promiseText(advice, game)}};
}

HintStep areaStep(const Advice& advice, const Game& game, Medium medium) {
    HintStep step{say("Pop {}", areaName(advice.effect, medium)), {effectText(advice, medium)}};
    if (advice.savedArea.move > 0) {
        const std::string colour = colourName(advice.savedArea.colour, medium);
        step.paragraphs.push_back(
            advice.effect.colour == advice.savedArea.colour
                ? say("You can spare these: the rest of {} still makes an area of {}.", colour,
                      advice.savedArea.bubbles)
                : say("Go on saving {}, for an area of {}.", colour, advice.savedArea.bubbles));
    }
    step.paragraphs.push_back(promiseText(advice, game));
    return step;
}

} // namespace parlor::bubbles
