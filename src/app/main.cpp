#include "app/window.h"
#include "core/data_folder.h"
#include "core/system/process.h"
#include "core/version.h"
#include "ui/look/reading.h"
#include "ui/system/desktop.h"
#include "ui/system/desktop_setting.h"

#include <QApplication>
#include <QScreen>
#include <QTimer>

#include <clocale>
#include <cstdio>

namespace {

using namespace parlor;

constexpr int badUsage = 2;

int complain(const std::string& message) {
    fmt::print(stderr, "parlor: {}\n", message);
    return badUsage;
}

std::string noDisplayText() {
    return say(R"(There is no display to open a window on. "parlor-cli play" plays as text.)");
}

std::string usageText() {
    return say("Usage: parlor [GAME | GAME-ID | FILE]\n\n"
               "Opens Home, or goes straight into a game (mines, bubbles, code or mice), the deal\n"
               "that a game ID names, or a file: a .parlor replay, a Minesweeper replay, board or\n"
               "position, a Bubble Breaker board, or a level of The Blind Mice.\n\n"
               "  -h, --help   Print this help\n"
               "  --version    Print the version");
}

/// Qt aborts if the display does not answer, after several lines about plugins.
void endPlainlyWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                              const QString& /*message*/) {
    if (type == QtFatalMsg)
        std::_Exit(complain(noDisplayText()));
}

QIcon windowIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    ui::paintSvg(painter, picture.rect(), "art/parlor");
    painter.end();
    return picture;
}

/// The words to start again with, if the program should.
std::optional<std::vector<std::string>> runWindow(char* program, const std::vector<std::string>& words) {
    store::Store store(dataDirectory()); // It reads its file while Qt starts.
    int count = 1;
    const QtMessageHandler usual = qInstallMessageHandler(endPlainlyWithoutDisplay);
    const QApplication application(count, &program);
    qInstallMessageHandler(usual);
    if (ui::zoomNextStart(ui::zoomFor(store, QApplication::font().pointSizeF(),
                                      QApplication::primaryScreen()->availableSize(), app::smallestSideways)))
        return words;
    QApplication::setApplicationName("Parlor");
    QApplication::setDesktopFileName("parlor");
    ui::distinguishKeyRepeats();
    ui::useChosenLanguage(store);

    std::optional<std::vector<std::string>> again;
    app::Window window(store, {.startAgain = [&again](const std::vector<std::string>& next) {
                           ui::forgetZoom();
                           again = next;
                       }});
    if (const auto refusal = words.empty() ? std::nullopt : window.open(words.front()))
        complain(*refusal);
    window.show();
    // What the first picture does not need comes after it.
    QTimer::singleShot(50, &window, [&window] {
        QApplication::setWindowIcon(windowIcon());
        window.gamepads().startOnceThereIsOne();
        ui::followColourScheme(&window, [&window](bool dark) { window.appearance().setSystemDark(dark); });
        ui::followTextScale(&window, [&window](double factor) { window.setSystemTextScale(factor); });
    });
    QApplication::exec();
    return again;
}

} // namespace

int main(int count, char** arguments) {
    std::setlocale(LC_CTYPE, "");
    setLanguage(systemLanguage());
    const std::vector<std::string> words(arguments + 1, arguments + count);
    for (const std::string& word : words) {
        if (word == "--help" || word == "-h" || word == "--version") {
            std::puts((word == "--version" ? "parlor " + std::string(version()) : usageText()).c_str());
            return 0;
        }
        if (word.size() > 1 && word.starts_with('-'))
            return complain(say(R"(There is no flag {}. See "parlor --help".)", word));
    }
    if (words.size() > 1)
        return complain(say(R"(Name one game, game ID or file. See "parlor --help".)"));
    if (!ui::prepareDisplay())
        return complain(noDisplayText());
    surviveFailedWrites();
    const std::optional<std::vector<std::string>> again = runWindow(arguments[0], words);
    if (!again)
        return 0;
    startAgain(*again);
    return complain(say("Start Parlor again, to see the change."));
}
