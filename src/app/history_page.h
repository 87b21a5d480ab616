#pragma once

#include "app/history_filters.h"
#include "app/history_model.h"
#include "ui/page.h"

class QTableView;

namespace parlor::app {

class HistoryPage : public ui::Page {
public:
    using Use = std::function<void(const store::StoredGame&)>;
    struct Listener {
        Use watch;
        Use review;
        Use playDeal;
        /// For a game that was given up.
        Use takeUp;
        QAction* import;
    };

    HistoryPage(ui::Services& services, std::vector<GameKind> kinds, const Listener& listener);

    QList<QAction*> menuActions() const override {
        return actions_ + QList{undoDelete_, filters_->refineAction()};
    }
    void showImported(const std::string& game) { filters_->showImported(game); }
    void enter() override;
    void reloadRecords() override;

private:
    void makeActions(const Listener& listener);
    void setUpTable();
    /// Runs `use` on the selected game, with all its steps.
    void withSelected(const Use& use);
    QLayout* makeButtons(QAction* import);
    void arrangeColumns();
    void exportGame(const Record& record);
    void deleteSelected();
    void undoDelete();
    void showSelection();

    std::vector<GameKind> kinds_;
    HistoryModel* model_;
    QTableView* table_;
    QLabel* empty_;
    HistoryFilters* filters_;
    /// Those that act on the selected game.
    QList<QAction*> actions_;
    QAction* review_ = nullptr;
    QAction* takeUp_ = nullptr;
    QAction* undoDelete_ = nullptr;
    std::optional<std::int64_t> lastDeleted_;
};

} // namespace parlor::app
