#include "cli/play.h"

#include "cli/conversation.h"
#include "cli/records.h"
#include "core/replay_file.h"
#include "play/routing.h"
#include "terminal/prompt.h"

#include <algorithm>

namespace parlor::cli {
namespace {

using namespace terminal;
using Games = std::vector<GameCommands>;

constexpr const char* gameOperand = "GAME";

struct Choice {
    GameId id;
    play::Origin origin = play::Origin::Chosen;
    std::optional<play::Challenge> challenge;
    std::optional<Day> day;
};

std::vector<GameKind> kindsOf(const Games& games) {
    std::vector<GameKind> kinds;
    std::ranges::transform(games, std::back_inserter(kinds), &GameCommands::kind);
    return kinds;
}

const GameCommands& gameNamed(const Games& games, std::string_view key) {
    std::vector<std::string> playable;
    for (const GameCommands& game : games) {
        if (game.kind.key == key && !game.deal)
            throw InputError(say("{} needs the window, and cannot be played as text.", game.kind.title));
        if (game.kind.key == key)
            return game;
        if (game.deal)
            playable.push_back(game.kind.key);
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

/// For a choice that names the whole deal.
void refuseAnySettings(const Games& games, const Arguments& arguments, const std::string& subject) {
    refuseOtherSettings(games, arguments, {}, subject);
    for (const char* flag : {"--seed", "--daily", "--race"})
        if (arguments.has(flag) && subject != flag)
            throw InputError(say("{} does not go with {}.", flag, subject));
}

Choice choiceIn(const Games& games, std::string_view word, const Arguments& arguments, Seed seed) {
    const std::vector<GameKind> kinds = kindsOf(games);
    if (arguments.has("--race")) {
        refuseAnySettings(games, arguments, "--race");
        const play::Challenge race = play::raceAgainst(replayIn(readRawFile(std::string(word)), kinds));
        return {.id = race.id, .challenge = race};
    }
    if (const std::optional<GameId> id =
            GameId::resembles(word) ? GameId::parse(word) : play::gameIdIn(word, kinds)) {
        refuseAnySettings(games, arguments, say("a game ID, which already names the whole deal"));
        return {.id = *id, .challenge = play::challengeIn(word, *id)};
    }
    if (const std::optional<std::string> date = arguments.text("--daily")) {
        refuseAnySettings(games, arguments, "--daily");
        const std::optional<Day> day = lowerCase(trimmed(*date)) == "today" ? localToday() : parseDay(*date);
        if (!day)
            arguments.refuse("--daily", say(R"("today", or a date such as 2026-03-01)"));
        return {.id = gameNamed(games, lowerCase(trimmed(word))).kind.daily.deal(*day), .day = day};
    }
    const GameCommands& game = gameNamed(games, lowerCase(trimmed(word)));
    refuseOtherSettings(games, arguments, game.settings, game.kind.title);
    return {game.deal(arguments, seed),
            arguments.has("--seed") ? play::Origin::Chosen : play::Origin::Random};
}

/// Asks until `open` takes what the player names. False if they leave instead.
bool askForGame(const Games& games, const Console& console,
                const std::function<void(std::string_view)>& open) {
    if (console.json())
        throw InputError(say("With --json, name the game or give a game ID: play mines --json."));
    std::vector<std::string> keys;
    console.print(say(R"(Which game? Type its number or name, a game ID, or "quit".)"));
    for (const GameCommands& game : games) {
        if (!game.deal)
            continue;
        keys.push_back(game.kind.key);
        console.print(fmt::format("  {}  {:<8} {}", keys.size(), game.kind.key, game.kind.title));
    }
    while (const std::optional<std::string> line = readLine(console)) {
        const std::string word = lowerCase(trimmed(*line));
        if (isQuit(word))
            break;
        const int number = parseInt(word).value_or(0);
        try {
            open(number >= 1 && number <= std::ssize(keys) ? keys[number - 1] : word);
            return true;
        } catch (const InputError& error) {
            console.print(console.inked(error.what(), Ink::Red));
        }
    }
    return false;
}

void resume(const Games& games, const Arguments& arguments, const Console& console) {
    refuseAnySettings(games, arguments, "--resume");
    const std::optional<std::string> word = arguments.text(gameOperand);
    const GameCommands* named = word ? &gameNamed(games, lowerCase(trimmed(*word))) : nullptr;
    const std::unique_ptr<store::Store> store = openStore();
    store->flush();
    std::optional<store::StoredGame> latest;
    for (const GameCommands& game : games) {
        const bool wanted = game.textGame && (named == nullptr || named == &game);
        const std::optional<store::StoredGame> stored =
            wanted ? store->unfinished(game.kind.key) : std::nullopt;
        if (stored && (!latest || stored->record.playedAt > latest->record.playedAt))
            latest = stored;
    }
    if (!latest)
        throw InputError(say("There is no unfinished game to resume."));
    const GameCommands& game = gameNamed(games, latest->record.game);
    Conversation conversation(*store, game, kindsOf(games), console, arguments);
    conversation.resume(*latest);
    conversation.run();
}

void playAsText(const Games& games, const Arguments& arguments, const Console& console) {
    if (arguments.has("--resume")) {
        resume(games, arguments, console);
        return;
    }
    const std::unique_ptr<store::Store> store = openStore();
    std::optional<Conversation> conversation;
    const auto open = [&](std::string_view word) {
        const Choice choice = choiceIn(games, word, arguments, arguments.seed());
        conversation.emplace(*store, gameNamed(games, choice.id.game()), kindsOf(games), console, arguments);
        if (choice.challenge)
            conversation->accept(*choice.challenge);
        else if (choice.day)
            conversation->playDaily(*choice.day);
        else
            conversation->open(choice.id, choice.origin);
    };
    if (const std::optional<std::string> word = arguments.text(gameOperand))
        open(*word);
    else if (!askForGame(games, console, open))
        return;
    conversation->run();
}

/// Games may share a flag, such as --size, so each line of its help names the game.
std::vector<Parameter> allSettings(const Games& games) {
    std::vector<Parameter> all{
        {gameOperand, "", say("A game's name, a game ID or a friend's challenge. Without one, Parlor asks")}};
    all.push_back(
        {"--resume", "", say("Go on with the unfinished game that was played last, here or in the window")});
    all.push_back({"--daily", "DATE",
                   say(R"(The game's deal of that day, or of "today". A past day is marked as late)")});
    all.push_back(
        {"--race", "", say("GAME is a replay's file: play its deal, and compare the moves afterwards")});
    for (const GameCommands& game : games) {
        for (const Parameter& setting : game.settings) {
            const std::string help = fmt::format("{}: {}", game.kind.key, setting.help);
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
            .examples = {"play mines --level expert", "play bubbles --resume",
                         "play code --length 5 --range 1-7"},
            .parameters = allSettings(games),
            .run = [games](const Arguments& arguments, const Console& console) {
                playAsText(games, arguments, console);
            }};
}

} // namespace parlor::cli
