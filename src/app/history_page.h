#pragma once

#include "app/history_model.h"
#include "ui/page.h"
#include "ui/widgets/choices.h"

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
    };

    HistoryPage(ui::Services& services, std::vector<GameKind> kinds, const Listener& listener);

    QList<QAction*> menuActions() const override { return actions_ + QList{undoDelete_}; }
    void enter() override;
    void reloadRecords() override;

private:
    QPushButton* makeOutcomeFilter();
    void makeActions(const Listener& listener);
    void setUpTable();
    /// Runs `use` on the selected game, with all its steps.
    void withSelected(const Use& use);
    QLayout* makeButtons();
    void arrangeColumns();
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
    QAction* review_ = nullptr;
    QAction* takeUp_ = nullptr;
    QAction* undoDelete_ = nullptr;
    std::optional<std::int64_t> lastDeleted_;
};

} // namespace parlor::app
