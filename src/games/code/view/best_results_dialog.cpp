#include "core/stopwatch.h"
#include "games/code/view/dialogs.h"
#include "games/code/words/words.h"

#include <QGridLayout>

namespace parlor::code {

using namespace ui;

Dialog* makeBestResults(QWidget* parent, const store::Store& store) {
    auto* dialog = new Dialog(parent, qsay("Best results"));
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(4 * gap);
    table->setVerticalSpacing(gap + gap / 2);
    const auto addRow = [table](const QStringList& cells, Weight weight, Tone tone) {
        const int row = table->rowCount();
        for (int column = 0; column < cells.size(); ++column)
            table->addWidget(makeLabel(cells[column], 14, weight, tone), row, column, Qt::AlignRight);
    };

    std::vector<QStringList> rows;
    for (const int length : lengthChoices)
        for (int symbols = fewestSymbols; symbols <= mostSymbols; ++symbols)
            if (const std::optional<store::Entry> best = bestResult(store, {length, {0, symbols}}))
                rows.push_back({QString::number(length), QString::number(symbols),
                                QString::number(best->value),
                                qtext(secondsText(Milliseconds(best->tieBreak), 1))});
    if (!rows.empty())
        addRow({qsay("Length"), qsay("Symbols"), qsay("Guesses"), qsay("Time")}, Weight::Regular,
               Tone::Muted);
    for (const QStringList& row : rows)
        addRow(row, Weight::Strong, Tone::Plain);

    dialog->body()->addWidget(makeParagraph(rows.empty()
                                                ? qsay("Break a code, and it will stand here.")
                                                : qsay("The fewest guesses, and then the shortest time.")));
    dialog->body()->addLayout(table);
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setMinimumWidth(48 * gap);
    return dialog;
}

} // namespace parlor::code
