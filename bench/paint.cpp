// What input and frames cost in the real window, from the event to the pixels on the X server.
#include "games/mice/formats/campaign.h"
#include "games/mice/view/editor/editor.h"
#include "window.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

#include <cmath>

namespace {

using namespace parlor;
using namespace parlor::bench;

void sendClick(mines::Field& field, Cell cell, QEvent::Type type) {
    const QPointF place = field.rectOf(cell).center();
    QMouseEvent event(type, place, place, Qt::LeftButton,
                      type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
    QApplication::sendEvent(field.viewport(), &event);
}

/// Times the release and its paint. Then, untimed, lets the ripple end.
double timedClick(Bench& bench, mines::Field& field, Cell cell) {
    sendClick(field, cell, QEvent::MouseButtonPress);
    paintAndWait();
    const Instant started = monotonicNow();
    sendClick(field, cell, QEvent::MouseButtonRelease);
    paintAndWait();
    const std::chrono::duration<double> taken = monotonicNow() - started;
    bench.now += Milliseconds(300);
    idleFor(18);
    return taken.count();
}

/// Every click of whole Expert games but the winning one, the openings included.
void expertClick(benchmark::State& state) {
    Bench bench("mines", fullHd);
    auto& board = bench.mines.board();
    play::GameController& controller = bench.mines.controller();
    const auto& session = bench.mines.session();
    std::vector<double> times;
    mines::Layout layout;
    Seed seed = 0;
    int next = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const mines::Game& game = session.game();
        if (seed == 0 || game.safeCellsLeft() < 30) {
            const mines::Deal deal{mines::boardOf(mines::Level::Expert), mines::FirstClick::Opening, ++seed,
                                   Cell{0, 0}};
            controller.openId(mines::idOf(deal));
            layout = mines::layMines(deal);
            next = 0;
            idleFor(50);
        }
        while (layout[game.size().cellAt(next)] == mines::mine ||
               game.sight(game.size().cellAt(next)) != mines::Sight::Covered)
            ++next;
        times.push_back(timedClick(bench, board.field(), game.size().cellAt(next)));
        state.SetIterationTime(times.back());
    }
    reportSpread(state, times);
}

/// With one mine, the click opens 39,999 cells and wins, so the result and the confetti are in the time.
void largestOpening(benchmark::State& state) {
    Bench bench("mines", fullHd);
    auto& board = bench.mines.board();
    play::GameController& controller = bench.mines.controller();
    std::vector<double> times;
    Seed seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        controller.openId(mines::idOf({{{200, 200}, 1}, mines::FirstClick::Opening, ++seed, Cell{20, 20}}));
        idleFor(50);
        times.push_back(timedClick(bench, board.field(), {20, 20}));
        state.SetIterationTime(times.back());
    }
    reportSpread(state, times);
}

/// One tick and one frame, while the mouse runs and jumps. See the CPU column.
void platformerFrame(benchmark::State& state) {
    Bench bench(mice::idOf(mice::builtInLevel(static_cast<int>(state.range(0)))).text(),
                fullHd * state.range(1));
    auto& board = bench.mice.board();
    play::GameController& controller = bench.mice.controller();
    const auto& session = bench.mice.session();
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (frame % 100 == 0 || session.over() || session.paused()) {
            state.PauseTiming();
            controller.openId(session.game().id());
            paintAndWait();
            state.ResumeTiming();
        }
        for (const auto& [key, held] : {std::pair{Qt::Key_Right, true}, {Qt::Key_Space, frame % 50 < 30}}) {
            QKeyEvent event(held ? QEvent::KeyPress : QEvent::KeyRelease, key, {});
            QApplication::sendEvent(&board, &event);
        }
        ++frame;
        bench.now += Instant(16'667);
        board.advance();
        paintAndWait();
    }
}

class PaintCounter : public QObject {
public:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // A window that has painted anything gets exactly one of these.
        count += event->type() == QEvent::UpdateRequest ? 1 : 0;
        return false;
    }
    int count = 0;
};

/// Five seconds of a game under way.
void idlePuzzle(benchmark::State& state, const char* game) {
    Bench bench(game, fullHd, true);
    QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, {});
    QApplication::sendEvent(bench.window.focusWidget(), &space);
    idleFor(3000); // Until Bubble Breaker has shown its par.
    PaintCounter counter;
    bench.window.installEventFilter(&counter);
    for ([[maybe_unused]] const auto iteration : state)
        idleFor(5000);
    state.counters["repaints"] = counter.count;
}

/// From a move of the pointer to its pixels, on a crowded level of the largest size.
void editorStroke(benchmark::State& state) {
    Bench bench("mice", fullHd);
    Random random(1);
    mice::Level level({mice::largestSide, mice::largestSide});
    forEachCell(level.size(), [&](Cell cell) {
        constexpr std::string_view tiles = "........####%^-=~A";
        level[cell] = static_cast<mice::Tile>(tiles[random.below(tiles.size())]);
    });
    for (const QMenu* menu : bench.window.findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (action->text() == "&New Level")
                action->trigger();
    const QList<QWidget*> widgets = bench.window.findChildren<QWidget*>();
    auto* editor = dynamic_cast<mice::Editor*>(
        *std::ranges::find_if(widgets, [](QWidget* each) { return dynamic_cast<mice::Editor*>(each); }));
    editor->open({{"Large", level}});
    idleFor(100);
    mice::Canvas& canvas = editor->canvas();
    canvas.zoom().step(static_cast<double>(state.range(0)));
    canvas.setTool(static_cast<mice::Tool>(state.range(1)));
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF place(canvas.width() / 2.0 + 350 * std::sin(step / 20.0),
                            canvas.height() / 2.0 + 350 * std::cos(step / 27.0));
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(canvas.viewport(), &event);
        paintAndWait();
    };
    idleFor(100);
    send(QEvent::MouseButtonPress, 0);
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const Instant started = monotonicNow();
        send(QEvent::MouseMove, static_cast<int>(times.size()) + 1);
        times.push_back(std::chrono::duration<double>(monotonicNow() - started).count());
        state.SetIterationTime(times.back());
    }
    state.counters["tile_pixels"] = canvas.rectOf({0, 0}).width();
    reportSpread(state, times);
}

BENCHMARK(editorStroke)
    ->ArgNames({"zoom", "rectangle"})
    ->ArgsProduct({{-20, -7, -4, -3, 0, 8}, {0, 1}})
    ->UseManualTime()
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(expertClick)->UseManualTime()->Iterations(600)->Unit(benchmark::kMillisecond);
BENCHMARK(largestOpening)->UseManualTime()->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK(platformerFrame)
    ->ArgNames({"level", "times1080p"})
    ->ArgsProduct({{1, 2, 3, 13}, {1, 2}})
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(idlePuzzle, mines, "mines")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(idlePuzzle, bubbles, "bubbles")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(idlePuzzle, code, "code")->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
