#include "games/bubbles/cli/text_game.h"

#include "games/bubbles/coach/search/solver.h"
#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/kind.h"
#include "games/bubbles/words/words.h"

#include <array>
#include <utility>

namespace parlor::bubbles {
namespace {

using namespace terminal;

class BubblesTextGame : public SessionTextGame<Game> {
public:
    using SessionTextGame::SessionTextGame;

    std::string help() const override {
        const std::optional<Goal>& goal = game().deal().goal;
        return say("Bubble Breaker: pop areas of two or more equal bubbles. A big area is worth far more.\n"
                   "  pop X Y     pop the area at column X, row Y") +
               (goal ? '\n' + goalText(*goal) : "");
    }

    bool hasCoach() const override { return true; }

    /// First the plan, and then the area.
    std::string hint(JsonLine& object) override {
        const bool first = std::exchange(hinted_, game().board()) != game().board();
        if (first) {
            advice_ = guide_.adviseOn(game().board(), {.threads = coreCount()});
            guide_.remember(game().board(), advice_.line);
        }
        object.add("hint_step", first ? 1 : 2)
            .add("hint_steps", 2)
            .add("save", advice_.harvest.colour)
            .add("promise", promiseOf(advice_, game()))
            .addFlag("optimal", advice_.line.optimal);
        if (!first)
            object.add("best", advice_.line.moves.front());
        const HintStep step = (first ? planStep : areaStep)(advice_, game(), Medium::Text);
        return step.headline + ". " + joined(step.paragraphs, " ");
    }

    std::string picture(const Console& console) const override {
        constexpr std::array inks{Ink::Faint,   Ink::Red,  Ink::Blue, Ink::Yellow, Ink::Green,
                                  Ink::Magenta, Ink::Cyan, Ink::Bold, Ink::Plain,  Ink::White};
        const Board& board = game().board();
        const std::vector<std::string> rows = boardRows(board);
        std::string text = boardPicture(console, board.size(), [&](Cell cell) {
            return console.inked(rows[cell.y].substr(cell.x, 1), inks.at(board[cell]));
        });
        text += '\n' + say("Score: {}", groupedNumber(game().score()));
        if (outcome() != Outcome::Playing)
            text += '\n' + console.inked(resultHeadline(game()), Ink::Bold) + '\n' +
                    resultText(game(), par()) + '\n' + parText();
        return text;
    }

    void describe(JsonLine& object) const override {
        object.add("rows", boardRows(game().board())).add("score", game().score());
        if (outcome() != Outcome::Playing && game().deal().goal)
            object.addFlag("solved", game().solved());
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        if (const std::optional<int> number = puzzleNumberOf(game().deal()))
            return makeTextGame(puzzleDeal(*number % puzzleCount + 1));
        return makeTextGame(
            {game().deal().given ? Settings{.scoring = game().settings().scoring} : game().settings(), seed});
    }

private:
    int par() const {
        if (!par_)
            par_ = parLine(game().asDealt().board(), game().settings().scoring, {}).score;
        return *par_;
    }

    std::string parText() const {
        const std::optional<std::string> share = shareOfPar(game().score(), par());
        return (share ? say("Par is {}, and you scored {} of it.", groupedNumber(par()), *share)
                      : say("Par is {}.", groupedNumber(par()))) +
               ' ' + say(R"("parlor-cli review" tells where the points went.)");
    }

    Guide guide_{game().settings().scoring};
    Board hinted_;
    Advice advice_;
    mutable std::optional<int> par_;
};

} // namespace

std::unique_ptr<TextGame> makeTextGame(const Deal& deal) {
    return std::make_unique<BubblesTextGame>(Game(deal));
}

} // namespace parlor::bubbles
