#include "cli/play.h"

#include "terminal/prompt.h"

#include <algorithm>

namespace parlor::cli {
namespace {

using namespace terminal;
using Games = std::vector<GameCommands>;

constexpr const char* gameOperand = "GAME";

bool isQuit(const std::string& word) {
    return word == "quit" || word == "exit";
}

const GameCommands& gameNamed(const Games& games, const std::string& key) {
    std::vector<std::string> playable;
    for (const GameCommands& game : games) {
        if (game.command.name == key && !game.deal)
            throw InputError(say("{} needs the window, and cannot be played as text.", game.title));
        if (game.command.name == key)
            return game;
        if (game.deal)
            playable.push_back(game.command.name);
    }
    throw InputError(say("There is no game {}. Name one of {}, or give a game ID.", quotedText(key),
                         joined(playable, ", ")));
}

/// A flag that would be ignored is more likely a mistake than a wish.
void refuseOtherSettings(const Games& games, const Arguments& arguments,
                         const std::vector<Parameter>& allowed, const std::string& subject) {
    for (const GameCommands& game : games)
        for (const Parameter& setting : game.settings)
            if (arguments.has(setting.name) &&
                std::ranges::count(allowed, setting.name, &Parameter::name) == 0)
                throw InputError(say("{} does not go with {}.", setting.name, subject));
}

std::unique_ptr<TextGame> start(const Games& games, std::string_view word, const Arguments& arguments,
                                Seed seed) {
    if (GameId::resembles(word)) {
        const GameId id = GameId::parse(word);
        const std::string subject = say("a game ID, which already names the whole deal");
        refuseOtherSettings(games, arguments, {}, subject);
        if (arguments.has("--seed"))
            throw InputError(say("{} does not go with {}.", "--seed", subject));
        return gameNamed(games, id.game()).open(id);
    }
    const GameCommands& game = gameNamed(games, lowerCase(trimmed(word)));
    refuseOtherSettings(games, arguments, game.settings, game.title);
    return game.deal(arguments, seed);
}

/// Asks until the player names a game. Nothing if they leave instead.
std::unique_ptr<TextGame> askForGame(const Games& games, const Arguments& arguments, const Console& console,
                                     Seed seed) {
    if (console.json())
        throw InputError(say("With --json, name the game or give a game ID: play mines --json."));
    std::vector<std::string> keys;
    console.print(say(R"(Which game? Type its number or name, a game ID, or "quit".)"));
    for (const GameCommands& game : games) {
        if (!game.deal)
            continue;
        keys.push_back(game.command.name);
        console.print(fmt::format("  {}  {:<8} {}", keys.size(), game.command.name, game.title));
    }
    while (const std::optional<std::string> line = readLine(console)) {
        const std::string word = lowerCase(trimmed(*line));
        if (isQuit(word))
            break;
        const int number = parseInt(word).value_or(0);
        try {
            return start(games, number >= 1 && number <= std::ssize(keys) ? keys[number - 1] : word,
                         arguments, seed);
        } catch (const InputError& error) {
            console.print(console.inked(error.what(), Ink::Red));
        }
    }
    return nullptr;
}

/// Prints the game's state as JSON, or `text` for people.
void answer(const TextGame& game, const Console& console, const std::string& text,
            const char* extraKey = nullptr) {
    JsonLine object;
    object.add("id", game.id().text()).add("outcome", keyOf(game.outcome()));
    game.describe(object);
    if (extraKey != nullptr)
        object.add(extraKey, text);
    console.report(object, text);
}

std::string helpText(const TextGame& game) {
    return game.help() + '\n' + say(R"(You can also type "help", "id", "new" or "quit".)");
}

std::string standing(const TextGame& game, const Console& console) {
    std::string text = '\n' + game.picture(console);
    if (game.outcome() != Outcome::Playing)
        text += '\n' + say(R"(This was game {}. Type "new" for another, or "quit".)", game.id().text());
    return text;
}

void converse(std::unique_ptr<TextGame> game, const Console& console, Random seeds) {
    answer(*game, console, helpText(*game) + '\n' + standing(*game, console));
    while (const std::optional<std::string> line = readLine(console)) {
        const std::string word = lowerCase(trimmed(*line));
        if (isQuit(word)) {
            answer(*game, console, say("Goodbye."));
            return;
        }
        if (word == "help" || word == "?") {
            answer(*game, console, helpText(*game), "help");
        } else if (word == "id") {
            answer(*game, console, game->id().text());
        } else if (word == "new") {
            game = game->redealt(seeds.nextSeed());
            answer(*game, console, standing(*game, console));
        } else {
            try {
                game->play(trimmed(*line));
            } catch (const InputError& error) {
                answer(*game, console, console.inked(error.what(), Ink::Red), "error");
                continue;
            }
            answer(*game, console, standing(*game, console));
        }
    }
}

/// Games may share a flag, such as --size, so each line of its help names the game.
std::vector<Parameter> allSettings(const Games& games) {
    std::vector<Parameter> all{
        {gameOperand, "", say("A game's name or a game ID. Without one, Parlor asks")}};
    for (const GameCommands& game : games) {
        for (const Parameter& setting : game.settings) {
            const std::string help = fmt::format("{}: {}", game.command.name, setting.help);
            if (const auto known = std::ranges::find(all, setting.name, &Parameter::name); known != all.end())
                known->help += '\n' + help;
            else
                all.push_back({setting.name, setting.valueName, help});
        }
    }
    return all;
}

} // namespace

Command playCommand(const Games& games) {
    return {.name = "play",
            .summary = say("Play a puzzle as text, a line at a time"),
            .examples = {"play mines --level expert", "play bubbles --seed 7",
                         "play code --length 5 --range 1-7"},
            .parameters = allSettings(games),
            .run = [games](const Arguments& arguments, const Console& console) {
                const Seed seed = arguments.seed();
                const std::optional<std::string> word = arguments.text(gameOperand);
                if (auto game = word ? start(games, *word, arguments, seed)
                                     : askForGame(games, arguments, console, seed))
                    converse(std::move(game), console, Random(seed));
            }};
}

} // namespace parlor::cli
