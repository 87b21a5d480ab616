#include "store/import.h"

#include "core/data_folder.h"
#include "core/error.h"
#include "core/random.h"
#include "core/replay_file.h"
#include "core/say.h"
#include "core/text.h"
#include "store/game_rows.h"
#include "store/record_rows.h"
#include "store/store_error.h"
#include "store/store_file.h"

#include <algorithm>
#include <atomic>

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

/// One transaction. A larger one is a little faster, but keeps other programs waiting, and takes memory.
constexpr std::size_t filesInBatch = 250;

/// Leaves out hidden entries, such as a file manager's notes, and does not follow links to folders.
void listFolder(const fs::path& folder, std::vector<std::string>& files, std::vector<std::string>& skipped) {
    std::vector<fs::directory_entry> entries;
    try {
        entries.assign(fs::directory_iterator(folder), {});
    } catch (const fs::filesystem_error& error) {
        skipped.push_back(
            placed({folder.string()}, say("Cannot read the folder: {}.", error.code().message())));
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        std::error_code ignored;
        if (entry.path().filename().string().starts_with('.'))
            continue;
        if (entry.is_regular_file(ignored))
            files.push_back(entry.path().string());
        else if (entry.is_directory(ignored) && !entry.is_symlink(ignored))
            listFolder(entry.path(), files, skipped);
        else
            skipped.push_back(placed({entry.path().string()}, say("This is not a plain file.")));
    }
}

struct ReadReplay {
    std::optional<PackedGame> game;
    /// Why there is none.
    std::string refusal;
};

ReadReplay readForImport(const std::string& path, std::span<const GameKind> kinds) {
    try {
        Record record = replayIn(readRawFile(path), kinds);
        record.summary = kindOf(kinds, record.game).judge(record);
        if (record.summary.outcome == Outcome::Playing)
            throw InputError({path}, say("The game in it is not finished."));
        record.imported = true;
        PackedGame game = packed({.record = std::move(record)});
        game.claim.uuid = derivedUuid("import " + game.header.id + game.steps.text());
        return {std::move(game)};
    } catch (const InputError& error) {
        return {.refusal = error.what()};
    }
}

/// Formats round their times differently, so one game in two files may differ by a little.
bool isSameGame(const PackedGame& one, const PackedGame& other) {
    constexpr Milliseconds rounding(20);
    return std::ranges::equal(
        unpacked(one).record.steps, unpacked(other).record.steps, [&](const Step& step, const Step& again) {
            return step.text == again.text && std::chrono::abs(step.at - again.at) <= rounding;
        });
}

class Importer {
public:
    explicit Importer(StoreFile& file) : file_(file) {}

    /// For each game, the number of the one in the history that it repeats.
    std::vector<std::optional<std::int64_t>> add(const std::vector<ReadReplay>& batch) {
        std::vector<std::optional<std::int64_t>> repeats;
        file_.write([&](ChangeWriter& writer) {
            repeats.clear();
            for (const ReadReplay& each : batch)
                repeats.push_back(each.game ? add(*each.game, writer) : std::nullopt);
        });
        return repeats;
    }

private:
    std::optional<std::int64_t> add(PackedGame game, ChangeWriter& writer) {
        Connection& connection = writer.connection();
        for (Rows row = connection.query("SELECT number, game_id FROM games WHERE number > ?", lastListed_);
             row.next();)
            numbers_.emplace(row.text(1), lastListed_ = row.number(0));
        const auto [first, end] = numbers_.equal_range(game.header.id);
        for (auto each = first; each != end; ++each) {
            const std::optional<GameRow> known = readGame(connection, each->second);
            if (!known || !isSameGame(known->game, game))
                continue;
            if (known->deletedAt == 0)
                return known->number;
            writer.write(UndeleteGame{known->number});
            return std::nullopt;
        }
        if (numberOfGame(connection, game.claim.uuid))
            game.claim.uuid = freshUuid(); // The one that has it has lost moves to damage.
        insertGame(connection, game);
        writer.noteUndeleted(game.claim.uuid);
        return std::nullopt;
    }

    StoreFile& file_;
    /// The stored games by their IDs, which have no index.
    std::multimap<std::string, std::int64_t> numbers_;
    std::int64_t lastListed_ = 0;
};

void importFiles(StoreFile& file, const std::vector<std::string>& files, std::span<const GameKind> kinds,
                 const Budget& budget, ImportResult& result) {
    Importer importer(file);
    for (std::size_t done = 0; done < files.size() && !result.stopped; done += filesInBatch) {
        std::vector<ReadReplay> batch(std::min(filesInBatch, files.size() - done));
        std::atomic<std::size_t> next = 0;
        inParallel(budget.threads, [&](int thread) {
            for (std::size_t index = 0; !budget.spent() && (index = next++) < batch.size();) {
                batch[index] = readForImport(files[done + index], kinds);
                if (thread == 0)
                    budget.report(static_cast<double>(done + index) / static_cast<double>(files.size()));
            }
        });
        result.stopped = next < batch.size();
        batch.resize(std::min<std::size_t>(next, batch.size()));
        const std::vector<std::optional<std::int64_t>> repeats = importer.add(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const auto& [game, refusal] = batch[index];
            if (!game) {
                result.skipped.push_back(refusal);
                continue;
            }
            result.game = game->header.game;
            const std::optional<std::int64_t> repeated = repeats[index];
            ++(repeated ? result.duplicates : result.gamesAdded);
            if (repeated)
                result.skipped.push_back(
                    placed({files[done + index]},
                           say("The history has this game already, as number {}.", *repeated)));
        }
    }
}

} // namespace

ImportResult importReplays(Store& store, const std::vector<std::string>& paths,
                           std::span<const GameKind> kinds, const Budget& budget) {
    ImportResult result;
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (fs::is_directory(path, ignored))
            listFolder(path, files, result.skipped);
        else if (path == "-" || fs::exists(path, ignored))
            files.push_back(path);
        else
            throw InputError({path}, say("There is no such file or folder."));
    }
    store.flush();
    try {
        importFiles(store.file(), files, kinds, budget, result);
    } catch (const StoreError& error) {
        throw InputError({DataFolder(store.directory()).store().string()},
                         say("Cannot import into this file: {}.", error.what()));
    }
    store.refresh();
    return result;
}

std::string importedText(const ImportResult& result) {
    std::vector<std::string> sentences{sayCount("{1} game was imported.", "{1} games were imported.",
                                                result.gamesAdded, groupedNumber(result.gamesAdded))};
    if (result.duplicates > 0)
        sentences.push_back(sayCount("{1} game was in the history already.",
                                     "{1} games were in the history already.", result.duplicates,
                                     groupedNumber(result.duplicates)));
    if (const std::int64_t others = std::ssize(result.skipped) - result.duplicates; others > 0)
        sentences.push_back(sayCount("{1} file could not be used.", "{1} files could not be used.", others,
                                     groupedNumber(others)));
    if (result.stopped)
        sentences.push_back(say("The import was stopped. Import again for the rest."));
    return joined(sentences, " ");
}

} // namespace parlor::store
