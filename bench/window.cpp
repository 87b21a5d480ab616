#include "window.h"

#include "ui/system/platform.h"

#include <QApplication>

#include <X11/Xlib.h>

namespace parlor::bench {

void paintAndWait() {
    QApplication::processEvents();
    XSync(qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display(), False);
}

void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void reportSpread(benchmark::State& state, std::vector<double> seconds) {
    std::ranges::sort(seconds);
    state.counters["median_ms"] = seconds[seconds.size() / 2] * 1000;
    state.counters["p99_ms"] = seconds[seconds.size() * 99 / 100] * 1000;
    state.counters["worst_ms"] = seconds.back() * 1000;
}

} // namespace parlor::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (!parlor::ui::prepareDisplay() || qEnvironmentVariableIsEmpty("PARLOR_DATA_DIR")) {
        std::fputs("Start this through bench/run, which gives it an X server and a store of its own.\n",
                   stderr);
        return 2;
    }
    const QApplication application(count, arguments);
    benchmark::RunSpecifiedBenchmarks();
}
