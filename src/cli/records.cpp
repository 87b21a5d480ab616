#include "cli/records.h"

#include "core/error.h"
#include "core/replay_file.h"
#include "core/say.h"
#include "core/system/files.h"
#include "core/text.h"
#include "store/backup.h"
#include "store/history.h"
#include "store/location.h"

#include <fstream>
#include <iostream>
#include <limits>

namespace parlor::cli {
namespace {

using namespace terminal;
using Kinds = std::vector<GameKind>;

void listHistory(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    store::Filter filter{chosenGame(arguments, kinds)};
    if (arguments.has("--outcome")) {
        filter.outcome = outcomeNamed(lowerCase(*arguments.text("--outcome")));
        if (filter.outcome.value_or(Outcome::Playing) == Outcome::Playing)
            arguments.refuse("--outcome", say("won, lost or finished"));
    }
    const std::vector<store::Listing> games = openHistory(kinds).list(filter);
    if (games.empty() && !console.json())
        console.print(say("No finished games yet."));
    for (const auto& [number, record] : games) {
        const GameKind& kind = kindOf(kinds, record.game);
        const Summary& summary = record.summary;
        console.report(
            JsonLine()
                .add("number", number)
                .add("game", record.game)
                .add("id", record.id)
                .add("outcome", keyOf(summary.outcome))
                .addFlag("assisted", record.assisted)
                .add("variant", summary.variant)
                .add("score", summary.score)
                .add("time_ms", record.time.count())
                .add("played_at", record.playedAt)
                .add("figures", summary.figures),
            trimmed(fmt::format(
                "#{:<5} {}  {:<15} {:<22} {:<9} {:>10}  {}  {}", number, dateText(record.playedAt),
                kind.title, kind.variantName(summary.variant), outcomeText(summary.outcome),
                summary.outcome == Outcome::Lost ? "" : kind.scoreText(summary.score), record.id,
                record.assisted ? say("assisted") : joined(notableSides(kind, summary.figures), ", "))));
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
    explicit PipedFile(const std::filesystem::path& folder) : path_(draftNameFor(folder / "standard-input")) {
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

std::string chosenGame(const Arguments& arguments, const Kinds& kinds) {
    return arguments.has("--game") ? kindOf(kinds, lowerCase(trimmed(*arguments.text("--game")))).key : "";
}

store::History openHistory(const Kinds& kinds) {
    return store::History::withFigures(*openStore(), kinds);
}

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
