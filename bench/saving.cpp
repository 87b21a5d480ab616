// What a stored move costs, early and late in a game, and beside many large levels.
#include "games/mice/play/own_levels.h"
#include "window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

namespace {

using namespace parlor;
using namespace parlor::bench;

constexpr Cell opened{0, 0};
constexpr Cell flagged{29, 15};

void storeLargeLevels(store::Store& store, int count) {
    for (int number = 0; number < count; ++number) {
        mice::StoredLevel stored{
            {std::to_string(number), mice::Level({mice::largestSide, mice::largestSide}, mice::Tile::Wall)}};
        stored.saved = stored.level;
        mice::storeOwnLevel(store, stored);
    }
}

void storeUnfinishedGame(store::Store& store, int moves) {
    Session session{
        mines::Game({mines::boardOf(mines::Level::Expert), mines::FirstClick::Opening, 1, opened})};
    session.play({mines::Action::Open, opened}, {});
    for (int move = 1; move < moves; ++move)
        session.play({mines::Action::Flag, flagged}, {});
    store.change({store::packed({{freshUuid()},
                                 {.game = "mines",
                                  .id = session.id().text(),
                                  .steps = session.steps(),
                                  .summary = summaryOf(session)}})});
}

void click(mines::Field& field, Cell cell, Qt::MouseButton button) {
    const QPointF place = field.rectOf(cell).center();
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, place, place, button,
                          type == QEvent::MouseButtonPress ? button : Qt::NoButton, {});
        QApplication::sendEvent(field.viewport(), &event);
    }
}

/// From a right click until the move is on the disk. The CPU column counts the store's thread too.
void storedMove(benchmark::State& state, int movesBefore, int largeLevels) {
    const QTemporaryDir folder;
    qputenv("PARLOR_DATA_DIR", folder.path().toUtf8());
    {
        store::Store store(dataDirectory());
        storeLargeLevels(store, largeLevels);
        storeUnfinishedGame(store, movesBefore);
    }
    Bench bench("mines", fullHd);
    mice::ownLevels(bench.store); // As after a visit to the editor.
    auto& board = bench.mines.board();
    const auto& session = bench.mines.session();
    click(board.field(), flagged, Qt::LeftButton); // Ends the pause.
    idleFor(100);
    const std::size_t stepsBefore = session.steps().size();
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const Instant started = monotonicNow();
        click(board.field(), flagged, Qt::RightButton);
        paintAndWait();
        bench.store.flush();
        times.push_back(std::chrono::duration<double>(monotonicNow() - started).count());
        state.SetIterationTime(times.back());
    }
    if (std::cmp_less(stepsBefore, movesBefore) ||
        store::Store(dataDirectory()).unfinished("mines").value().record.steps.size() !=
            stepsBefore + times.size())
        state.SkipWithError("The clicks did not reach the stored game.");
    reportSpread(state, times);
}

void timeMoves(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->MeasureProcessCPUTime()->Iterations(400)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(storedMove, move10, 10, 0)->Apply(timeMoves);
BENCHMARK_CAPTURE(storedMove, move100000, 100'000, 0)->Apply(timeMoves);
BENCHMARK_CAPTURE(storedMove, beside100LargeLevels, 10, 100)->Apply(timeMoves);

} // namespace
