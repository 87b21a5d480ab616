#include "app/window.h"
#include "core/replay_file.h"
#include "core/text.h"
#include "ui/access/speech.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QToolTip>

// The window's part in game IDs and files, whether named, pasted, dropped or chosen.
namespace parlor::app {
namespace {

using namespace ui;

std::optional<std::string> droppedFile(const QMimeData& dropped) {
    const QList<QUrl> urls = dropped.urls();
    if (urls.isEmpty() || !urls.first().isLocalFile())
        return std::nullopt;
    return urls.first().toLocalFile().toStdString();
}

} // namespace

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event->mimeData()))
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
    if (const std::optional<std::string> path = droppedFile(*event->mimeData())) {
        event->acceptProposedAction();
        tryToOpen([&] { openFile(*path); });
        activateWindow();
    }
}

std::optional<std::string> Window::open(const std::string& word) {
    return tryToOpen([&] {
        if (const std::optional<std::size_t> game = gameWithKey(lowerCase(trimmed(word)))) {
            play(*game, "");
        } else if (QFileInfo::exists(qtext(word)) || word == "-" ||
                   word.find_first_of("./") != std::string::npos) {
            openFile(word);
        } else if (GameId::resembles(word)) {
            openDeal(word);
        } else {
            std::vector<std::string> keys;
            std::ranges::transform(games_, std::back_inserter(keys),
                                   [](const GameEntry& each) { return each.kind.key; });
            throw InputError(say("{} is not a game ID, a file or one of the games: {}.", quotedText(word),
                                 joined(keys, ", ")));
        }
    });
}

void Window::openDeal(const std::string& text) {
    const GameId id = GameId::parse(text);
    const std::optional<std::size_t> game = gameWithKey(id.game());
    if (!game)
        throw InputError(
            say("The game ID {} belongs to a game that this Parlor does not have.", quotedText(id.text())));
    screenOf(*game).openDeal(id);
    showGame(*game);
}

std::optional<std::size_t> Window::gameRecognising(const RawFile& file) const {
    const auto game = std::ranges::find_if(
        games_, [&](const GameEntry& each) { return each.recognises && each.recognises(file); });
    return game == games_.end() ? std::nullopt : std::optional<std::size_t>(game - games_.begin());
}

void Window::openFile(const std::string& path) {
    const RawFile file = readRawFile(path);
    if (const std::optional<TextFile> text = asText(file); text && isReplay(*text)) {
        watch(readReplay(*text), {file.name});
        return;
    }
    // What no game recognises goes to one that takes any file, whose reader will say what is wrong.
    const auto taker = std::ranges::find_if(
        games_, [](const GameEntry& game) { return !game.filePatterns.isEmpty() && !game.recognises; });
    const std::size_t game = gameRecognising(file).value_or(taker - games_.begin());
    screenOf(game).openFile(file);
    showGame(game);
}

void Window::paste() {
    const RawFile pasted{say("The pasted text"), QGuiApplication::clipboard()->text().toStdString()};
    if (const std::optional<std::size_t> game =
            GameId::resembles(pasted.bytes) ? std::nullopt : gameRecognising(pasted)) {
        screenOf(*game).openFile(pasted);
        showGame(*game);
    } else {
        openDeal(pasted.bytes);
    }
}

void Window::chooseFile() {
    QStringList patterns{"*.parlor"};
    for (const GameEntry& game : games_)
        patterns += game.filePatterns;
    ui::chooseFile(this, FileUse::Open, qsay("Open"),
                   qsay("Parlor's files ({})", patterns.join(' ').toStdString()), {},
                   [this](const std::string& path) { tryToOpen([&] { openFile(path); }); });
}

void Window::copyId() {
    const std::optional<GameId> id = current_ ? currentScreen()->dealId() : std::nullopt;
    if (!id)
        return;
    QGuiApplication::clipboard()->setText(qtext(id->text()));
    announce(qsay("Copied {}", id->text()));
    QToolTip::showText(mapToGlobal(QPoint(width() / 2 - 15 * gap, 3 * gap)), qsay("Copied {}", id->text()),
                       this, {}, 2000);
}

std::optional<std::string> Window::tryToOpen(const Handler& attempt) {
    messages_->dismiss();
    return services_.noticing(attempt);
}

} // namespace parlor::app
