// Random clicks, keys, resizes and changes of look in the real window, sent through the X server.
//   parlor-bench-random-input [EVENTS [SEED]]
#include "app/window.h"
#include "core/data_folder.h"
#include "core/text.h"
#include "ui/game_page.h"
#include "ui/look/art_cache.h"
#include "ui/system/platform.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

#include <malloc.h>

#include <fstream>
#include <future>
#include <thread>

#include <X11/extensions/XTest.h>

namespace parlor {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds hang(20);

/// Where a click does something, in the screen's pixels.
struct Scene {
    QRect front;
    QList<QRect> controls;
    bool thinking = false;
    bool inGame = false;
};

QRect placeOf(const QWidget* widget) {
    return {widget->mapToGlobal(QPoint()), widget->size()};
}

/// Disables what would end the program, and with it what has piled up.
void barExits(const app::Window& window) {
    for (const QMenu* menu : window.findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (QStringList{"E&xit", "&Language", "&Text Size"}.contains(action->text()))
                action->setEnabled(false);
}

Scene sceneOf(app::Window& window) {
    // Random keys in a file dialog would write over any file.
    for (QFileDialog* dialog : window.findChildren<QFileDialog*>())
        dialog->reject();

    QWidget* front = QApplication::activePopupWidget();
    front = front != nullptr ? front : QApplication::activeWindow();
    front = front != nullptr ? front : &window;
    Scene scene{placeOf(front)};
    for (QWidget* widget : front->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != front)
            continue;
        if (widget->focusPolicy() != Qt::NoFocus && scene.front.contains(placeOf(widget)))
            scene.controls += placeOf(widget);
        if (const auto* page = dynamic_cast<ui::GamePage*>(widget)) {
            scene.inGame = true;
            scene.thinking = page->thinking();
        }
    }
    return scene;
}

/// Without mapped files, and what it shares with the X server.
int megabytesResident() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "RssAnon:") {
    }
    int kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

class RandomInput {
public:
    RandomInput(app::Window& window, Seed seed) : window_(window), random_(seed) {}

    void send(int events) {
        int whileThinking = 0;
        for (int event = 1; event <= events; ++event) {
            const Scene scene = inWindow([this] { return sceneOf(window_); });
            whileThinking += scene.thinking ? 1 : 0;
            sendOne(scene);
            XSync(display_, False);
            if (event % std::max(events / 10, 1) == 0)
                report(event);
        }
        fmt::print("{} came while a coach was thinking. The longest wait for the window was {:.2f} s.\n",
                   whileThinking, longestWait_.count());
    }

private:
    /// Runs on the window's thread, once that has dealt with what came before.
    template <class Action>
    std::invoke_result_t<Action> inWindow(Action action) {
        const auto asked = std::chrono::steady_clock::now();
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Action>()>>(action);
        auto answer = task->get_future();
        QMetaObject::invokeMethod(
            qApp, [task] { (*task)(); }, Qt::QueuedConnection);
        if (answer.wait_for(hang) != std::future_status::ready) {
            std::fputs("The window hangs.\n", stderr);
            std::abort();
        }
        longestWait_ = std::max<Seconds>(longestWait_, std::chrono::steady_clock::now() - asked);
        return answer.get();
    }

    template <class Things>
    auto pick(const Things& things) {
        return things[random_.below(static_cast<int>(things.size()))];
    }

    void pointInto(const QRect& rect) {
        XTestFakeMotionEvent(display_, 0, rect.x() + random_.below(std::max(rect.width(), 1)),
                             rect.y() + random_.below(std::max(rect.height(), 1)), 0);
    }

    void click(const Scene& scene) {
        const QRect target =
            scene.controls.isEmpty() || random_.below(3) > 0 ? scene.front : pick(scene.controls);
        const unsigned button = pick(std::array{1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 5});
        pointInto(target);
        for (int count = random_.below(4) == 0 ? 2 : 1; count > 0; --count) {
            XTestFakeButtonEvent(display_, button, True, 0);
            if (random_.below(8) == 0)
                pointInto(target);
            XTestFakeButtonEvent(display_, button, False, 0);
        }
    }

    void setKey(std::string_view name, bool down) {
        XTestFakeKeyEvent(display_, XKeysymToKeycode(display_, XStringToKeysym(std::string(name).c_str())),
                          down ? True : False, 0);
    }

    void press(std::string_view names, std::initializer_list<std::string_view> modifiers = {}) {
        const std::string_view key = pick(splitWords(names, " "));
        for (const bool down : {true, false}) {
            for (const std::string_view modifier : modifiers)
                setKey(modifier, down);
            setKey(key, down);
        }
    }

    void sendOne(const Scene& scene) {
        const int action = random_.below(1000);
        if (action < 380)
            click(scene);
        else if (action < 780)
            press("a b c d e f h h h o p r s w x 1 2 minus space space space Return Return Return Left Right "
                  "Up "
                  "Down Tab Escape BackSpace Delete Home End Prior Next");
        else if (action < 860)
            press(scene.inGame ? "h" : "Return");
        else if (action < 890) // The platformer needs keys that stay down.
            setKey(pick(std::array{"Right", "Right", "Left", "Up"}), random_.below(2) == 0);
        else if (action < 965)
            press("a c d e e e f h j l m n p r s v x y z 1 2 3 4", {"Control_L"});
        else if (action < 970)
            press("w", {"Control_L"});
        else if (action < 973)
            press("h s n", {"Control_L", "Shift_L"});
        else if (action < 980)
            press("g g c l h", {"Alt_L"});
        else if (action < 984)
            press("F1 F2 F2 F11");
        else if (action < 992)
            inWindow([this, size = QSize(700 + random_.below(1100), 500 + random_.below(500))] {
                window_.resize(size);
            });
        else
            inWindow([this, look = pick(ui::allLooks())] { window_.appearance().choose(look); });
    }

    /// At Home, in one size and after a rest, so that the figures can be compared.
    void report(int events) {
        for (const char* key : {"Right", "Left", "Up"})
            setKey(key, false);
        XSync(display_, False);
        inWindow([this] {
            for (QWidget* top : QApplication::topLevelWidgets())
                if (top != &window_ && top->isVisible())
                    top->close();
            window_.showNormal();
            window_.resize(QSize(900, 600));
            window_.showHome();
        });
        std::this_thread::sleep_for(Seconds(3));
        inWindow([&] {
            window_.showHome(); // A coach that was still thinking has ended by now.
            const struct mallinfo2 heap = mallinfo2();
            fmt::print(
                "{:>7} events: {:>4} MB of heap, {:>3} MB of it art, {:>4} MB resident, {:>5} objects\n",
                events, (heap.uordblks + heap.hblkhd) >> 20U, ui::ArtCache::bytesInAll() >> 20,
                megabytesResident(), window_.findChildren<QObject*>().size());
            std::fflush(stdout);
        });
    }

    app::Window& window_;
    Random random_;
    Display* display_ = XOpenDisplay(nullptr);
    Seconds longestWait_{};
};

} // namespace
} // namespace parlor

int main(int count, char** arguments) {
    using namespace parlor;
    if (!ui::prepareDisplay() || qEnvironmentVariableIsEmpty("PARLOR_DATA_DIR")) {
        std::fputs("Start this through bench/run, which gives it an X server and a store of its own.\n",
                   stderr);
        return 2;
    }
    const int events = count > 1 ? QByteArray(arguments[1]).toInt() : 100'000;
    const Seed seed = count > 2 ? QByteArray(arguments[2]).toUInt() : 1;
    store::Store store(dataDirectory());
    const QApplication application(count, arguments);
    ui::prepareInput();
    app::Window window(store, {});
    barExits(window);
    window.show();
    const std::jthread sender([&] {
        RandomInput(window, seed).send(events);
        QMetaObject::invokeMethod(qApp, QApplication::quit, Qt::QueuedConnection);
    });
    return QApplication::exec();
}
