#pragma once

#include "app/window.h"
#include "core/data_folder.h"
#include "support/game_handle.h"

#include <benchmark/benchmark.h>

namespace parlor::bench {

constexpr QSize fullHd(1920, 1080);

/// Until the X server has the pixels.
void paintAndWait();
void idleFor(int milliseconds);
void reportSpread(benchmark::State& state, std::vector<double> seconds);

/// The window with a clock that stands still until it is moved, so that no timer paints in between.
struct Bench {
    Bench(const std::string& word, QSize size, bool realTime = false)
        : window(store, {ui::Output::None, [this, realTime] { return realTime ? monotonicNow() : now; }}) {
        window.resize(size);
        window.open(word);
        window.showHome(); // Puts the first-start tip away.
        window.open(word);
        window.show();
        window.activateWindow();
        idleFor(400);
    }

    Instant now{};
    store::Store store{dataDirectory()};
    app::Window window;
    MinesHandle mines{[this] { return &window; }};
    MiceHandle mice{[this] { return &window; }};
};

} // namespace parlor::bench
