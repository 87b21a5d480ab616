#pragma once

#include "store/history_query.h"
#include "ui/services.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/picker.h"

namespace parlor::app {

/// The controls that say which games History lists, and in which order.
class HistoryFilters : public QWidget {
public:
    HistoryFilters(ui::Services& services, const std::vector<GameKind>& kinds, ui::Handler changed);

    /// It stands in the page's header.
    ui::Choices* games() const { return games_; }
    QAction* refineAction() const { return refine_; }
    const store::Query& query() const { return query_; }
    /// Null while all games are listed.
    const GameKind* kind() const {
        return games_->chosen() == 0 ? nullptr : &kinds_.at(games_->chosen() - 1);
    }
    /// Whether games are left out by more than their kind.
    bool narrowed() const {
        return query_.filter.outcome || !query_.filter.variant.empty() || !query_.ranges.empty();
    }

    /// The best first, or the other way round if it is sorted so already.
    void sortBy(const std::string& key);
    void showImported(const std::string& game);

private:
    void startOver();
    void refine();
    void announceChange();

    ui::Services& services_;
    const std::vector<GameKind>& kinds_;
    ui::Handler changed_;
    store::Query query_;
    ui::Choices* games_;
    ui::Picker* source_;
    ui::Picker* outcome_;
    QAction* refine_;
};

/// Chooses between the player's own games and the imported ones, which are the second.
ui::Picker* makeSourcePicker();

} // namespace parlor::app
