#include "app/home.h"

#include <QGridLayout>

namespace parlor::app {

using namespace ui;

Home::Home(const std::vector<GameEntry>& games, const Play& play, const QList<QAction*>& actions,
           QWidget* today)
    : page_(new QWidget(this)), title_(makeLabel(qsay("Parlor"), 32, Weight::Bold)) {
    QBoxLayout* name = makeColumn(0);
    name->addWidget(title_);
    name->addWidget(makeLabel(qsay("Four games for a quiet hour."), 15, Weight::Regular, Tone::Muted));

    QBoxLayout* header = makeRow(gap);
    header->addWidget(new Picture(svgDrawing("art/parlor"), {7 * gap, 7 * gap}));
    header->addSpacing(gap);
    header->addLayout(name, 1);

    auto* grid = new QGridLayout;
    grid->setSpacing(2 * gap);
    QBoxLayout* column = makeColumn(2 * gap);
    column->addLayout(header);
    column->addLayout(grid, 1);
    column->addWidget(today);
    page_->setLayout(column);
    for (std::size_t index = 0; index < games.size(); ++index) {
        cards_.push_back(new GameCard(
            games[index], [=](std::optional<std::string> choice) { play(index, std::move(choice)); }));
        grid->addWidget(cards_.back(), static_cast<int>(index / 2), static_cast<int>(index % 2));
    }
    for (QAction* action : actions)
        header->addWidget(makeButton(action));
}

void Home::resizeEvent(QResizeEvent* /*event*/) {
    constexpr QSize largestPage(162 * gap, 97 * gap);
    const bool roomy = height() >= 85 * gap && width() >= 135 * gap;
    const int margin = (roomy ? 4 : 2) * gap;
    title_->setFont(ui::font(roomy ? 38 : 32, Weight::Bold));
    QSize size = (this->size() - QSize(2 * margin, 2 * margin)).boundedTo(largestPage);
    size.setHeight(std::min(size.height(), std::max(size.width() * 9 / 16 + 7 * gap, 73 * gap)));
    page_->setGeometry(centredIn(rect(), size).toRect());
}

} // namespace parlor::app
