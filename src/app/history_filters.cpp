#include "app/history_filters.h"

#include "app/query_dialog.h"
#include "ui/look/window_size.h"
#include "ui/widgets/wrap_layout.h"

#include <QAction>

namespace parlor::app {
namespace {

using namespace ui;

constexpr std::array listedOutcomes{Outcome::Won, Outcome::Lost, Outcome::Finished, Outcome::Abandoned};

Choices* makeGameChoices(const std::vector<GameKind>& kinds) {
    QStringList games{qsay("All games")};
    for (const GameKind& kind : kinds)
        games.append(qtext(kind.title));
    auto* choices = new Choices(games, static_cast<int>(games.size()));
    choices->choose(0);
    choices->foldIntoMenu();
    return choices;
}

Picker* makeOutcomePicker() {
    QStringList texts{qsay("{}: any", say("Outcome"))};
    for (const Outcome outcome : listedOutcomes)
        texts += qtext(outcomeText(outcome));
    return new Picker(texts);
}

} // namespace

Picker* makeSourcePicker() {
    return new Picker({qsay("My games"), qsay("Imported")});
}

HistoryFilters::HistoryFilters(Services& services, const std::vector<GameKind>& kinds, Handler changed)
    : services_(services), kinds_(kinds), changed_(std::move(changed)), query_{{.withAbandoned = true}},
      games_(makeGameChoices(kinds)), source_(makeSourcePicker()), outcome_(makeOutcomePicker()),
      refine_(
          withIcon(makeAction(this, qsay("Sort and &Filter…"), {Qt::CTRL | Qt::Key_F}, [this] { refine(); }),
                   "sliders")) {
    refine_->setCheckable(true);
    games_->onChange([this] { startOver(); });
    source_->onChange([this] { startOver(); });
    outcome_->onChange([this] {
        const int chosen = outcome_->chosen();
        query_.filter.outcome = chosen == 0 ? std::nullopt : std::optional(listedOutcomes.at(chosen - 1));
        announceChange();
    });
    auto* row = new WrapLayout(gap, WrapLayout::Spare::AtEnd);
    setLayout(row);
    QPushButton* words = makeToggle(refine_);
    QPushButton* icon = makeToggle(refine_, Role::Normal, Face::Icon);
    for (QWidget* part : std::initializer_list<QWidget*>{source_, outcome_, words, icon})
        row->addWidget(part);
    foldAway(words, Fold::WhenNarrow);
    foldAway(icon, Fold::UnlessNarrow);
}

/// Levels and figures belong to one game.
void HistoryFilters::startOver() {
    query_ = {{.game = kind() == nullptr ? "" : kind()->key,
               .outcome = query_.filter.outcome,
               .withAbandoned = true,
               .imported = source_->chosen() == 1}};
    announceChange();
}

void HistoryFilters::announceChange() {
    refine_->setChecked(!query_.isPlain() || !query_.filter.variant.empty());
    changed_();
}

void HistoryFilters::sortBy(const std::string& key) {
    query_.descending = query_.sortBy == key
                            ? !query_.descending
                            : store::bestIsHighest(key, kind() == nullptr ? kinds_.front() : *kind());
    query_.sortBy = key;
    announceChange();
}

void HistoryFilters::showImported(const std::string& game) {
    source_->choose(1);
    outcome_->choose(0);
    query_.filter.outcome.reset();
    games_->choose(static_cast<int>(&kindOf(kinds_, game) - kinds_.data()) + 1);
    startOver();
}

/// With all games listed, it goes to the one that was played last.
void HistoryFilters::refine() {
    refine_->setChecked(!refine_->isChecked());
    services_.reportErrors([this] {
        const store::History history(services_.store);
        if (kind() == nullptr) {
            const std::vector<store::Listing> last = history.list(query_.filter, 0, 1);
            games_->choose(last.empty()
                               ? 1
                               : static_cast<int>(&kindOf(kinds_, last[0].record.game) - kinds_.data()) + 1);
        }
        askForQuery(this, kinds_.at(games_->chosen() - 1), history.variants(query_.filter), query_,
                    [this](const store::Query& query) {
                        query_ = query;
                        announceChange();
                    });
    });
}

} // namespace parlor::app
