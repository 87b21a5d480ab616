#include "app/window.h"
#include "core/data_folder.h"
#include "core/system/console.h"
#include "core/system/process.h"
#include "core/version.h"
#include "ui/look/reading.h"
#include "ui/system/platform.h"

#include <QApplication>
#include <QScreen>
#include <QTimer>

#include <cstdio>

namespace {

using namespace parlor;

constexpr int badUsage = 2;

int complain(const std::string& message) {
    reachConsole();
    std::fputs(("parlor: " + message + '\n').c_str(), stderr);
    std::fflush(stderr);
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

using Words = std::vector<std::string>;

/// All that lives as long as the window does.
class Program {
public:
    Program(char* name, const Words& words) : name_(name) {
        const QtMessageHandler usual = qInstallMessageHandler(endPlainlyWithoutDisplay);
        application_.emplace(count_, &name_);
        qInstallMessageHandler(usual);
        if (ui::zoomNextStart(ui::zoomFor(store_, QApplication::font().pointSizeF(),
                                          QApplication::primaryScreen()->availableSize(),
                                          app::smallestSideways)))
            again_ = words;
        else
            showWindow(words);
    }

    /// The words to start again with, if the program should.
    std::optional<Words> run() {
        if (window_)
            QApplication::exec();
        return again_;
    }

private:
    void showWindow(const Words& words) {
        QApplication::setApplicationName("Parlor");
        QApplication::setDesktopFileName("parlor");
        ui::prepareInput();
        ui::useChosenLanguage(store_);
        window_.emplace(store_, app::WindowEnvironment{
                                    .startAgain = [this](const Words& next) { prepareToStartAgain(next); }});
        if (const auto refusal = words.empty() ? std::nullopt : window_->open(words.front()))
            complain(*refusal);
        window_->show();
        // A desktop answers slowly, so there what the first picture does not need comes after it.
        if (ui::runsInBrowser())
            window_->followSystem();
        else
            QTimer::singleShot(50, &*window_, [&window = *window_] {
                QApplication::setWindowIcon(windowIcon());
                window.followSystem();
            });
    }

    void prepareToStartAgain(const Words& words) {
        ui::forgetZoom();
        again_ = words;
        if (ui::runsInBrowser())
            QTimer::singleShot(0, qApp, [this, words] {
                store_.flush();
                startAgain(words);
            });
    }

    int count_ = 1;
    char* name_;
    store::Store store_{dataDirectory()}; // It reads its file while Qt starts.
    std::optional<QApplication> application_;
    std::optional<app::Window> window_;
    std::optional<Words> again_;
};

} // namespace

int main(int count, char** arguments) {
    prepareConsole();
    setLanguage(systemLanguage());
    const std::vector<std::string> words(arguments + 1, arguments + count);
    for (const std::string& word : words) {
        if (word == "--help" || word == "-h" || word == "--version") {
            reachConsole();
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
    if (ui::runsInBrowser()) {
        new Program(arguments[0], words); // The browser's own event loop runs it from here on.
        return 0;
    }
    const std::optional<Words> again = Program(arguments[0], words).run();
    if (!again)
        return 0;
    startAgain(*again);
    return complain(say("Start Parlor again, to see the change."));
}
