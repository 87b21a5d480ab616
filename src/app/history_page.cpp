#include "app/history_page.h"

#include "core/replay_file.h"
#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/wrap_layout.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScroller>
#include <QStyledItemDelegate>
#include <QTableView>

namespace parlor::app {
namespace {

using namespace ui;

using Column = HistoryModel::Column;

/// In a small window a row has two lines, and each of its cells shows two of the model's columns.
Column columnBelow(int column) {
    return column == Column::Game ? Column::Board
                                  : (column == Column::Outcome ? Column::Result : Column::Note);
}

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = currentLook();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const auto write = [&](int column, const QRect& rect, int pixels) {
            const bool strong = column == Column::Game || column == Column::Result;
            const QColor ink = column == Column::Played || column == Column::Note ? look.muted : look.ink;
            paintFitted(*painter, rect, index.siblingAtColumn(column).data().toString(),
                        font(pixels, strong ? Weight::Strong : Weight::Regular),
                        selected ? look.onAccent : ink, Qt::AlignLeft);
        };
        const QRect text = option.rect.adjusted(gap, 0, -gap / 2, 0);
        painter->fillRect(option.rect, selected ? look.accent : look.card);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), faded(look.line, 0.6));
        if (!isCompact()) {
            write(index.column(), text, 14);
            return;
        }
        const bool measured = index.model()->columnCount() > Column::FirstMeasure;
        const int lines = (isNarrow() ? 3 : 2) + (measured ? 1 : 0);
        const int line = (text.height() - gap) / lines;
        const QRect first(text.left(), text.top() + gap / 2, text.width(), line);
        write(index.column(), first, 13);
        write(columnBelow(index.column()), first.translated(0, line), 13);
        if (isNarrow())
            write(index.column() == Column::Game ? Column::Played : Column::Note,
                  first.translated(0, 2 * line), 12);
        // The last line runs across the row, and each cell paints its own part of it.
        painter->save();
        painter->setClipRect(option.rect);
        paintFitted(*painter,
                    QRect(gap, first.top() + (lines - 1) * line, option.widget->width() - 3 * gap, line),
                    static_cast<const HistoryModel*>(index.model())->measuresText(index.row()), font(12),
                    selected ? look.onAccent : look.muted, Qt::AlignLeft);
        painter->restore();
    }
};

} // namespace

HistoryPage::HistoryPage(Services& services, std::vector<GameKind> kinds, const Listener& listener)
    : Page(services, qsay("History")), kinds_(std::move(kinds)),
      model_(new HistoryModel(this, services.store, kinds_)), table_(new QTableView),
      empty_(makeParagraph({})), filters_(new HistoryFilters(services, kinds_, [this] { reloadRecords(); })) {
    makeActions(listener);
    header().add(filters_->games());
    setUpTable();

    auto* card = new Card;
    card->setLayout(makeColumn(0));
    card->layout()->addWidget(table_);
    card->layout()->addWidget(empty_);
    empty_->setAlignment(Qt::AlignCenter);

    QBoxLayout* column = makeColumn(0);
    column->addWidget(filters_);
    column->addWidget(card, 1);
    column->addLayout(makeButtons(listener.import));
    auto* content = new QWidget;
    content->setLayout(column);
    setContent(content);
    setFocusProxy(table_);
    followWindowSize(this, [=, this] {
        const int margin = isCompact() ? gap : 2 * gap;
        card->layout()->setContentsMargins(margin, gap, margin, margin);
        column->setContentsMargins(margin, isCompact() ? gap / 2 : margin, margin, margin);
        column->setSpacing(margin);
        arrangeColumns();
    });
}

QLayout* HistoryPage::makeButtons(QAction* import) {
    auto* buttons = new WrapLayout(gap, WrapLayout::Spare::AtStart);
    const auto add = [this, buttons](QPushButton* button) {
        button->setParent(this);
        buttons->addWidget(button);
        return button;
    };
    QPushButton* importing = makeButton(import);
    buttons->addLeading(importing);
    importing->setParent(this);
    foldAway(importing, Fold::WhenNarrow);
    add(makeButton(undoDelete_));
    for (QAction* action : actions_)
        foldAway(add(makeButton(action, action == actions_.first() ? Role::Primary : Role::Normal)),
                 action == actions_.first() || action == takeUp_ ? Fold::Never : Fold::WhenCompact);
    QPushButton* more = add(makeMenuButton(actions_.sliced(1)));
    more->setText(qsay("More"));
    followWindowSize(more, [more, buttons] {
        more->setVisible(isCompact());
        buttons->setSpare(isNarrow() ? WrapLayout::Spare::Shared : WrapLayout::Spare::AtStart);
    });
    return buttons;
}

void HistoryPage::arrangeColumns() {
    QHeaderView* header = table_->horizontalHeader();
    header->setVisible(!isCompact());
    table_->verticalHeader()->setDefaultSectionSize(
        isCompact() ? (isNarrow() ? 62 : 46) + (model_->columnCount() > Column::FirstMeasure ? 18 : 0) : 36);
    for (const int column : {Column::Board, Column::Result, Column::Note})
        table_->setColumnHidden(column, isCompact());
    table_->setColumnHidden(Column::Played, isNarrow());
    const bool measured = model_->columnCount() > Column::FirstMeasure;
    table_->setColumnHidden(Column::Game, measured && !isCompact());
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (model_->sortKeyOf(column) == filters_->query().sortBy)
            header->setSortIndicator(column,
                                     filters_->query().descending ? Qt::DescendingOrder : Qt::AscendingOrder);
        if (column < Column::FirstMeasure)
            continue;
        table_->setColumnHidden(column, isCompact());
        header->setSectionResizeMode(column, QHeaderView::Fixed);
        header->resizeSection(column,
                              header->fontMetrics().horizontalAdvance(
                                  model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                  9 * gap / 2);
    }
    header->moveSection(header->visualIndex(Column::Note), model_->columnCount() - 1);
    for (const auto& [column, width] : {std::pair{Column::Played, 18 * gap},
                                        {Column::Outcome, (isCompact() ? 18 : 13) * gap},
                                        {Column::Result, (measured ? 12 : 14) * gap}}) {
        header->setSectionResizeMode(column, QHeaderView::Fixed);
        header->resizeSection(column, width);
    }
}

void HistoryPage::enter() {
    reloadRecords();
    setFocus();
}

void HistoryPage::makeActions(const Listener& listener) {
    const auto onSelected = [this](const QString& text, const QList<QKeySequence>& keys, const Use& use) {
        return actions_.emplaceBack(makeAction(this, text, keys, [this, use] { withSelected(use); }));
    };
    onSelected(qsay("&Watch\tEnter"), {}, listener.watch);
    takeUp_ = onSelected(qsay("&Take Up Again"), {Qt::CTRL | Qt::Key_Return}, listener.takeUp);
    review_ = onSelected(qsay("&Review"), {Qt::CTRL | Qt::Key_E}, listener.review);
    onSelected(qsay("&Play This Deal"), {Qt::CTRL | Qt::Key_R}, listener.playDeal);
    onSelected(qsay("&Copy ID"), {Qt::CTRL | Qt::Key_C}, [this](const store::StoredGame& game) {
        QGuiApplication::clipboard()->setText(qtext(game.record.id));
        services().notify(qsay("Copied {}", game.record.id), Tone::Accent);
    });
    onSelected(qsay("&Export…"), {Qt::CTRL | Qt::Key_S},
               [this](const store::StoredGame& game) { exportGame(game.record); });
    actions_.last()->setIconText(qsay("Export"));
    actions_.append(makeAction(this, qsay("De&lete"), {Qt::Key_Delete}, [this] {
        ask(this,
            {.title = qsay("Delete this game?"),
             .text =
                 qsay("It leaves the history and the statistics. Undo Delete can bring it back for {} days.",
                      store::daysInTrash),
             .verb = qsay("Delete")},
            [this] { deleteSelected(); });
    }));
    undoDelete_ = makeAction(this, qsay("&Undo Delete"), {Qt::CTRL | Qt::Key_Z}, [this] { undoDelete(); });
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
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QScroller::grabGesture(table_->viewport(), QScroller::TouchGesture);
    QHeaderView* header = table_->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setHighlightSections(false);
    disconnect(header, &QHeaderView::sectionPressed, table_, nullptr);
    connect(header, &QHeaderView::sectionClicked, this, [this](int column) {
        const std::optional<std::string> key = model_->sortKeyOf(column);
        key ? filters_->sortBy(*key) : arrangeColumns();
    });
    header->setFixedHeight(36);
    header->setSectionResizeMode(QHeaderView::Stretch);
    connect(table_, &QTableView::activated, actions_.first(), &QAction::trigger);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { showSelection(); });
}

void HistoryPage::reloadRecords() {
    const store::Query& query = filters_->query();
    const int row = table_->currentIndex().row();
    const std::int64_t selected = row < 0 ? 0 : model_->at(row).number;
    // Any other order takes all the games, and then they come in one batch.
    const auto fetch = [this, query](int offset, int count) {
        std::vector<store::Listing> games;
        services().reportErrors([&] {
            const store::History history(services().store);
            if (query.isPlain() || offset == 0)
                games = query.isPlain() ? history.list(query.filter, offset, count)
                                        : store::select(history, query, kinds_);
        });
        return games;
    };
    model_->restart(fetch, filters_->kind());
    arrangeColumns();
    if (filters_->narrowed())
        empty_->setText(qsay("No game fits the filter."));
    else
        empty_->setText(query.filter.imported
                            ? qsay("No imported games here yet. Import Replays adds a folder of them.")
                            : qsay("No finished games here yet."));
    table_->selectRow(row >= 0 && row < model_->rowCount() && model_->at(row).number == selected ? row : 0);
    lastDeleted_.reset();
    services().reportErrors([this] { lastDeleted_ = store::History(services().store).lastDeleted(); });
    showSelection();
}

void HistoryPage::showSelection() {
    table_->setVisible(model_->rowCount() > 0);
    empty_->setVisible(model_->rowCount() == 0);
    undoDelete_->setVisible(lastDeleted_.has_value());
    for (QAction* action : actions_)
        action->setEnabled(table_->selectionModel()->hasSelection());
    const int row = table_->currentIndex().row();
    takeUp_->setVisible(row >= 0 && model_->at(row).record.summary.outcome == Outcome::Abandoned);
    if (row >= 0) {
        const auto kind = std::ranges::find(kinds_, model_->at(row).record.game, &GameKind::key);
        review_->setEnabled(kind != kinds_.end() && kind->review);
    }
}

void HistoryPage::withSelected(const Use& use) {
    services().reportErrors([&] {
        use(store::History(services().store).loadStored(model_->at(table_->currentIndex().row()).number));
    });
}

void HistoryPage::exportGame(const Record& record) {
    chooseFile(this, FileUse::Save, qsay("Export Replay"), qsay("Parlor replays (*.parlor)"),
               qtext(record.id + ".parlor"), [this, record](const std::string& path) {
                   services().reportErrors([&] {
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
    reloadRecords();
    for (int row = 0; row < model_->rowCount(); ++row)
        if (model_->at(row).number == number)
            table_->selectRow(row);
    announce(qsay("The game is back in the history."));
}

} // namespace parlor::app
