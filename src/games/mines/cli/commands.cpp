#include "games/mines/cli/commands.h"

#include "games/mines/formats/rows.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/kind.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

using namespace terminal;

std::vector<Parameter> settings() {
    return {{"--level", "NAME", say("beginner (the default), intermediate or expert")},
            {"--size", "WxH", say("A custom board, from 2x2 to 200x200, with --mines")},
            {"--mines", "N", say("The mines of a custom board")},
            {"--opening", "zero|safe", say("The first cell is a zero (the default), or only safe")}};
}

Board boardFrom(const Arguments& arguments) {
    const std::optional<Size> size = arguments.size("--size", smallestSide, largestSide);
    if (arguments.has("--level") && (size || arguments.has("--mines")))
        throw InputError(say("Give either --level, or --size with --mines."));
    if (size.has_value() != arguments.has("--mines"))
        throw InputError(say("A custom board needs both --size and --mines."));
    if (size)
        return {*size, *arguments.number("--mines", 1, size->area() - 1)};
    const std::optional<Level> level = levelNamed(arguments.text("--level").value_or("beginner"));
    if (!level)
        arguments.refuse("--level", say("beginner, intermediate or expert"));
    return boardOf(*level);
}

Deal dealFrom(const Arguments& arguments, Seed seed) {
    const std::string opening = lowerCase(arguments.text("--opening").value_or("zero"));
    if (opening != "zero" && opening != "safe")
        arguments.refuse("--opening", say("zero or safe"));
    return {boardFrom(arguments), opening == "zero" ? FirstClick::Opening : FirstClick::Safe, seed};
}

std::string glyphOf(Sight sight, const Console& console) {
    constexpr std::string_view glyphs = ".12345678#F?*@X";
    constexpr std::array inks{Ink::Faint,  Ink::Blue,  Ink::Green, Ink::Red,  Ink::Magenta,
                              Ink::Yellow, Ink::Cyan,  Ink::Bold,  Ink::Bold, Ink::Plain,
                              Ink::Yellow, Ink::Plain, Ink::Bold,  Ink::Red,  Ink::Red};
    const auto index = static_cast<std::size_t>(sight);
    return console.inked(glyphs.substr(index, 1), inks.at(index));
}

class MinesTextGame : public SessionTextGame<Game> {
public:
    using SessionTextGame::SessionTextGame;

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
        if (outcome() != Outcome::Playing)
            return fmt::format("{}\n{}\n{}\n{}", board, console.inked(resultHeadline(game()), Ink::Bold),
                               resultText(game()), say("Time: {}", secondsText(elapsed(), 3)));
        if (const std::optional<Cell> first = game().deal().first; first && !game().started())
            return board + '\n' + say(R"(This deal starts safely with "open {} {}".)", first->x, first->y);
        return board + '\n' + say("Mines left: {}", game().counter());
    }

    void describe(JsonLine& object) const override {
        object.add("rows", positionRows(game())).add("mines_left", game().counter());
        if (game().deal().first)
            object.add("first", *game().deal().first);
        if (outcome() != Outcome::Playing)
            object.add("layout", layoutRows(layMines(game().deal())));
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        return std::make_unique<MinesTextGame>(Game({game().deal().board, game().deal().firstClick, seed}));
    }
};

void generate(const Arguments& arguments, const Console& console) {
    Deal deal = dealFrom(arguments, 0);
    deal.first = arguments.cell("--first", deal.board.size);
    arguments.forEachSeed([&](Seed seed) {
        deal.seed = seed;
        const Layout layout = layMines(deal);
        const std::vector<std::string> rows = layoutRows(layout);
        const std::string id = idOf(deal).text();
        const int bbbv = bbbvOf(layout);
        console.report(JsonLine()
                           .add("id", id)
                           .add("width", deal.board.size.width)
                           .add("height", deal.board.size.height)
                           .add("first", *deal.first)
                           .add("rows", rows)
                           .add("bbbv", bbbv),
                       say("{}: {}, first cell {},{}, 3BV {}", id, boardName(deal.board), deal.first->x,
                           deal.first->y, bbbv) +
                           '\n' + joined(rows, "\n"));
    });
}

} // namespace

GameCommands commands() {
    Command generating{.name = "generate",
                       .summary = say("Deal boards and show where the mines lie"),
                       .examples = {"mines generate --level expert --first 3,3",
                                    "mines generate --size 20x10 --mines 30 --first 0,0 --count 100 --json"},
                       .parameters = settings(),
                       .run = generate};
    generating.parameters.push_back(
        {"--first", "X,Y", say("The first cell, counted from 0"), Need::Required});
    generating.parameters.push_back(countParameter());
    return {
        .kind = kind(),
        .command = {.name = std::string(gameKey), .summary = title(), .subcommands = {generating}},
        .settings = settings(),
        .deal = [](const Arguments& arguments,
                   Seed seed) { return std::make_unique<MinesTextGame>(Game(dealFrom(arguments, seed))); },
        .open = [](const GameId& id) { return std::make_unique<MinesTextGame>(Game::fromId(id)); }};
}

} // namespace parlor::mines
