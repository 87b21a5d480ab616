#include "store/game_check.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <atomic>

namespace parlor::store {
namespace {

// A batch is one transaction of a restore. Larger ones are faster, but keep other programs waiting longer.
constexpr std::size_t mostGamesInBatch = 4000;
constexpr std::size_t mostBytesInBatch = std::size_t{8} << 20U;

std::vector<CheckedGame> nextBatch(Connection& connection, Rows& numbers) {
    std::vector<CheckedGame> batch;
    for (std::size_t bytes = 0;
         batch.size() < mostGamesInBatch && bytes < mostBytesInBatch && numbers.next();) {
        std::optional<GameRow> row = readGame(connection, numbers.number(0));
        if (!row)
            continue;
        bytes +=
            row->game.steps.size() + row->game.track.size() + (row->game.level ? row->game.level->size() : 0);
        batch.push_back({std::move(*row)});
    }
    return batch;
}

/// Damaged text may hold any bytes, so it is quoted unless it is short, plain ASCII.
std::string printable(const std::string& text) {
    const bool plain = std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; });
    return plain && text.size() <= 40 ? text : quotedText(text);
}

} // namespace

bool checkGames(Connection& connection, std::span<const GameKind> kinds, const Budget& budget,
                const std::function<void(const std::vector<CheckedGame>&)>& take) {
    const std::int64_t total =
        connection.number("SELECT count(*) FROM games WHERE deleted_at = 0").value_or(0);
    Rows numbers = connection.query("SELECT number FROM games WHERE deleted_at = 0 ORDER BY number");
    for (std::int64_t done = 0; done < total;) {
        std::vector<CheckedGame> batch = nextBatch(connection, numbers);
        std::atomic<std::size_t> next = 0;
        inParallel(budget.threads, [&](int thread) {
            for (std::size_t index = 0; !budget.spent() && (index = next++) < batch.size();) {
                batch[index].flaw = flawOf(batch[index].row.game, kinds);
                if (thread == 0)
                    budget.report((static_cast<double>(done) + static_cast<double>(index)) /
                                  static_cast<double>(total));
            }
        });
        const bool stopped = next < batch.size();
        batch.resize(std::min<std::size_t>(next, batch.size()));
        take(batch);
        if (stopped || batch.empty())
            return !stopped;
        done += std::ssize(batch);
    }
    return true;
}

std::optional<std::string> flawOf(const PackedGame& game, std::span<const GameKind> kinds) {
    const StoredGame stored = unpacked(game);
    if (!stored.whole)
        return say("Some of its moves are lost.");
    try {
        return parlor::flawOf(stored.record, kinds);
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string gameName(const GameRow& row, std::span<const GameKind> kinds) {
    const Record& header = row.game.header;
    const auto kind = std::ranges::find(kinds, header.game, &GameKind::key);
    return say("Game {} ({}, {}, {})", row.number, kind != kinds.end() ? kind->title : printable(header.game),
               printable(header.id), dateText(header.playedAt));
}

} // namespace parlor::store
