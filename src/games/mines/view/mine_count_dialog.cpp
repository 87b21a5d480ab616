#include "games/mines/view/mine_count_dialog.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/number_row.h"

namespace parlor::mines {

using namespace ui;

void askForMineCount(QWidget* parent, const UncountedPosition& position, std::function<void(int)> open) {
    auto* dialog = new Dialog(parent, qsay("How many mines?"));
    dialog->body()->addWidget(makeParagraph(
        qsay("This position of {}x{} does not say how many mines it has. Count the flagged ones too.",
             position.size.width, position.size.height)));
    int usual = std::max(position.covered / 5, 1);
    for (const Level level : allLevels)
        usual = boardOf(level).size == position.size ? boardOf(level).mines : usual;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap);
    dialog->body()->addLayout(grid);
    const NumberRow mines = addNumberRow(*grid, qsay("Mines"), usual, 1, std::max(position.covered, 1));
    dialog->addCancelAndTry(qsay("Open"), [mines, open = std::move(open)] { open(mines.value()); });
    dialog->setPreferredWidth(46 * gap);
    mines.box->setFocus();
    mines.box->selectAll();
    dialog->open();
}

} // namespace parlor::mines
