#include "core/stopwatch.h"
#include "games/code/view/dialogs.h"
#include "games/code/words/words.h"

#include <QGridLayout>

namespace parlor::code {
namespace {

using namespace ui;

void addRows(const store::Store& store, Mode mode, bool repeats, std::vector<QStringList>& rows) {
    const QString name = repeats ? qtext(modeName(mode)) : qsay("{}, no repeats", modeName(mode));
    for (const int length : lengthChoices)
        for (int symbols = fewestSymbols; symbols <= mostSymbols; ++symbols)
            if (const std::optional<store::Entry> best =
                    bestResult(store, {length, {0, symbols}, 1, repeats, mode}))
                rows.push_back({name, QString::number(length), QString::number(symbols),
                                QString::number(best->value),
                                qtext(secondsText(Milliseconds(best->tieBreak), 1))});
}

std::vector<QStringList> rowsOf(const store::Store& store) {
    std::vector<QStringList> rows;
    for (const Mode mode : {Mode::Break, Mode::Deduce})
        for (const bool repeats : {true, false})
            addRows(store, mode, repeats, rows);
    return rows;
}

void fill(QBoxLayout* body, std::vector<QStringList> rows) {
    clearLayout(body);
    body->addWidget(makeParagraph(rows.empty() ? qsay("Break a code, and it will stand here.")
                                               : qsay("The fewest guesses, and then the shortest time.")));
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(isNarrow() ? gap : 4 * gap);
    table->setVerticalSpacing(gap);
    body->addLayout(table);
    if (!rows.empty())
        rows.insert(rows.begin(),
                    {qsay("Game"), qsay("Length"), qsay("Symbols"), qsay("Guesses"), qsay("Time")});
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            QLabel* cell =
                makeLabel(rows[row][column], isNarrow() ? 12 : 14,
                          row == 0 ? Weight::Regular : Weight::Strong, row == 0 ? Tone::Muted : Tone::Plain);
            cell->setWordWrap(isNarrow() && column == 0);
            cell->setAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
            table->addWidget(cell, row, column);
        }
    }
}

} // namespace

Dialog* makeBestResults(QWidget* parent, const store::Store& store) {
    auto* dialog = new Dialog(parent, qsay("Best results"));
    dialog->keepFilled([dialog, &store] { fill(dialog->body(), rowsOf(store)); });
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setPreferredWidth(48 * gap);
    return dialog;
}

} // namespace parlor::code
