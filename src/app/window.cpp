#include "app/window.h"

#include "app/games.h"
#include "core/error.h"
#include "core/replay_file.h"
#include "core/text.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QStackedWidget>
#include <QToolTip>

namespace parlor::app {
namespace {

using namespace ui;

constexpr const char* placeSetting = "window.place";

std::optional<std::string> droppedFile(const QMimeData& dropped) {
    const QList<QUrl> urls = dropped.urls();
    if (urls.isEmpty() || !urls.first().isLocalFile())
        return std::nullopt;
    return urls.first().toLocalFile().toStdString();
}

} // namespace

Window::Window(store::Store& store, const Surroundings& surroundings)
    : store_(store), appearance_(store),
      sound_(store, surroundings.output), services_{store,
                                                    sound_,
                                                    surroundings.now,
                                                    surroundings.newSeed,
                                                    [this](const QString& message, Tone tone) {
                                                        messages_->add(message, tone);
                                                    },
                                                    [this] { fillGameMenu(); }},
      games_(allGames()), screens_(games_.size()), storeNotices_(new MessageBar(qsay("Close"))),
      messages_(new MessageBar(qsay("Close"))), pages_(new QStackedWidget) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumSize(900, 600);
    services_.lookForGamepads = [this, output = surroundings.output] {
        if (output == Output::Speakers)
            gamepads_.start();
    };
    makeActions();
    makeMenus();

    today_ =
        new TodayStrip(store_, kinds(), surroundings.today,
                       [this, today = surroundings.today](std::size_t game) { playDaily(game, today()); });
    home_ = new Home(
        games_, [this](std::size_t game, const std::optional<std::string>& choice) { play(game, choice); },
        {services_.history, showStatistics_, help_}, today_);
    pages_->addWidget(home_);
    QBoxLayout* column = makeColumn(0);
    column->addWidget(storeNotices_);
    column->addWidget(messages_);
    column->addWidget(pages_, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);

    restorePlace();
    showHome();
    store_.listen([this](const std::string& notice) {
        QMetaObject::invokeMethod(
            this, [this, notice] { storeNotices_->add(qtext(notice), Tone::Danger); }, Qt::QueuedConnection);
    });
}

Window::~Window() {
    store_.listen({});
    // These refer to members, which would be gone by the time QWidget deletes its children.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(screens_);
    delete history_;
    delete statistics_;
}

void Window::restorePlace() {
    if (!restoreGeometry(
            QByteArray::fromBase64(QByteArray::fromStdString(store_.setting(placeSetting).value_or("")))))
        resize(QSize(1200, 800).boundedTo(screen()->availableSize() * 0.92));
}

void Window::closeEvent(QCloseEvent* /*event*/) {
    if (current_)
        currentScreen()->suspend();
    store_.set(placeSetting, saveGeometry().toBase64().toStdString());
}

void Window::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // Another window or a text player may have played meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !current_) {
        store_.refresh();
        QTimer::singleShot(100, this, [this] { refreshCards(); });
    }
    if (event->type() != QEvent::WindowStateChange || !current_)
        return;
    if (isMinimized()) {
        currentScreen()->suspend();
        sound_.silence();
    } else if (static_cast<QWindowStateChangeEvent*>(event)->oldState().testFlag(Qt::WindowMinimized)) {
        currentScreen()->enter();
    }
}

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

Screen& Window::screenOf(std::size_t game) {
    if (screens_[game] == nullptr) {
        screens_[game] = games_[game].makeScreen(services_);
        pages_->addWidget(screens_[game]);
    }
    return *screens_[game];
}

Screen* Window::currentScreen() const {
    return current_ ? screens_[*current_] : nullptr;
}

std::optional<std::size_t> Window::gameWithKey(const std::string& key) const {
    const auto found = std::ranges::find(games_, key, [](const GameEntry& game) { return game.kind.key; });
    return found == games_.end() ? std::nullopt : std::optional<std::size_t>(found - games_.begin());
}

void Window::leaveGame() {
    if (!current_)
        return;
    currentScreen()->suspend();
    for (QDialog* dialog : currentScreen()->findChildren<QDialog*>())
        dialog->reject();
    sound_.silence();
    current_.reset();
}

void Window::refreshCards() {
    today_->refresh();
    for (std::size_t game = 0; game < games_.size(); ++game)
        home_->card(game).refresh(games_[game].best(store_),
                                  store_.unfinished(games_[game].kind.key).has_value());
}

void Window::showHome() {
    const std::size_t last = current_.value_or(0);
    messages_->dismiss();
    leaveGame();
    refreshCards();
    pages_->setCurrentWidget(home_);
    home_->card(last).setFocus();
    setWindowTitle(qsay("Parlor"));
    fillGameMenu();
}

void Window::play(std::size_t game, const std::optional<std::string>& choice) {
    tryToOpen([&] {
        if (choice.value_or("").empty())
            screenOf(game).resume();
        else
            screenOf(game).start(*choice);
        showGame(game);
    });
}

void Window::playDaily(std::size_t game, Day day) {
    tryToOpen([&] {
        screenOf(game).playDaily(games_[game].kind.daily.deal(day), day);
        showGame(game);
    });
}

void Window::showGame(std::size_t game) {
    if (current_ != game)
        leaveGame();
    current_ = game;
    store_.refresh();
    pages_->setCurrentWidget(&screenOf(game));
    setWindowTitle(qsay("{} - Parlor", games_[game].kind.title));
    fillGameMenu();
    screenOf(game).enter();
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
    QToolTip::showText(mapToGlobal(QPoint(width() / 2 - 15 * gap, 3 * gap)), qsay("Copied {}", id->text()),
                       this, {}, 2000);
}

std::optional<std::string> Window::tryToOpen(const Handler& attempt) {
    messages_->dismiss();
    return services_.noticing(attempt);
}

} // namespace parlor::app
