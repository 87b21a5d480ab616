#include "games/bubbles/words/clearing.h"

#include "core/say.h"
#include "core/text.h"
#include "games/bubbles/words/hints.h"

#include <set>

namespace parlor::bubbles {
namespace {

std::string rescueText(const Board& board, const Rescue& rescue, Medium medium) {
    const std::string colour = colourName(board[rescue.bubble], medium);
    const std::string alone =
        medium == Medium::Window
            ? say("The bubble with the question mark has no partner.")
            : say("The bubble at {} {} has no partner.", rescue.bubble.x, rescue.bubble.y);
    const std::string when =
        rescue.move == 0
            ? say("The plan's first move brings it together with more {}.", colour)
            : say("Move {} of the plan brings it together with more {}.", rescue.move + 1, colour);
    return alone + ' ' + when + ' ' +
           say(rescue.effect.columnsEmptied > 0 ? toSay("That move pops {}, and the columns close up.")
                                                : toSay("That move pops {}, and the rest fall."),
               colourName(rescue.effect.colour, medium));
}

HintStep planOf(const Board& board, const Line& line, const Clearing& clearing, Medium medium) {
    if (!line.cleared)
        return {line.optimal ? say("It can no longer be cleared") : say("The coach finds no way to clear it"),
                {say("The coach's best line strands {}.", strandedText(board, clearing.stranded, medium)),
                 say("Undo a move, or try again.")}};
    HintStep step{clearing.trap ? say("Mind the order") : say("Every bubble has a partner")};
    if (const std::optional<Rescue>& rescue = clearing.rescue)
        step = {say("Find a partner for {}", colourName(board[rescue->bubble], medium)),
                {rescueText(board, *rescue, medium)}};
    if (const std::optional<Trap>& trap = clearing.trap)
        step.paragraphs.push_back(
            say(medium == Medium::Window ? toSay("Do not pop the {} with the cross yet: that strands {}.")
                                         : toSay("Do not pop {} yet: that strands {}."),
                areaName(trap->move, medium), strandedText(board, trap->stranded, medium)));
    step.paragraphs.push_back(sayCount("The plan clears the board in {} move.",
                                       "The plan clears the board in {} moves.", std::ssize(line.moves)));
    return step;
}

} // namespace

std::string strandedText(const Board& board, const std::vector<Cell>& stranded, Medium medium) {
    std::set<Colour> colours;
    for (const Cell cell : stranded)
        colours.insert(board[cell]);
    std::vector<std::string> names;
    names.reserve(colours.size());
    for (const Colour colour : colours)
        names.push_back(colourName(colour, medium));
    return sayCount("{0} bubble ({1})", "{0} bubbles ({1})", std::ssize(stranded), listText(names));
}

std::vector<HintStep> clearingSteps(const Board& board, const Advice& advice, const Clearing& clearing,
                                    Medium medium) {
    const Line& line = advice.line;
    HintStep area{say("Pop {}", areaName(advice.effect, medium)), {effectText(advice.effect, line, medium)}};
    const HintStep plan = planOf(board, line, clearing, medium);
    if (!line.cleared)
        area = {plan.headline,
                {plan.paragraphs.back(),
                 say("To make the most of it as it is, pop {}.", areaName(advice.effect, medium))}};
    else if (line.moves.size() > 1)
        area.paragraphs.push_back(sayCount("After it, {} more move clears the board.",
                                           "After it, {} more moves clear the board.",
                                           std::ssize(line.moves) - 1));
    return {plan, area};
}

} // namespace parlor::bubbles
