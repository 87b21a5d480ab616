#pragma once

#include "app/game_pages.h"
#include "app/trend_view.h"
#include "store/history.h"
#include "ui/page.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/picker.h"

namespace parlor::app {

/// One game's totals and charts, for one variant at a time, since only those scores compare.
class StatisticsPage : public ui::Page {
public:
    StatisticsPage(ui::Services& services, GamePages& games);

    void reloadRecords() override;
    void showGame(std::size_t game);
    QList<QAction*> menuActions() const override { return {export_}; }

private:
    const GameKind& kind() const { return kinds_.at(game_->chosen()); }
    store::Filter filter() const { return {.game = kind().key, .imported = source_->chosen() == 1}; }
    void nameVariants(const store::History& history);
    void showVariant(const std::string& variant);
    void makeFilters();
    void applyFilters();
    void showAverages(std::span<const Result> results);
    void showTotals(const Totals& totals);
    void showSpread(std::span<const Result> results);
    void showTopTen(std::span<const Result> results);
    void showAdvice();
    void exportCsv();

    GamePages& games_;
    std::vector<GameKind> kinds_;
    std::map<std::string, std::vector<Result>> results_; ///< By variant.
    std::map<std::string, QString> variantNames_;
    std::string shownVariant_;
    /// What the filters leave of them, while any is set.
    std::map<std::string, std::vector<Result>> filtered_;
    Sides sides_;
    ui::Choices* game_ = nullptr;
    ui::Picker* source_;
    QPushButton* variant_;
    ui::Picker* period_;
    QLayout* tiles_;
    QLayout* controls_;
    QList<QWidget*> filters_;
    QLayout* averages_;
    QLabel* note_;
    QBoxLayout* advice_;
    QBoxLayout* topTen_;
    TrendView* trend_;
    ui::Chart* spread_;
    QAction* export_;
};

} // namespace parlor::app
