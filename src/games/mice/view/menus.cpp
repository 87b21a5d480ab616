#include "games/mice/view/menus.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/progress.h"
#include "games/mice/words/words.h"

namespace parlor::mice {

using namespace ui;

MenuPage::MenuPage(QWidget* content, QSize largest) : content_(content), largest_(largest) {
    content->setParent(this);
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    const QRectF room = centredIn(rect(), (size() - QSize(6 * gap, 4 * gap)).boundedTo(largest_));
    content_->setGeometry(fittedIn(room, largest_).toRect());
}

MainMenu::MainMenu(const QList<QAction*>& actions)
    : MenuPage(new Card, {140 * gap, 70 * gap}), nextLevel_(makeLabel({}, 14, Weight::Regular, Tone::Muted)),
      highScore_(makeLabel({}, 28, Weight::Bold)) {

    QBoxLayout* words = makeColumn(gap);
    words->addStretch();
    words->addWidget(makeLabel(qtext(title()), 30, Weight::Bold));
    words->addWidget(
        makeParagraph(qsay("Collect letters, spell words, and use their powers to reach the cheese.")));
    words->addSpacing(2 * gap);
    words->addWidget(nextLevel_);
    for (QAction* action : actions) {
        QPushButton* button = makeButton(action, action == actions.first() ? Role::Primary : Role::Normal);
        if (action == actions.first())
            setFocusProxy(button);
        button->setMinimumHeight(5 * gap);
        words->addWidget(button);
    }
    words->addSpacing(2 * gap);
    words->addWidget(makeLabel(qsay("High score"), 13, Weight::Strong, Tone::Muted));
    words->addWidget(highScore_);
    words->addStretch();

    QBoxLayout* row = makeRow(4 * gap);
    row->setContentsMargins(2 * gap, 2 * gap, 4 * gap, 2 * gap);
    row->addWidget(
        new Picture(sketch({".........", ".......$.", "..UMP..##", ".J.......", "......~..", "#########"},
                           Setting::Marsh, {3, 4})),
        2);
    row->addLayout(words, 1);
    content()->setLayout(row);
}

void MainMenu::showProgress(const Progress& progress) {
    nextLevel_->setText(qtext(builtInTitle(furthestLevel(progress))));
    highScore_->setText(qtext(groupedNumber(progress.highScore)));
}

} // namespace parlor::mice
