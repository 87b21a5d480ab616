#include "games/mines/cli/text_game.h"

#include "games/mines/cli/settings.h"
#include "games/mines/formats/rows.h"
#include "games/mines/play/mines_play.h"
#include "games/mines/play/mines_tutor.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/verdicts.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

using namespace terminal;

class MinesText : public TextView {
public:
    MinesText(MinesPlay& play, Arguments arguments) : play_(play), arguments_(std::move(arguments)) {}

    void enter(std::string_view line, play::GameController& controller) override {
        if (const std::optional<Deal> wanted = play_.noGuessWantedBy(Game::parseMove(line))) {
            const std::optional<Deal> found = searchNoGuess(*wanted, arguments_);
            if (!found)
                throw InputError(noFairBoardText(*wanted));
            play_.adoptBoard(*found);
        }
        controller.move(line);
    }

    void describeHint(JsonLine& object, bool lastStep) const override {
        if (lastStep && play_.hint().kind != Hint::Kind::TooManyFlags)
            object.add("best", play_.hint().cell);
    }

    std::string help() const override {
        return say("Minesweeper: open every cell without a mine. A number counts the mines around it.\n"
                   "  open X Y    open the cell in column X, row Y\n"
                   "  flag X Y    put a flag on it, or take the flag off\n"
                   "  chord X Y   open the rest around a number that has all its flags\n"
                   "  mark X Y    put a question mark on it, or take the mark off");
    }

    std::string picture(const Console& console) override {
        const std::string board = boardPicture(
            console, game().size(), [&](Cell cell) { return glyphOf(game().sight(cell), console); });
        if (outcome() != Outcome::Playing) {
            std::string text = fmt::format(
                "{}\n{}\n{}\n{}", board, console.inked(resultHeadline(game()), Ink::Bold),
                outcome() == Outcome::Lost ? verdict() + ' ' + resultText(game()) : resultText(game()),
                say("Time: {}", secondsText(play_.session().elapsed({}), 3)));
            for (const auto& [name, value] : measureTexts(play_.kind(), play_.summary()))
                text += '\n' + say("{}: {}", name, value);
            return text;
        }
        if (const std::optional<Cell> first = game().deal().first; first && !game().started())
            return board + '\n' + say(R"(This deal starts safely with "open {} {}".)", first->x, first->y);
        return board + '\n' + say("Mines left: {}", game().counter());
    }

    void describe(JsonLine& object) override {
        object.add("rows", positionRows(game())).add("mines_left", game().counter());
        if (game().deal().first)
            object.add("first", *game().deal().first);
        if (outcome() != Outcome::Playing)
            object.add("layout", layoutRows(game().layout())).add("figures", play_.summary().figures);
        if (outcome() == Outcome::Lost)
            object.add("verdict", verdict());
    }

private:
    const Game& game() const { return play_.game(); }
    Outcome outcome() const { return game().outcome(); }
    std::string verdict() const { return lossText(play_.lossJudge()({}), Medium::Text); }

    MinesPlay& play_;
    Arguments arguments_;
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

TextCourse textCourse() {
    return {std::make_unique<MinesTutor>(Medium::Text),
            [](const play::Trainer& trainer, JsonLine& object, const Console& console) {
                const MinesTutor& tutor = trainer.tutor<MinesTutor>();
                const Game& game = tutor.session().game();
                object.add("rows", positionRows(game)).add("mines_left", game.counter());
                if (tutor.showsMines())
                    object.add("layout", layoutRows(game.layout()));
                const auto glyph = [&](Cell cell) {
                    const bool shown =
                        tutor.showsMines() && game.layout()[cell] == mine && game.sight(cell) != Sight::Flag;
                    return glyphOf(shown ? Sight::Mine : game.sight(cell), console);
                };
                return boardPicture(console, game.size(), glyph) + '\n' +
                       say("Mines left: {}", game.counter());
            }};
}

TextGame textGame(const play::Environment& environment, const Arguments& arguments) {
    return makeTextGame<MinesPlay, MinesText>(environment, arguments);
}

} // namespace parlor::mines
