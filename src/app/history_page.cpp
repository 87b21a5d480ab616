#include "app/history_page.h"

#include "core/replay_file.h"
#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"
#include "ui/widgets/dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>
#include <QTableView>

namespace parlor::app {
namespace {

using namespace ui;

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = currentLook();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QFont type =
            font(14, index.column() == 1 || index.column() == 4 ? Weight::Strong : Weight::Regular);
        const QRect text = option.rect.adjusted(gap, 0, -gap / 2, 0);
        const QColor ink = index.column() == 0 || index.column() == 5 ? look.muted : look.ink;
        painter->fillRect(option.rect, selected ? look.accent : look.card);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), faded(look.line, 0.6));
        paintFitted(*painter, text, index.data().toString(), type, selected ? look.onAccent : ink,
                    Qt::AlignLeft);
    }
};

} // namespace

HistoryPage::HistoryPage(Services& services, std::vector<GameKind> kinds, const Listener& listener)
    : Page(services, qsay("History")), kinds_(std::move(kinds)), model_(new HistoryModel(this, kinds_)),
      table_(new QTableView),
      empty_(makeLabel(qsay("No finished games here yet."), 14, Weight::Regular, Tone::Muted)) {
    QStringList games{qsay("All games")};
    for (const GameKind& kind : kinds_)
        games.append(qtext(kind.title));
    game_ = new Choices(games, static_cast<int>(games.size()));
    game_->choose(0);
    game_->onChange([this] { reload(); });
    makeActions(listener);
    addToHeader(makeButton(undoDelete_, Role::Quiet, Face::Icon));
    addToHeader(game_);
    setUpTable();

    auto* card = new Card;
    card->setLayout(makeColumn(0));
    card->layout()->setContentsMargins(2 * gap, gap, 2 * gap, 2 * gap);
    card->layout()->addWidget(table_);
    card->layout()->addWidget(empty_);
    empty_->setAlignment(Qt::AlignCenter);
    QBoxLayout* buttons = makeRow(gap);
    buttons->addWidget(makeOutcomeFilter());
    buttons->addStretch();
    for (QAction* action : actions_)
        buttons->addWidget(makeButton(action, action == actions_.first() ? Role::Primary : Role::Normal));

    QBoxLayout* column = makeColumn(2 * gap);
    column->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    column->addWidget(card, 1);
    column->addLayout(buttons);
    auto* content = new QWidget;
    content->setLayout(column);
    setContent(content);
    setFocusProxy(table_);
}

QPushButton* HistoryPage::makeOutcomeFilter() {
    QPushButton* button = makeMenuButton({});
    const auto offer = [&](const QString& text, std::optional<Outcome> outcome) {
        button->menu()->addAction(makeAction(this, text, {}, [=, this] {
            outcome_ = outcome;
            button->setText(text);
            reload();
        }));
    };
    button->setText(qsay("{}: any", say("Outcome")));
    offer(button->text(), std::nullopt);
    for (const Outcome outcome : {Outcome::Won, Outcome::Lost, Outcome::Finished})
        offer(qtext(outcomeText(outcome)), outcome);
    return button;
}

void HistoryPage::makeActions(const Listener& listener) {
    const auto onSelected = [this](const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void(const Record&)>& use) {
        actions_.append(makeAction(this, text, keys, [this, use] { withSelected(use); }));
    };
    onSelected(qsay("&Watch\tEnter"), {}, listener.watch);
    onSelected(qsay("&Review"), {Qt::CTRL | Qt::Key_E}, listener.review);
    onSelected(qsay("&Play This Deal"), {Qt::CTRL | Qt::Key_R}, listener.playDeal);
    onSelected(qsay("&Copy ID"), {Qt::CTRL | Qt::Key_C}, [this](const Record& record) {
        QGuiApplication::clipboard()->setText(qtext(record.id));
        services().notify(qsay("Copied {}", record.id), Tone::Accent);
    });
    onSelected(qsay("&Export…"), {Qt::CTRL | Qt::Key_S},
               [this](const Record& record) { exportGame(record); });
    actions_.last()->setIconText(qsay("Export"));
    actions_.append(makeAction(this, qsay("De&lete"), {Qt::Key_Delete}, [this] {
        ask(this, qsay("Delete this game?"),
            qsay("It leaves the history and the statistics. Undo Delete can bring it back for {} days.",
                 store::daysInTrash),
            qsay("Delete"), [this] { deleteSelected(); });
    }));
    undoDelete_ = makeAction(this, qsay("&Undo Delete"), {Qt::CTRL | Qt::Key_Z}, [this] { undoDelete(); });
    withIcon(undoDelete_, "arrow-90deg-left");
}

void HistoryPage::setUpTable() {
    table_->setModel(model_);
    table_->setItemDelegate(new RowPainter(table_));
    table_->setAccessibleName(qsay("Finished games"));
    showFocusOn(table_);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->viewport()->setAutoFillBackground(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(36);
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionsClickable(false);
    header->setFixedHeight(36);
    header->setSectionResizeMode(QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair{0, 19 * gap}, {3, 12 * gap}, {4, 14 * gap}}) {
        header->setSectionResizeMode(column, QHeaderView::Fixed);
        header->resizeSection(column, width);
    }
    connect(table_, &QTableView::activated, actions_.first(), &QAction::trigger);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { showSelection(); });
}

void HistoryPage::reload() {
    store::Filter filter;
    if (game_->chosen() > 0)
        filter.game = kinds_.at(game_->chosen() - 1).key;
    filter.outcome = outcome_;
    const int row = table_->currentIndex().row();
    const std::int64_t selected = row < 0 ? 0 : model_->at(row).number;
    model_->restart([this, filter](int offset, int count) {
        std::vector<store::Listing> games;
        services().noticing([&] { games = store::History(services().store).list(filter, offset, count); });
        return games;
    });
    table_->selectRow(row >= 0 && row < model_->rowCount() && model_->at(row).number == selected ? row : 0);
    lastDeleted_.reset();
    services().noticing([this] { lastDeleted_ = store::History(services().store).lastDeleted(); });
    showSelection();
}

void HistoryPage::showSelection() {
    table_->setVisible(model_->rowCount() > 0);
    empty_->setVisible(model_->rowCount() == 0);
    undoDelete_->setVisible(lastDeleted_.has_value());
    for (QAction* action : actions_)
        action->setEnabled(table_->selectionModel()->hasSelection());
    if (const int row = table_->currentIndex().row(); row >= 0) {
        const auto kind = std::ranges::find(kinds_, model_->at(row).record.game, &GameKind::key);
        actions_[1]->setEnabled(kind != kinds_.end() && kind->review);
    }
}

void HistoryPage::withSelected(const std::function<void(const Record&)>& use) {
    services().noticing(
        [&] { use(store::History(services().store).load(model_->at(table_->currentIndex().row()).number)); });
}

void HistoryPage::exportGame(const Record& record) {
    chooseFile(this, FileUse::Save, qsay("Export Replay"), qsay("Parlor replays (*.parlor)"),
               qtext(record.id + ".parlor"), [this, record](const std::string& path) {
                   services().noticing([&] {
                       writeTextFile(path, replayText(record));
                       services().notify(qsay("Wrote {}.", path), Tone::Accent);
                   });
               });
}

void HistoryPage::deleteSelected() {
    const int row = table_->currentIndex().row();
    lastDeleted_ = model_->at(row).number;
    services().store.change({store::DeleteGame{*lastDeleted_}});
    model_->remove(row);
    table_->selectRow(std::min(row, model_->rowCount() - 1));
    showSelection();
}

void HistoryPage::undoDelete() {
    const std::int64_t number = lastDeleted_.value_or(0);
    services().store.change({store::UndeleteGame{number}});
    reload();
    for (int row = 0; row < model_->rowCount(); ++row)
        if (model_->at(row).number == number)
            table_->selectRow(row);
    announce(qsay("The game is back in the history."));
}

} // namespace parlor::app
