#include "games/bubbles/words/hints.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::bubbles {
namespace {

std::string promiseText(const Advice& advice, const Game& game) {
    const std::optional<Goal>& goal = game.deal().goal;
    const std::string score = groupedNumber(promiseOf(advice, game));
    if (goal && advice.line.optimal && promiseOf(advice, game) < goal->score)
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
    return advice.savedArea.move == 0 && advice.line.moves.size() > 1
               ? say("No larger area is to come.")
               : effectText(advice.effect, advice.line, medium);
}

std::string effectText(const MoveEffect& effect, const Line& line, Medium medium) {
    if (line.moves.size() == 1)
        return say("It is the last move.");
    if (const std::optional<Join>& join = effect.join) {
        const std::string colour = colourName(join->colour, medium);
        if (join->pieces == std::ssize(join->area))
            return say(medium == Medium::Window ? toSay("It joins {} lone {} bubbles.")
                                                : toSay("It joins {} lone bubbles of {}."),
                       join->pieces, colour);
        return say(medium == Medium::Window ? toSay("It joins {} {} parts into an area of {}.")
                                            : toSay("It joins {} parts of {} into an area of {}."),
                   join->pieces, colour, join->area.size());
    }
    if (const std::optional<Join>& join = effect.regrouping)
        return say("It makes a new area of {} in {}.", join->area.size(), colourName(join->colour, medium));
    if (effect.columnsEmptied > 0)
        return sayCount("It empties {} column.", "It empties {} columns.", effect.columnsEmptied);
    return say("It joins nothing, but the plan needs it out of the way.");
}

int promiseOf(const Advice& advice, const Game& game) {
    return game.score() + advice.line.score;
}

HintStep planStep(const Advice& advice, const Game& game, Medium medium) {
    const auto [saved, bubbles, move, spent] = advice.savedArea;
    const std::string colour = colourName(saved, medium);
    const std::string points = groupedNumber(areaPoints(game.settings().scoring, bubbles));
    if (move == 0)
        return {say("Time to pop {}", colour),
                {say("Its area of {} is the largest of the plan, and is ready.", bubbles),
                 promiseText(advice, game)}};
    const std::ptrdiff_t all = std::ranges::count(game.board(), saved);
    const std::string part = all == bubbles ? say("all {}", all) : say("{} of the {}", bubbles, all);
    HintStep step{spent == 0 ? say("Save {}", colour) : say("Build one area of {}", colour),
                  {sayCount("After {} more move, {} can pop as one area, for {} points.",
                            "After {} more moves, {} can pop as one area, for {} points.",
                            static_cast<std::int64_t>(move), part, points)}};
    if (spent > 0)
        step.paragraphs.push_back(
            say("That takes popping {} of them on the way, so do not save them all.", spent));
    step.paragraphs.push_back(promiseText(advice, game));
    return step;
}

HintStep areaStep(const Advice& advice, const Game& game, Medium medium) {
    HintStep step{say("Pop {}", areaName(advice.effect, medium)), {effectText(advice, medium)}};
    if (advice.savedArea.move > 0) {
        const std::string colour = colourName(advice.savedArea.colour, medium);
        step.paragraphs.push_back(
            advice.effect.colour == advice.savedArea.colour
                ? say("The rest of {} then makes an area of {}.", colour, advice.savedArea.bubbles)
                : say("The plan still leads to {} in one area of {}.", colour, advice.savedArea.bubbles));
    }
    step.paragraphs.push_back(promiseText(advice, game));
    return step;
}

} // namespace parlor::bubbles
