#include "ui/game_page.h"
#include "ui/sharing/dialogs.h"
#include "ui/widgets/dialog.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTableView>

namespace parlor::ui {
namespace {

class MovesModel : public QAbstractTableModel {
public:
    MovesModel(QObject* parent, play::Comparison moves)
        : QAbstractTableModel(parent), moves_(std::move(moves)) {}

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(std::max(moves_.own.size(), moves_.other.size()));
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 3; }

    QVariant data(const QModelIndex& index, int role) const override {
        const std::vector<std::string>& side = index.column() == 1 ? moves_.own : moves_.other;
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return index.row() + 1;
        return index.row() < std::ssize(side) ? qtext(side[index.row()]) : QString();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section == 0)
            return {};
        return section == 1 ? qsay("You") : qsay("Your friend");
    }

private:
    play::Comparison moves_;
};

} // namespace

void showComparison(GamePage& page, const Record& own, const Record& other) {
    const play::Comparison moves = play::compareMoves(own, other, page.controller().play().kind());
    auto* dialog = new Dialog(page.window(), qsay("Move by move"));
    dialog->setPreferredWidth(80 * gap);
    dialog->body()->addWidget(makeParagraph(qtext(moves.summary()), Tone::Plain));
    auto* table = new QTableView;
    table->setModel(new MovesModel(table, moves));
    table->setAccessibleName(qsay("Move by move"));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setFrameShape(QFrame::NoFrame);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    table->setColumnWidth(0, 5 * gap);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->verticalHeader()->setDefaultSectionSize(isNarrow() ? 7 * gap : 4 * gap);
    table->setMinimumHeight((isCompact() ? 20 : 40) * gap);
    table->selectRow(static_cast<int>(moves.parting.value_or(0)));
    dialog->body()->addWidget(table);
    dialog->addButton(qsay("Close"), Role::Normal, [dialog] { dialog->accept(); });
    dialog->addButton(qsay("Watch Their Game"), Role::Primary, [dialog, &page, table, other] {
        const auto step = std::min<std::size_t>(std::max(table->currentIndex().row(), 0), other.steps.size());
        dialog->accept();
        page.controller().watch(other);
        page.replayBar().seekBefore(step);
    });
    dialog->open();
}

} // namespace parlor::ui
