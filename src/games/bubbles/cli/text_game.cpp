#include "games/bubbles/cli/text_game.h"

#include "games/bubbles/formats/rows.h"
#include "games/bubbles/play/bubbles_play.h"
#include "games/bubbles/play/bubbles_tutor.h"
#include "games/bubbles/words/hints.h"
#include "games/bubbles/words/words.h"

#include <array>

namespace parlor::bubbles {
namespace {

using namespace terminal;

std::string pictureOf(const Game& game, const Console& console) {
    constexpr std::array inks{Ink::Faint,   Ink::Red,  Ink::Blue, Ink::Yellow, Ink::Green,
                              Ink::Magenta, Ink::Cyan, Ink::Bold, Ink::Plain,  Ink::White};
    const Board& board = game.board();
    const std::vector<std::string> rows = boardRows(board);
    const auto glyph = [&](Cell cell) {
        return console.inked(rows[cell.y].substr(cell.x, 1), inks.at(board[cell]));
    };
    return boardPicture(console, board.size(), glyph) + '\n' + say("Score: {}", groupedNumber(game.score()));
}

class BubblesText : public TextView {
public:
    explicit BubblesText(BubblesPlay& play) : play_(play) {}

    std::string help() const override {
        const std::optional<Goal>& goal = game().deal().goal;
        return say("Bubble Breaker: pop areas of two or more equal bubbles. A big area is worth far more.\n"
                   "  pop X Y     pop the area at column X, row Y") +
               (goal ? '\n' + goalText(*goal) : "");
    }

    void describeHint(JsonLine& object, bool lastStep) const override {
        const Advice& advice = play_.advice();
        object.add("save", advice.savedArea.colour)
            .add("promise", promiseOf(advice, game()))
            .addFlag("optimal", advice.line.optimal);
        if (lastStep)
            object.add("best", advice.line.moves.front());
    }

    std::string picture(const Console& console) override {
        std::string text = pictureOf(game(), console);
        if (play_.session().over() && !console.json())
            text += '\n' + console.inked(resultHeadline(game()), Ink::Bold) + '\n' +
                    resultText(game(), par()) + '\n' + parText();
        return text;
    }

    void describe(JsonLine& object) override {
        object.add("rows", boardRows(game().board())).add("score", game().score());
        if (play_.session().over() && game().deal().goal)
            object.addFlag("solved", game().solved());
    }

private:
    const Game& game() const { return play_.game(); }

    int par() const {
        play_.findPar();
        return play_.parScore().value();
    }

    std::string parText() const {
        const std::optional<std::string> share = shareOfPar(game().score(), par());
        return (share ? say("Par is {}, and you scored {} of it.", groupedNumber(par()), *share)
                      : say("Par is {}.", groupedNumber(par()))) +
               ' ' + say(R"("parlor-cli review" tells where the points went.)");
    }

    BubblesPlay& play_;
};

} // namespace

TextCourse textCourse() {
    return {std::make_unique<BubblesTutor>(Medium::Text),
            [](const play::Trainer& trainer, JsonLine& object, const Console& console) {
                const BubblesTutor& tutor = trainer.tutor<BubblesTutor>();
                const Game& game = trainer.state() == play::Trainer::State::Explaining
                                       ? tutor.stages().at(trainer.solutionStep()).game
                                       : tutor.game();
                object.add("rows", boardRows(game.board())).add("score", game.score());
                return pictureOf(game, console);
            }};
}

TextGame textGame(const play::Environment& environment, const Arguments& /*arguments*/) {
    return makeTextGame<BubblesPlay, BubblesText>(environment);
}

} // namespace parlor::bubbles
