#include "core/stopwatch.h"
#include "games/code/view/dialogs.h"

#include <QGridLayout>

namespace parlor::code {
namespace {

using namespace ui;

std::vector<QStringList> rowsOf(const store::Store& store) {
    std::vector<QStringList> rows;
    for (const int length : lengthChoices)
        for (int symbols = fewestSymbols; symbols <= mostSymbols; ++symbols)
            if (const std::optional<store::Entry> best = bestResult(store, {length, {0, symbols}}))
                rows.push_back({QString::number(length), QString::number(symbols),
                                QString::number(best->value),
                                qtext(secondsText(Milliseconds(best->tieBreak), 1))});
    return rows;
}

void fill(QBoxLayout* body, std::vector<QStringList> rows) {
    clearLayout(body);
    body->addWidget(makeParagraph(rows.empty() ? qsay("Break a code, and it will stand here.")
                                               : qsay("The fewest guesses, and then the shortest time.")));
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(4 * gap);
    table->setVerticalSpacing(gap);
    body->addLayout(table);
    if (!rows.empty())
        rows.insert(rows.begin(), {qsay("Length"), qsay("Symbols"), qsay("Guesses"), qsay("Time")});
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < rows[row].size(); ++column)
            table->addWidget(row == 0 ? makeLabel(rows[row][column], 14, Weight::Regular, Tone::Muted)
                                      : makeLabel(rows[row][column], 14, Weight::Strong),
                             row, column, Qt::AlignRight);
}

} // namespace

Dialog* makeBestResults(QWidget* parent, const store::Store& store) {
    auto* dialog = new Dialog(parent, qsay("Best results"));
    dialog->keepFilled([dialog, &store] { fill(dialog->body(), rowsOf(store)); });
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setMinimumWidth(48 * gap);
    return dialog;
}

} // namespace parlor::code
