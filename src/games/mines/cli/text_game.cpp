#include "games/mines/cli/text_game.h"

#include "games/mines/cli/settings.h"
#include "games/mines/formats/rows.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/kind.h"
#include "games/mines/words/verdicts.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

using namespace terminal;

class MinesTextGame : public SessionTextGame<Game> {
public:
    MinesTextGame(const Deal& deal, Arguments arguments)
        : SessionTextGame(Game(deal)), arguments_(std::move(arguments)) {}

    void play(std::string_view line) override {
        const Position before = positionOf(game());
        if (game().awaitsBoard())
            findBoardFor(Game::parseMove(line));
        SessionTextGame::play(line);
        const Game::Move move = Game::parseMove(line);
        lastCell_ = move.cell;
        if (outcome() == Outcome::Lost)
            loss_ = lossText(judgeMove(before, move, solver_), Medium::Text);
    }

    bool hasCoach() const override { return true; }

    std::string hint(JsonLine& object) override {
        const Position position = positionOf(game());
        const Hint found =
            hintFor(position, solver_.analyze(position), solver_, startOf(game().deal()), lastCell_);
        const std::vector<HintStep> steps = hintSteps(found, Medium::Text);
        hintsGiven_ =
            std::exchange(hinted_, position) == position ? std::min(hintsGiven_ + 1, steps.size()) : 1;
        object.add("hint_step", static_cast<int>(hintsGiven_)).add("hint_steps", std::ssize(steps));
        const std::string text = lineOf(steps[hintsGiven_ - 1]);
        if (hintsGiven_ < steps.size())
            return text + ' ' + say(R"(Type "hint" again for more.)");
        if (found.kind != Hint::Kind::TooManyFlags)
            object.add("best", found.cell);
        return text;
    }

    std::string help() const override {
        return say("Minesweeper: open every cell without a mine. A number counts the mines around it.\n"
                   "  open X Y    open the cell in column X, row Y\n"
                   "  flag X Y    put a flag on it, or take the flag off\n"
                   "  chord X Y   open the rest around a number that has all its flags\n"
                   "  mark X Y    put a question mark on it, or take the mark off");
    }

    std::string picture(const Console& console) const override {
        const std::string board = boardPicture(
            console, game().size(), [&](Cell cell) { return glyphOf(game().sight(cell), console); });
        if (outcome() != Outcome::Playing) {
            std::string text = fmt::format(
                "{}\n{}\n{}\n{}", board, console.inked(resultHeadline(game()), Ink::Bold),
                outcome() == Outcome::Lost ? loss_ + ' ' + resultText(game()) : resultText(game()),
                say("Time: {}", secondsText(elapsed(), 3)));
            for (const auto& [name, value] : measureTexts(kind(), summary()))
                text += '\n' + say("{}: {}", name, value);
            return text;
        }
        if (const std::optional<Cell> first = game().deal().first; first && !game().started())
            return board + '\n' + say(R"(This deal starts safely with "open {} {}".)", first->x, first->y);
        return board + '\n' + say("Mines left: {}", game().counter());
    }

    void describe(JsonLine& object) const override {
        object.add("rows", positionRows(game())).add("mines_left", game().counter());
        if (game().deal().first)
            object.add("first", *game().deal().first);
        if (outcome() != Outcome::Playing)
            object.add("layout", layoutRows(game().layout())).add("figures", summary().figures);
        if (outcome() == Outcome::Lost)
            object.add("verdict", loss_);
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        const Deal& deal = game().deal();
        return makeTextGame(
            {.board = deal.board, .firstClick = deal.firstClick, .seed = seed, .noGuess = deal.noGuess},
            arguments_);
    }

private:
    void findBoardFor(const Game::Move& move) {
        if (game().refusal(move) != Refusal::NotDealt)
            return;
        Deal wish = game().deal();
        wish.first = move.cell;
        const std::optional<Deal> found = searchNoGuess(wish, arguments_);
        if (!found)
            throw InputError(tooDenseText(wish.board));
        replaceDeal(Game(*found));
    }

    Arguments arguments_;
    Solver solver_;
    std::optional<Cell> lastCell_;
    Position hinted_;
    std::size_t hintsGiven_ = 0;
    std::string loss_;
};

} // namespace

std::string glyphOf(Sight sight, const Console& console) {
    constexpr std::string_view glyphs = ".12345678#F?*@X";
    constexpr std::array inks{Ink::Faint,  Ink::Blue,  Ink::Green, Ink::Red,  Ink::Magenta,
                              Ink::Yellow, Ink::Cyan,  Ink::Bold,  Ink::Bold, Ink::Plain,
                              Ink::Yellow, Ink::Plain, Ink::Bold,  Ink::Red,  Ink::Red};
    const auto index = static_cast<std::size_t>(sight);
    return console.inked(glyphs.substr(index, 1), inks.at(index));
}

std::unique_ptr<TextGame> makeTextGame(const Deal& deal, const Arguments& arguments) {
    return std::make_unique<MinesTextGame>(deal, arguments);
}

} // namespace parlor::mines
