#include "games/mice/view/library/campaign_shelf.h"

#include "games/mice/play/progress.h"
#include "games/mice/words/words.h"

#include <QKeyEvent>
#include <QTimer>

#include <algorithm>

namespace parlor::mice {

using namespace ui;

CampaignShelf::CampaignShelf(const std::function<void(int)>& play) : CampaignShelf(new QGridLayout, play) {}

CampaignShelf::CampaignShelf(QGridLayout* grid, const std::function<void(int)>& play) : ScrollBox(grid) {
    grid->setContentsMargins({});
    grid->setVerticalSpacing(gap / 2);
    for (int number = 1; number <= builtInCount(); ++number) {
        const Design level = builtInDesign(number);
        if (const int world = worldOf(level.scenery); world > std::ssize(worlds_))
            worlds_[number - 1] = makeLabel(qtext(worldName(world)), 13, Weight::Strong, Tone::Muted);
        cards_.push_back(new LevelCard(qtext(builtInTitle(number)), level));
        connect(cards_.back(), &QPushButton::clicked, this, [play, number] { play(number); });
    }
    followWindowSize(this, [this, grid] { arrange(*grid); });
}

void CampaignShelf::arrange(QGridLayout& grid) {
    const int columns = cardsInARow();
    while (const QLayoutItem* item = grid.takeAt(0))
        delete item;
    for (int row = 0; row < grid.rowCount(); ++row)
        grid.setRowStretch(row, 0);
    for (int column = 0; column < std::max(grid.columnCount(), columns); ++column)
        grid.setColumnStretch(column, column < columns ? 1 : 0);
    grid.setHorizontalSpacing(isCompact() ? gap / 2 : gap + gap / 2);
    int row = -1;
    for (int index = 0; index < builtInCount(); ++index) {
        if (const auto world = worlds_.find(index); world != worlds_.end())
            grid.addWidget(world->second, ++row, 0, 1, columns);
        if (index % columns == 0)
            grid.setRowStretch(++row, 1);
        cards_[index]->setMinimumHeight((isCompact() ? 17 : 19) * gap);
        grid.addWidget(cards_[index], row, index % columns);
    }
}

void CampaignShelf::keyPressEvent(QKeyEvent* event) {
    const auto from = std::ranges::find_if(cards_, &QWidget::hasFocus);
    const std::ptrdiff_t to =
        from - cards_.begin() + (event->key() == Qt::Key_Up ? -cardsInARow() : cardsInARow());
    if ((event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) || from == cards_.end() || to < 0) {
        event->ignore();
    } else if (to < std::ssize(cards_) && cards_[to]->isEnabled()) {
        cards_[to]->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(cards_[to], 0, 3 * gap);
    }
}

void CampaignShelf::showProgress(const Progress& progress, const Bests& bests) {
    for (int number = 1; number <= builtInCount(); ++number) {
        LevelCard& card = *cards_[number - 1];
        card.setEnabled(number <= progress.maxUnlockedLevel);
        if (card.isEnabled())
            card.showBest(bests, number < progress.maxUnlockedLevel ? qsay("Beaten") : qsay("Ready to play"));
        else
            card.showStatus(qsay("Beat level {} first", number - 1));
    }
    LevelCard* furthest = cards_[furthestLevel(progress) - 1];
    setFocusProxy(furthest);
    // The cards have their places only once they are laid out.
    QTimer::singleShot(0, this, [this, furthest] { ensureWidgetVisible(furthest, 0, 3 * gap); });
}

} // namespace parlor::mice
