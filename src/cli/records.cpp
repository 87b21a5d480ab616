#include "cli/records.h"

#include "core/data_folder.h"
#include "core/error.h"
#include "core/replay_file.h"
#include "core/say.h"
#include "core/system/files.h"
#include "core/text.h"
#include "store/backup.h"
#include "store/history.h"
#include "store/import.h"
#include "store/restore.h"
#include "terminal/search.h"

#include <algorithm>
#include <fstream>
#include <limits>

namespace parlor::cli {
namespace {

using namespace terminal;
using Kinds = std::vector<GameKind>;

/// Says nothing where the file went to standard output, whose reader would take the words for part of it.
void reportWritten(const Console& console, const JsonLine& object, const std::string& path) {
    if (console.json() || !isStandardOutput(path))
        console.report(object, say("Wrote {}.", path));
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
    reportWritten(console, JsonLine().add("file", path), path);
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

/// --time is for searches, and must not cut a backup or a restore short.
Budget withoutDeadline(const Search& search) {
    Budget budget = search.budget();
    budget.deadline.reset();
    return budget;
}

void backUp(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::string path = *arguments.text("FILE");
    if (path == "-")
        arguments.refuse("FILE", say("the name of a file"));
    const store::BackupResult result =
        store::backUp(*openStore(), path, kinds, withoutDeadline(Search(arguments, say("Backing up"))));
    std::ranges::for_each(result.damagedGames, printWarning);
    JsonLine object;
    object.add("file", path).add("games_damaged", std::ssize(result.damagedGames));
    if (result.earlierKeptAs) {
        object.add("kept", *result.earlierKeptAs);
        printWarning(store::earlierKeptText(*result.earlierKeptAs));
    }
    reportWritten(console, object, path);
}

/// SQLite reads only plain files, so what comes through a pipe is kept in one for a while.
std::filesystem::path copyOfStream(const std::string& path, const TemporaryFolder& folder) {
    const std::filesystem::path copy = folder.path() / "backup.db";
    try {
        const InputFile input(path);
        std::ofstream file(copy, std::ios::binary);
        for (std::string block; !(block = input.nextBlock()).empty();)
            requireSuccess(static_cast<bool>(file << block << std::flush));
    } catch (const std::system_error& error) {
        refuseAsUnreadable(inputName(path), error);
    }
    return copy;
}

void restore(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::string path = *arguments.text("FILE");
    std::optional<TemporaryFolder> folder;
    std::error_code error;
    const std::filesystem::path file = path == "-" || std::filesystem::is_fifo(path, error)
                                           ? copyOfStream(path, folder.emplace())
                                           : std::filesystem::path(path);
    const store::RestoreResult result = store::restore(*openStore(), file, inputName(path), kinds,
                                                       withoutDeadline(Search(arguments, say("Restoring"))));
    if (result.damage)
        printWarning(placed({inputName(path)}, *result.damage));
    std::ranges::for_each(result.skippedGames, printWarning);
    console.report(JsonLine()
                       .add("games_added", result.gamesAdded)
                       .add("games_skipped", std::ssize(result.skippedGames))
                       .add("levels_added", result.levelsAdded)
                       .addFlag("stopped", result.stopped),
                   store::restoredText(result));
}

void importGames(const Arguments& arguments, const Console& console, const Kinds& kinds) {
    const std::vector<std::string> paths = arguments.texts("PATH...");
    if (paths.empty())
        throw InputError(say("Name the replay files or the folders to import."));
    const store::ImportResult result = store::importReplays(
        *openStore(), paths, kinds, withoutDeadline(Search(arguments, say("Importing"))));
    if (result.game.empty() && !result.skipped.empty() && paths.size() == 1 &&
        !std::filesystem::is_directory(paths.front()))
        throw InputError(result.skipped.front());
    std::ranges::for_each(result.skipped, printWarning);
    console.report(JsonLine()
                       .add("games_added", result.gamesAdded)
                       .add("games_skipped", std::ssize(result.skipped))
                       .add("duplicates", result.duplicates)
                       .addFlag("stopped", result.stopped),
                   store::importedText(result));
}

} // namespace

std::string chosenGame(const Arguments& arguments, const Kinds& kinds) {
    return arguments.has("--game") ? kindOf(kinds, lowerCase(trimmed(*arguments.text("--game")))).key : "";
}

std::unique_ptr<store::Store> openStore() {
    auto opened = std::make_unique<store::Store>(dataDirectory());
    opened->listen(printWarning);
    return opened;
}

std::vector<Command> recordCommands(const Kinds& kinds) {
    const auto knowing = [kinds](auto command) {
        return
            [=](const Arguments& arguments, const Console& console) { command(arguments, console, kinds); };
    };
    const auto file = [](const std::string& help) { return Parameter{"FILE", "", help, Need::Required}; };
    return {{"import",
             say("Add replays from other programs to the history"),
             {"import replays", "import record.avf friend.parlor"},
             {{"PATH...", "", say("Replay files, or folders of them")}},
             knowing(importGames)},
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
             knowing(backUp)},
            {"restore",
             say("Add a backup to what is stored, deleting nothing"),
             {"restore parlor-backup.db"},
             {file(say("A backup or a store, also a damaged one"))},
             knowing(restore)}};
}

} // namespace parlor::cli
