#include "cli/records.h"

#include "core/error.h"
#include "core/replay_file.h"
#include "core/say.h"
#include "core/text.h"
#include "store/backup.h"
#include "store/history.h"
#include "store/location.h"

#include <unistd.h>

#include <fstream>
#include <iostream>
#include <limits>

namespace parlor::cli {
namespace {

using namespace terminal;
using Kinds = std::vector<GameKind>;

std::string chosenGame(const Arguments& arguments, const Kinds& kinds) {
    return arguments.has("--game") ? kindOf(kinds, lowerCase(trimmed(*arguments.text("--game")))).key : "";
}

void listHistory(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    store::Filter filter{chosenGame(arguments, kinds)};
    if (arguments.has("--outcome")) {
        filter.outcome = outcomeNamed(lowerCase(*arguments.text("--outcome")));
        if (filter.outcome.value_or(Outcome::Playing) == Outcome::Playing)
            arguments.refuse("--outcome", say("won, lost or finished"));
    }
    const std::vector<store::Listing> games = store::History(*openStore()).list(filter);
    if (games.empty() && !console.json())
        console.print(say("No finished games yet."));
    for (const auto& [number, record] : games) {
        const GameKind& kind = kindOf(kinds, record.game);
        const Summary& summary = record.summary;
        console.report(JsonLine()
                           .add("number", number)
                           .add("game", record.game)
                           .add("id", record.id)
                           .add("outcome", keyOf(summary.outcome))
                           .addFlag("assisted", record.assisted)
                           .add("variant", summary.variant)
                           .add("score", summary.score)
                           .add("time_ms", record.time.count())
                           .add("played_at", record.playedAt),
                       trimmed(fmt::format(
                           "#{:<5} {}  {:<15} {:<22} {:<9} {:>10}  {}  {}", number, dateText(record.playedAt),
                           kind.title, kind.variantName(summary.variant), outcomeText(summary.outcome),
                           summary.outcome == Outcome::Lost ? "" : kind.scoreText(summary.score), record.id,
                           record.assisted ? say("assisted") : "")));
    }
}

std::string totalsText(const Totals& totals, const GameKind& kind, const Console& console) {
    std::string text =
        console.inked(kind.title, Ink::Bold) + "\n  " +
        sayCount("{} game, {} assisted", "{} games, {} assisted", totals.games, totals.assisted);
    if (kind.canBeWon && totals.games > 0)
        text += "\n  " + say("Won {} ({:.0f}%). Streak {}, best streak {}", totals.wins,
                             totals.winRate() * 100, totals.streak, totals.bestStreak);
    for (const auto& [variant, score] : totals.bests)
        text += "\n  " + say("Best on {}: {}", kind.variantName(variant), kind.scoreText(score));
    return text;
}

void showStatistics(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::string only = chosenGame(arguments, kinds);
    const store::History history(*openStore());
    if (const std::optional<std::string> path = arguments.text("--csv")) {
        const std::string csv = store::historyCsv(history.list({only}));
        if (*path == "-") {
            console.report(JsonLine().add("csv", csv), trimmed(csv));
            return;
        }
        writeTextFile(*path, csv);
    }
    for (const GameKind& kind : kinds) {
        if (!only.empty() && kind.key != only)
            continue;
        const Totals totals = totalsOf(history.results(kind.key), kind);
        console.report(JsonLine()
                           .add("game", kind.key)
                           .add("games", totals.games)
                           .add("wins", totals.wins)
                           .add("losses", totals.losses)
                           .add("assisted", totals.assisted)
                           .addReal("win_rate", totals.winRate())
                           .add("streak", totals.streak)
                           .add("best_streak", totals.bestStreak)
                           .add("bests", totals.bests),
                       totalsText(totals, kind, console));
    }
}

void exportGame(const Arguments& arguments, const Console& console) {
    const int number = *arguments.number("NUMBER", 1, std::numeric_limits<int>::max());
    const std::string path = *arguments.text("FILE");
    const std::string text = replayText(store::History(*openStore()).load(number));
    if (path == "-") {
        console.report(JsonLine().add("replay", text), trimmed(text));
        return;
    }
    writeTextFile(path, text);
    console.report(JsonLine().add("file", path), say("Wrote {}.", path));
}

void verify(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const TextFile file = readTextFile(*arguments.text("FILE"));
    const Record record = readReplay(file);
    const std::optional<std::string> flaw = flawOf(record, kinds);
    JsonLine object;
    object.addFlag("valid", !flaw)
        .add("outcome", keyOf(record.summary.outcome))
        .add("game", record.game)
        .add("id", record.id);
    if (flaw) {
        console.report(object.add("reason", *flaw),
                       placed({file.name}, say("This replay does not verify. {}", *flaw)));
        throw NegativeVerdict();
    }
    const GameKind& kind = kindOf(kinds, record.game);
    console.report(object.add("score", record.summary.score),
                   sayCount("Valid. {1}: {2}, in {0} move.", "Valid. {1}: {2}, in {0} moves.",
                            std::ssize(record.steps), kind.title, outcomeText(record.summary.outcome)));
}

void backUp(const Arguments& arguments, const Console& console) {
    const std::string path = *arguments.text("FILE");
    if (path == "-")
        arguments.refuse("FILE", say("the name of a file"));
    store::backUp(*openStore(), path);
    console.report(JsonLine().add("file", path), say("Wrote {}.", path));
}

/// SQLite reads only files, so standard input is kept in one beside the store for a while.
class PipedFile {
public:
    explicit PipedFile(const std::filesystem::path& folder)
        : path_(folder / fmt::format("standard-input-{}", getpid())) {
        std::ofstream(path_, std::ios::binary) << std::cin.rdbuf();
    }
    ~PipedFile() { std::remove(path_.c_str()); }
    PipedFile(const PipedFile&) = delete;
    PipedFile& operator=(const PipedFile&) = delete;

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

void restore(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::unique_ptr<store::Store> own = openStore();
    own->flush();
    std::optional<PipedFile> piped;
    if (arguments.text("FILE") == "-")
        piped.emplace(own->file().parent_path());
    const int added = store::restore(*own, piped ? piped->path() : *arguments.text("FILE"), kinds);
    console.report(JsonLine().add("games_added", added), store::restoredText(added));
}

} // namespace

std::unique_ptr<store::Store> openStore() {
    auto opened = std::make_unique<store::Store>(store::dataDirectory());
    opened->listen(printWarning);
    return opened;
}

std::vector<Command> recordCommands(const Kinds& kinds) {
    const auto knowing = [kinds](auto command) {
        return
            [=](const Arguments& arguments, const Console& console) { command(arguments, console, kinds); };
    };
    const Parameter game{"--game", "GAME", say("Only this game")};
    const auto file = [](const std::string& help) { return Parameter{"FILE", "", help, Need::Required}; };
    return {{"history",
             say("List the finished games, newest first"),
             {"history", "history --game mines --outcome won --json"},
             {game, {"--outcome", "NAME", say("Only won, lost or finished games")}},
             knowing(listHistory)},
            {"stats",
             say("Show totals, streaks and bests"),
             {"stats", "stats --game code --csv games.csv"},
             {game, {"--csv", "FILE", say("Also write a row for each game")}},
             knowing(showStatistics)},
            {"export",
             say("Write a game as a .parlor replay"),
             {"export 12 best.parlor"},
             {{"NUMBER", "", say("As the history shows it"), Need::Required},
              file(say("Or - for standard output"))},
             exportGame},
            {"verify",
             say("Play a replay through the rules"),
             {"verify best.parlor"},
             {file(say("A .parlor replay"))},
             knowing(verify)},
            {"backup",
             say("Write everything that is stored to one file"),
             {"backup parlor-backup.db"},
             {file(say("The backup to write"))},
             backUp},
            {"restore",
             say("Add a backup to what is stored, deleting nothing"),
             {"restore parlor-backup.db"},
             {file(say("A file that backup wrote"))},
             knowing(restore)}};
}

} // namespace parlor::cli
