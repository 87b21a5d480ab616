#include "app/window.h"

#include "app/backups.h"
#include "app/dialogs.h"
#include "app/library.h"
#include "core/system/files.h"
#include "core/system/process.h"
#include "ui/access/tab_order.h"
#include "ui/look/art_cache.h"
#include "ui/look/reading.h"
#include "ui/widgets/menu_guard.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QWindow>

namespace parlor::app {
namespace {

using namespace ui;

const store::Setting<std::string> placeSetting{"window.place"};

} // namespace

Window::Window(store::Store& store, const WindowEnvironment& environment)
    : store_(store), startAgain_(environment.startAgain), appearance_(store),
      sound_(store, environment.output),
      services_{.store = store,
                .sound = sound_,
                .now = environment.now,
                .newSeed = environment.newSeed,
                .today = environment.today,
                .notify = [this](const QString& message, Tone tone) { messages_->addMessage(message, tone); },
                .menuChanged = [this] { menus_.fill(currentPage()); },
                .showPage = [this](Page& page) { showPage(page); },
                .lookForGamepads =
                    [this, output = environment.output] {
                        if (output == Output::Speakers)
                            gamepads_.start();
                    },
                .kinds = [this] { return std::span(games_.kinds()); },
                .playDaily =
                    [this](const std::string& game, Day day) {
                        tryToOpen([&] { games_.page(games_.indexOf(game).value()).playDaily(day); });
                    }},
      pages_(new QStackedWidget), messages_(new MessageOverlay(this)),
      games_(services_, [this](Page& page) { pages_->addWidget(&page); }),
      menus_(*this, services_, appearance_, games_.entries(), makeMenuListener()),
      home_(new Home(services_, games_.entries(), makeHomeListener(),
                     {services_.history, menus_.statistics(), menus_.help()})) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumSize(smallestUpright.boundedTo(smallestSideways));
    new ClosedMenuGuard(this);
    pages_->addWidget(home_);
    // No page may hold the window open: each fits itself to what it gets.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setCentralWidget(pages_);

    if (runsInBrowser()) {
        setWindowFlag(Qt::FramelessWindowHint);
        setWindowState(Qt::WindowFullScreen);
        resize(screen()->size());
    } else if (!restoreGeometry(QByteArray::fromBase64(QByteArray::fromStdString(store_.get(placeSetting)))))
        resize(QSize(1200, 800).boundedTo(screen()->availableSize() * 0.92));
    setWindowSize(size());
    showHome();
    if (storageIsRefused())
        messages_->addStoreNotice(
            qsay("This browser does not let Parlor store anything. You can play, but your games will be gone "
                 "when you close the tab, unless you use Back Up."));
    store_.listen([this](const std::string& notice) {
        QMetaObject::invokeMethod(
            this, [this, notice] { messages_->addStoreNotice(qtext(notice)); }, Qt::QueuedConnection);
    });
}

Window::~Window() {
    store_.listen({});
    // These refer to members, which would be gone by the time QWidget deletes its children.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    services_.menuChanged = [] {};
    pages_->setCurrentWidget(home_);
    while (pages_->count() > 0)
        delete pages_->widget(pages_->count() - 1);
}

Menus::Listener Window::makeMenuListener() {
    return {
        .play = [this](std::size_t game) { tryToOpen([&] { games_.play(game); }); },
        .showHome = [this] { showHome(); },
        .goBack = [this] { beforeRecords_ != nullptr ? showPage(*beforeRecords_) : showHome(); },
        .showHistory = [this] { showHistory(); },
        .showStatistics = [this] { showStatistics(); },
        .showHelp = [this] { showDialog(makeHelpDialog(this, games_.entries(), currentGame().value_or(0))); },
        .backUp = [this] { chooseBackup(this, services_, games_.kinds()); },
        .restore =
            [this] {
                chooseRestore(this, services_, games_.kinds(), [this] {
                    currentPage() != nullptr ? currentPage()->reloadRecords() : home_->refresh();
                });
            },
        .import =
            [this] {
                chooseFile(this, FileUse::OpenFolder, qsay("Import a Folder of Replays"), {}, {},
                           [this](const std::string& path) { import({path}); });
            },
        .chooseFile =
            [this] {
                chooseFile(this, FileUse::Open, qsay("Open"),
                           qsay("Parlor's files ({})", opener_.filePatterns().join(' ').toStdString()), {},
                           [this](const std::string& path) { tryToOpen([&] { opener_.openFile(path); }); });
            },
        .race =
            [this] {
                chooseFile(this, FileUse::Open, qsay("Race a Replay"),
                           qsay("Parlor's files ({})", "*.parlor"), {},
                           [this](const std::string& path) { tryToOpen([&] { opener_.race(path); }); });
            },
        .paste =
            [this] {
                readClipboard(
                    this, [this](const QMimeData& content) { tryToOpen([&] { opener_.paste(content); }); });
            },
        .dealId =
            [this] {
                const auto* page = dynamic_cast<GamePage*>(currentPage());
                return page != nullptr ? page->view().dealId() : std::nullopt;
            },
        .startAgain = [this] { startAgain(); }};
}

Home::Listener Window::makeHomeListener() {
    return {.start =
                [this](std::size_t game, const std::string& choice) {
                    tryToOpen([&] { games_.page(game).view().start(choice); });
                },
            .resume =
                [this](std::size_t game, const store::PackedGame& stored) {
                    tryToOpen([&] { games_.page(game).resume(store::unpacked(stored)); });
                }};
}

std::optional<std::string> Window::open(const std::string& word) {
    return tryToOpen([&] { word == "today" ? showToday() : opener_.open(word); });
}

void Window::showToday() {
    showHome();
    home_->focusToday();
}

void Window::import(const std::vector<std::string>& paths) {
    importReplays(this, services_, games_.kinds(), paths, [this](const std::string& game) {
        showHistory();
        history_->showImported(game);
    });
}

void Window::followSystem() {
    gamepads_.startOnceThereIsOne();
    ui::followSystem(this, appearance_.systemLook(),
                     {.look = [this](const SystemLook& look) { appearance_.setSystemLook(look); },
                      .textScale = [this](double factor) { setSystemTextScale(factor); },
                      .open = [this](const std::string& word) { open(word); },
                      .inView =
                          [this](bool inView) {
                              setInView(inView);
                              if (inView)
                                  refreshFromStore();
                          }});
}

/// Another window or a text player may have played meanwhile.
void Window::refreshFromStore() {
    store_.refresh();
    if (currentPage() == nullptr)
        QTimer::singleShot(100, home_, [this] { home_->refresh(); });
}

std::optional<std::string> Window::tryToOpen(const Handler& attempt) {
    messages_->dismissMessages();
    return services_.reportErrors(attempt);
}

Page* Window::currentPage() const {
    return dynamic_cast<Page*>(pages_->currentWidget());
}

std::optional<std::size_t> Window::currentGame() const {
    return currentPage() != nullptr ? games_.indexOf(currentPage()->game()) : std::nullopt;
}

void Window::leavePage(const std::string& nextGame) {
    messages_->dismissMessages();
    Page* page = currentPage();
    if (page == nullptr)
        return;
    for (QDialog* dialog : page->findChildren<QDialog*>())
        dialog->reject();
    page->suspend();
    if (page->game() != nextGame) {
        sound_.silence();
        ArtCache::clearAll();
    }
}

void Window::showPage(Page& page) {
    if (&page != currentPage()) {
        leavePage(page.game());
        store_.refresh();
        if (pages_->indexOf(&page) < 0)
            pages_->addWidget(&page);
        pages_->setCurrentWidget(&page);
        setWindowTitle(qsay("{} - Parlor", page.title().toStdString()));
    }
    menus_.fill(&page);
    page.enter();
}

void Window::showHome() {
    const std::size_t last = currentGame().value_or(0);
    leavePage({});
    beforeRecords_ = nullptr;
    home_->refresh();
    pages_->setCurrentWidget(home_);
    home_->focusCard(last);
    setWindowTitle(qsay("Parlor"));
    menus_.fill(nullptr);
    returnFreedMemory();
}

void Window::showRecords(Page& page) {
    // A replay that came from History leads back to there, and History does not lead back to it.
    if (auto* game = dynamic_cast<GamePage*>(currentPage()); currentGame())
        beforeRecords_ =
            game != nullptr && game->controller().watching() && &page == history_ ? nullptr : currentPage();
    showPage(page);
}

void Window::showHistory() {
    const Place source{say("History")};
    if (history_ == nullptr)
        history_ = new HistoryPage(
            services_, games_.kinds(),
            {.watch = [this, source](const store::StoredGame& game) { opener_.watch(game.record, source); },
             .review = [this, source](const store::StoredGame& game) { opener_.review(game.record, source); },
             .playDeal =
                 [this](const store::StoredGame& game) {
                     games_.pageFor(game.record)
                         .controller()
                         .open({game.record.id, game.record.level, game.record.levelName});
                 },
             .takeUp = [this](const store::StoredGame& game) { games_.pageFor(game.record).resume(game); },
             .import = menus_.import()});
    showRecords(*history_);
}

void Window::showStatistics() {
    const std::optional<std::size_t> game = currentGame();
    if (statistics_ == nullptr)
        statistics_ = new StatisticsPage(services_, games_);
    showRecords(*statistics_);
    game ? statistics_->showGame(*game) : statistics_->reloadRecords();
}

void Window::startAgain() {
    if (!startAgain_)
        return;
    startAgain_(currentGame() ? std::vector{currentPage()->game()} : std::vector<std::string>());
    close();
}

/// A game is not interrupted for it. The size then comes with the next start.
void Window::setSystemTextScale(double factor) {
    if (noteSystemTextScale(store_, factor) && currentPage() == nullptr)
        startAgain();
}

void Window::setInView(bool inView) {
    if (std::exchange(inView_, inView) == inView || !currentGame())
        return;
    if (inView) {
        currentPage()->enter();
    } else {
        currentPage()->suspend();
        sound_.silence();
    }
}

bool Window::event(QEvent* event) {
    const bool handled = QMainWindow::event(event);
    if (event->type() == QEvent::Resize) {
        setWindowSize(size());
        messages_->place();
    } else if (event->type() == QEvent::Show) {
        windowHandle()->installEventFilter(this);
    } else if (event->type() == QEvent::WindowStateChange) {
        setInView(!isMinimized());
    } else if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        refreshFromStore();
    }
    return handled;
}

/// A window on another workspace is not minimised, but it is no longer exposed.
bool Window::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose)
        setInView(windowHandle()->isExposed() && !isMinimized());
    return false;
}

void Window::closeEvent(QCloseEvent* /*event*/) {
    if (currentPage() != nullptr)
        currentPage()->suspend();
    if (!runsInBrowser())
        store_.set(placeSetting, saveGeometry().toBase64().toStdString());
}

bool Window::focusNextPrevChild(bool next) {
    return ui::moveFocusIn(this, next);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (const QMimeData& content = *event->mimeData(); content.hasText() || content.hasImage())
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    tryToOpen([&] { opener_.paste(*event->mimeData()); });
    activateWindow();
}

} // namespace parlor::app
