#pragma once

#include "games/mice/view/library/level_card.h"
#include "ui/widgets/scroll_box.h"

#include <QGridLayout>

namespace parlor::mice {

/// Cards in rows that scroll, each with a row of buttons under it.
class CardGrid : public ui::ScrollBox {
public:
    CardGrid();

    /// `text` shows for as long as there is no card.
    void clear(const QString& text);
    /// The last button opens a menu of `more`, if there are any.
    void add(LevelCard* card, const QList<QPushButton*>& buttons = {}, const QList<QAction*>& more = {});
    LevelCard& card(std::size_t index) const { return *cells_.at(static_cast<qsizetype>(index)).second; }

private:
    explicit CardGrid(QBoxLayout* column);
    void place(qsizetype index);
    void arrange();

    QLabel* emptyText_;
    QGridLayout* grid_;
    QList<std::pair<QWidget*, LevelCard*>> cells_;
};

} // namespace parlor::mice
