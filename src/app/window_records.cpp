#include "app/window.h"
#include "core/replay_file.h"

#include <QStackedWidget>

// The window's part in history, statistics and replays.
namespace parlor::app {

using namespace ui;

std::vector<GameKind> Window::kinds() const {
    std::vector<GameKind> all;
    std::ranges::transform(games_, std::back_inserter(all), &GameEntry::kind);
    return all;
}

void Window::showRecords(Page* page, const QString& title) {
    messages_->dismiss();
    leaveGame();
    if (pages_->indexOf(page) < 0) {
        page->addAction(makeAction(page, {}, {Qt::Key_Escape}, [this] { showHome(); }));
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    setWindowTitle(qsay("{} - Parlor", title.toStdString()));
    fillGameMenu();
}

void Window::showHistory() {
    if (history_ == nullptr)
        history_ =
            new HistoryPage(services_, kinds(),
                            {.watch = [this](const Record& record) { watch(record, {say("History")}); },
                             .review =
                                 [this](const Record& record) {
                                     requireSound(record, kinds(), {say("History")});
                                     screenOf(gameOf(record)).review(record);
                                     showGame(gameOf(record));
                                 },
                             .playDeal =
                                 [this](const Record& record) {
                                     const std::size_t game = gameOf(record);
                                     screenOf(game).playDeal(record);
                                     showGame(game);
                                 }});
    showRecords(history_, qsay("History"));
    history_->reload();
    history_->setFocus();
}

void Window::showStatistics() {
    const std::optional<std::size_t> game = current_;
    if (statistics_ == nullptr)
        statistics_ = new StatisticsPage(services_, kinds());
    showRecords(statistics_, qsay("Statistics"));
    if (game)
        statistics_->showGame(*game);
    else
        statistics_->reload();
}

std::size_t Window::gameOf(const Record& record) const {
    return gameWithKey(kindOf(kinds(), record.game).key).value();
}

void Window::watch(const Record& record, const Place& source) {
    requireSound(record, kinds(), source);
    const std::size_t game = gameOf(record);
    messages_->dismiss();
    screenOf(game).watch(record);
    showGame(game);
}

/// After a restore.
void Window::reloadRecords() {
    if (pages_->currentWidget() == history_)
        history_->reload();
    if (pages_->currentWidget() == statistics_)
        statistics_->reload();
    if (current_)
        currentScreen()->reloadRecords();
    refreshCards();
}

} // namespace parlor::app
