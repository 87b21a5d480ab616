#include "games/mice/view/library/card_grid.h"

#include <QMenu>

namespace parlor::mice {

using namespace ui;

CardGrid::CardGrid() : CardGrid(makeColumn(0)) {}

CardGrid::CardGrid(QBoxLayout* column)
    : ScrollBox(column), emptyText_(makeParagraph({})), grid_(new QGridLayout) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(emptyText_);
    column->addLayout(grid_);
    column->addStretch();
    followWindowSize(this, [this] { arrange(); });
}

void CardGrid::clear(const QString& text) {
    clearLayout(grid_);
    cells_.clear();
    emptyText_->setText(text);
    emptyText_->show();
}

void CardGrid::add(LevelCard* card, const QList<QPushButton*>& buttons, const QList<QAction*>& more) {
    QBoxLayout* row = makeRow(gap / 2);
    for (QPushButton* button : buttons)
        row->addWidget(button, 1);
    if (!more.isEmpty()) {
        auto* menu = new QMenu(card);
        menu->addActions(more);
        QAction* open = withIcon(makeAction(card, qsay("More"), {}, [] {}), "three-dots");
        QPushButton* button = makeIconButton(open, Role::Normal);
        connect(open, &QAction::triggered, menu,
                [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
        row->addWidget(button);
    }
    QBoxLayout* column = makeColumn(gap / 2);
    column->addWidget(card);
    column->addLayout(row);
    auto* cell = new QWidget;
    cell->setLayout(column);
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    emptyText_->hide();
    cells_.append({cell, card});
    place(cells_.size() - 1);
}

void CardGrid::place(qsizetype index) {
    const auto& [cell, card] = cells_[index];
    card->setFixedHeight((isCompact() ? 17 : 22) * gap);
    grid_->addWidget(cell, static_cast<int>(index / cardsInARow()), static_cast<int>(index % cardsInARow()));
}

void CardGrid::arrange() {
    constexpr int mostColumns = 4;
    grid_->setSpacing(isCompact() ? gap : gap + gap / 2);
    for (int column = 0; column < mostColumns; ++column)
        grid_->setColumnStretch(column, column < cardsInARow() ? 1 : 0);
    for (qsizetype index = 0; index < cells_.size(); ++index) {
        grid_->removeWidget(cells_[index].first);
        place(index);
    }
}

} // namespace parlor::mice
