// History, statistics, backups and replays, with 100,000 games in the store.
#include "core/replay_file.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "store/backup.h"
#include "store/restore.h"
#include "window.h"

#include <QTemporaryDir>

#include <cmath>

namespace {

using namespace parlor;
using namespace parlor::bench;

constexpr int storedGames = 100'000;

/// A win with a flag on every mine, by a pointer that never rests and reports 125 times a second.
Record minesweeperWin(mines::Level level, Milliseconds length) {
    const mines::Deal deal{mines::boardOf(level), mines::FirstClick::Opening, 1, Cell{0, 0}};
    const mines::Layout layout = mines::layMines(deal);
    Session session{mines::Game(deal)};
    Track track;
    Milliseconds now{};
    forEachCell(layout.size(), [&](Cell cell) {
        const Milliseconds due = length * layout.size().indexOf(cell) / (layout.size().area() - 1);
        for (; now < due; now += Milliseconds(8)) {
            const auto turn = static_cast<double>(now.count()) / 150;
            track.add(
                {now, cell.x * 8 + qRound(40 * std::sin(turn)), cell.y * 8 + qRound(40 * std::cos(turn)), 0});
        }
        if (session.play({layout[cell] == mines::mine ? mines::Action::Flag : mines::Action::Open, cell},
                         now))
            for (const int buttons : {1, 0})
                track.add({now, cell.x * 8, cell.y * 8, buttons});
    });
    return {.game = "mines",
            .id = session.id().text(),
            .steps = session.steps(),
            .track = track.text(),
            .summary = summaryOf(session, track.text()),
            .time = session.elapsed(now)};
}

/// Ten minutes of hopping to and fro.
Record longRun() {
    Session session{mice::Run(mice::builtInLevel(1))};
    for (int step = 0; step < 3600; ++step)
        session.play({{.left = step % 4 != 0, .right = step % 4 == 0, .jump = step % 3 == 0}, 10}, {});
    return {.game = "mice",
            .id = session.id().text(),
            .level = mice::levelCsv(session.game().level()),
            .steps = session.steps(),
            .summary = summaryOf(session),
            .time = session.elapsed({})};
}

/// All of one game and one level, which is the hardest case for Statistics.
void fillStore() {
    [[maybe_unused]] static const bool filled = [] {
        store::Store store(dataDirectory());
        Record record = minesweeperWin(mines::Level::Beginner, std::chrono::seconds(10));
        Random random(1);
        for (int batch = 0; batch < storedGames / 1000; ++batch) {
            store::Changes changes;
            for (int game = 0; game < 1000; ++game) {
                record.playedAt += 60'000;
                record.time = record.steps.back().at = Milliseconds(10'000 + random.below(40'000));
                record.summary.score = record.time.count();
                changes.emplace_back(store::packed({{freshUuid()}, record}));
            }
            store.change(changes);
            store.flush();
        }
        return true;
    }();
}

template <class Work>
double secondsFor(Work work) {
    const Instant started = monotonicNow();
    work();
    paintAndWait();
    return std::chrono::duration<double>(monotonicNow() - started).count();
}

/// In a new window each time, so that making the page is counted.
void opening(benchmark::State& state, void (app::Window::*show)()) {
    fillStore();
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        Bench bench("mines", fullHd);
        bench.window.showHome();
        idleFor(50);
        times.push_back(secondsFor([&] { (bench.window.*show)(); }));
        state.SetIterationTime(times.back());
    }
    reportSpread(state, times);
}

/// Into an empty store. Each game is played through the rules, on all cores.
void backUpAndRestore(benchmark::State& state) {
    fillStore();
    const std::vector kinds{mines::kind()};
    const Budget budget{.threads = coreCount()};
    for ([[maybe_unused]] const auto iteration : state) {
        const QTemporaryDir scratch;
        const std::string backup = scratch.filePath("backup.db").toStdString();
        store::Store full(dataDirectory());
        store::Store empty(scratch.filePath("empty").toStdString());
        state.counters["backup_seconds"] = secondsFor([&] { store::backUp(full, backup, kinds, budget); });
        state.SetIterationTime(secondsFor([&] {
            state.counters["games_added"] = store::restore(empty, backup, backup, kinds, budget).gamesAdded;
        }));
    }
}

void seekAround(benchmark::State& state, const Record& record) {
    Bench bench(record.game, fullHd);
    ui::GamePage& page = record.game == "mines" ? bench.mines.page() : bench.mice.page();
    page.controller().watch(record);
    page.replayBar().pause();
    idleFor(100);
    Random random(1);
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const Milliseconds place = page.replayBar().length() * random.below(1001) / 1000;
        times.push_back(secondsFor([&] { page.replayBar().seek(place); }));
        state.SetIterationTime(times.back());
    }
    reportSpread(state, times);
    state.counters["seconds_long"] = static_cast<double>(record.time.count()) / 1000;
    state.counters["file_bytes"] = static_cast<double>(replayText(record).size());
}

void seekExpertGame(benchmark::State& state) {
    seekAround(state, minesweeperWin(mines::Level::Expert, std::chrono::seconds(200)));
}

void seekPlatformerRun(benchmark::State& state) {
    seekAround(state, longRun());
}

BENCHMARK_CAPTURE(opening, history, &app::Window::showHistory)
    ->UseManualTime()
    ->Iterations(9)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(opening, statistics, &app::Window::showStatistics)
    ->UseManualTime()
    ->Iterations(9)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(backUpAndRestore)->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(seekExpertGame)->UseManualTime()->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(seekPlatformerRun)->UseManualTime()->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
