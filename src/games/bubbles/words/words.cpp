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

std::string resultText(const Game& game) {
    const int left = bubblesOn(game.board());
    std::string text = left == 0 ? say("You cleared the board.")
                                 : sayCount("{} bubble was left.", "{} bubbles were left.", left);
    switch (bannerFor(game.score())) {
    case Banner::Modest:
        return text + ' ' + say("To pass {}, save one colour for a big area.", groupedNumber(quiteGoodScore));
    case Banner::QuiteGood:
        return text + ' ' + say("The top banner is at {}.", groupedNumber(outstandingScore));
    case Banner::Outstanding: break;
    }
    return text;
}

} // namespace parlor::bubbles
