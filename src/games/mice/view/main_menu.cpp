#include "games/mice/view/main_menu.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/words/words.h"
#include "ui/widgets/scroll_box.h"

namespace parlor::mice {

using namespace ui;

MainMenu::MainMenu(const QList<QAction*>& actions)
    : card_(new Card(this)), nextLevel_(makeLabel({}, 14, Weight::Regular, Tone::Muted)),
      highScore_(makeLabel({}, 28, Weight::Bold)) {
    QLabel* heading = makeLabel(qtext(title()), 30, Weight::Bold);
    QBoxLayout* words = makeColumn(gap);
    words->addStretch(2);
    words->addWidget(heading);
    words->addWidget(
        makeParagraph(qsay("Collect letters, spell words, and use their powers to reach the cheese.")));
    words->addStretch(1);
    words->addWidget(nextLevel_);
    for (QAction* action : actions) {
        QPushButton* button = makeButton(action, action == actions.first() ? Role::Primary : Role::Normal);
        if (action == actions.first())
            setFocusProxy(button);
        button->setMinimumHeight(fingerSize);
        words->addWidget(button);
    }
    words->addStretch(1);
    words->addWidget(makeLabel(qsay("High score"), 13, Weight::Strong, Tone::Muted));
    words->addWidget(highScore_);
    words->addStretch(2);

    auto* picture =
        new Picture(sketch({".........", ".......$.", "..UMP..##", ".J.......", "......~..", "#########"},
                           Scenery::Marsh, {3, 4}));
    auto* scroller = new ScrollBox(words);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* row = makeRow(0);
    row->addWidget(picture);
    row->addWidget(scroller);
    card_->setLayout(row);
    followWindowSize(this, [=] {
        const int margin = isCompact() ? gap + gap / 2 : 2 * gap;
        row->setDirection(isNarrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        row->setContentsMargins(margin, margin, isCompact() ? margin : 2 * margin, margin);
        row->setSpacing(isCompact() ? margin : 2 * margin);
        row->setStretch(0, isCompact() ? (isNarrow() ? 1 : 3) : 5);
        row->setStretch(1, 3);
        words->setSpacing(isCompact() ? gap / 2 : gap);
        heading->setVisible(!isCompact()); // The header has the title too.
    });
}

void MainMenu::resizeEvent(QResizeEvent* /*event*/) {
    constexpr QSize largest(140 * gap, 70 * gap);
    const QRectF room = centredIn(rect(), (size() - QSize(6 * gap, 4 * gap)).boundedTo(largest));
    card_->setGeometry(isCompact() ? rect().adjusted(gap, gap / 2, -gap, -gap)
                                   : fittedIn(room, largest).toRect());
}

void MainMenu::showProgress(const Progress& progress) {
    nextLevel_->setText(qtext(builtInTitle(furthestLevel(progress))));
    highScore_->setText(qtext(groupedNumber(progress.highScore)));
}

} // namespace parlor::mice
