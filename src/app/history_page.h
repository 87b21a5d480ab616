#pragma once

#include "app/history_model.h"
#include "ui/page.h"
#include "ui/widgets/choices.h"

class QTableView;

namespace parlor::app {

class HistoryPage : public ui::Page {
public:
    struct Listener {
        std::function<void(const Record&)> watch;
        std::function<void(const Record&)> review;
        std::function<void(const Record&)> playDeal;
    };

    HistoryPage(ui::Services& services, std::vector<GameKind> kinds, const Listener& listener);

    void reload();
    QList<QAction*> menuActions() const { return actions_ + QList{undoDelete_}; }

private:
    QPushButton* makeOutcomeFilter();
    void makeActions(const Listener& listener);
    void setUpTable();
    /// Runs `use` on the selected game, with all its steps.
    void withSelected(const std::function<void(const Record&)>& use);
    void exportGame(const Record& record);
    void deleteSelected();
    void undoDelete();
    void showSelection();

    std::vector<GameKind> kinds_;
    HistoryModel* model_;
    QTableView* table_;
    QLabel* empty_;
    ui::Choices* game_;
    std::optional<Outcome> outcome_;
    /// Those that act on the selected game.
    QList<QAction*> actions_;
    QAction* undoDelete_ = nullptr;
    std::optional<std::int64_t> lastDeleted_;
};

} // namespace parlor::app
