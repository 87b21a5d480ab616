#include "app/window.h"

#include "app/games.h"
#include "core/system/process.h"
#include "ui/access/tab_order.h"
#include "ui/look/art_cache.h"
#include "ui/look/reading.h"
#include "ui/widgets/menu_guard.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStackedWidget>
#include <QWindowStateChangeEvent>

namespace parlor::app {
namespace {

using namespace ui;

const store::Setting<std::string> placeSetting{"window.place"};

} // namespace

Window::Window(store::Store& store, const Surroundings& surroundings)
    : store_(store), startAgain_(surroundings.startAgain), appearance_(store),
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
    setMinimumSize(smallestWindow);
    services_.lookForGamepads = [this, output = surroundings.output] {
        if (output == Output::Speakers)
            gamepads_.start();
    };
    makeActions();
    makeMenus();
    new ClosedMenuGuard(this);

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
    if (!restoreGeometry(QByteArray::fromBase64(QByteArray::fromStdString(store_.get(placeSetting)))))
        resize(QSize(1200, 800).boundedTo(screen()->availableSize() * 0.92));
}

void Window::closeEvent(QCloseEvent* /*event*/) {
    if (current_)
        currentScreen()->suspend();
    store_.set(placeSetting, saveGeometry().toBase64().toStdString());
}

void Window::startAgain() {
    if (!startAgain_)
        return;
    startAgain_(current_ ? std::vector{games_[*current_].kind.key} : std::vector<std::string>());
    close();
}

/// A game is not interrupted for it. The size then comes with the next start.
void Window::setSystemTextScale(double factor) {
    if (noteSystemTextScale(store_, factor) && pages_->currentWidget() == home_)
        startAgain();
}

bool Window::focusNextPrevChild(bool next) {
    return ui::moveFocusIn(this, next);
}

void Window::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // Another window or a text player may have played meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        store_.refresh();
        if (!current_)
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
    ArtCache::clearAll();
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
    returnFreedMemory();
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

} // namespace parlor::app
