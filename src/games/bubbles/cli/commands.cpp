#include "games/bubbles/cli/commands.h"

#include "games/bubbles/formats/rows.h"
#include "games/bubbles/words/kind.h"
#include "games/bubbles/words/words.h"

#include <array>

namespace parlor::bubbles {
namespace {

using namespace terminal;

std::vector<Parameter> settings() {
    return {{"--size", "WxH", say("From 2x2 to 30x30 (default: 11x12)")},
            {"--colors", "N", say("From 2 to 7 (default: 5)")},
            {"--scoring", "NAME", say("classic (the default) or samegame")}};
}

Settings settingsFrom(const Arguments& arguments) {
    const Settings usual;
    const std::string scoring = lowerCase(arguments.text("--scoring").value_or("classic"));
    if (scoring != "classic" && scoring != "samegame")
        arguments.refuse("--scoring", say("classic or samegame"));
    return {arguments.size("--size", smallestSide, largestSide).value_or(usual.size),
            arguments.number("--colors", fewestColours, mostColours).value_or(usual.colours),
            scoring == "classic" ? Scoring::Classic : Scoring::SameGame};
}

class BubblesTextGame : public SessionTextGame<Game> {
public:
    using SessionTextGame::SessionTextGame;

    std::string help() const override {
        return say("Bubble Breaker: pop areas of two or more equal bubbles. A big area is worth far more.\n"
                   "  pop X Y     pop the area at column X, row Y");
    }

    std::string picture(const Console& console) const override {
        constexpr std::array inks{Ink::Faint, Ink::Red,     Ink::Blue, Ink::Yellow,
                                  Ink::Green, Ink::Magenta, Ink::Cyan, Ink::Bold};
        const Board& board = game().board();
        const std::vector<std::string> rows = boardRows(board);
        std::string text = boardPicture(console, board.size(), [&](Cell cell) {
            return console.inked(rows[cell.y].substr(cell.x, 1), inks.at(board[cell]));
        });
        text += '\n' + say("Score: {}", groupedNumber(game().score()));
        if (outcome() != Outcome::Playing)
            text += '\n' + console.inked(bannerText(bannerFor(game().score())), Ink::Bold) + '\n' +
                    resultText(game());
        return text;
    }

    void describe(JsonLine& object) const override {
        object.add("rows", boardRows(game().board())).add("score", game().score());
    }

    std::unique_ptr<TextGame> redealt(Seed seed) const override {
        return std::make_unique<BubblesTextGame>(Game({game().settings(), seed}));
    }
};

void generate(const Arguments& arguments, const Console& console) {
    const Settings chosen = settingsFrom(arguments);
    arguments.forEachSeed([&](Seed seed) {
        const std::string id = idOf({chosen, seed}).text();
        const std::vector<std::string> rows = boardRows(fillBoard({chosen, seed}));
        console.report(JsonLine().add("id", id).add("rows", rows), id + '\n' + joined(rows, "\n"));
    });
}

} // namespace

GameCommands commands() {
    Command generating{.name = "generate",
                       .summary = say("Deal boards"),
                       .examples = {"bubbles generate --seed 7",
                                    "bubbles generate --size 15x15 --colors 5 --count 20 --json"},
                       .parameters = settings(),
                       .run = generate};
    generating.parameters.push_back(countParameter());
    return {.kind = kind(),
            .command = {.name = std::string(gameKey), .summary = title(), .subcommands = {generating}},
            .settings = settings(),
            .deal =
                [](const Arguments& arguments, Seed seed) {
                    return std::make_unique<BubblesTextGame>(Game({settingsFrom(arguments), seed}));
                },
            .open = [](const GameId& id) { return std::make_unique<BubblesTextGame>(Game::fromId(id)); }};
}

} // namespace parlor::bubbles
