#include "ui/coach/coach_panel.h"

#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"

#include <QScrollArea>
#include <QScrollBar>

namespace parlor::ui {

CoachPanel::CoachPanel(QAction* close)
    : caption_(makeLabel({}, 13, Weight::Strong, Tone::Muted)), pictureSlot_(makeColumn(0)),
      scroller_(new QScrollArea), story_(makeColumn(gap + gap / 2)), buttons_(makeColumn(gap)) {
    setAccessibleName(qsay("Coach"));
    setFixedWidth(cardWidth + 2 * gap);
    QBoxLayout* top = makeRow(gap);
    top->addWidget(caption_, 1);
    top->addWidget(makeButton(close, Role::Quiet, Face::Icon));

    auto* story = new QWidget;
    story->setLayout(story_);
    scroller_->setWidget(story);
    story->setAutoFillBackground(false);
    scroller_->viewport()->setAutoFillBackground(false);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::TabFocus);
    showFocusOn(scroller_);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QBoxLayout* column = makeColumn(gap);
    column->setContentsMargins(2 * gap, gap, 2 * gap, 2 * gap);
    column->addLayout(top);
    column->addLayout(pictureSlot_);
    column->addWidget(scroller_, 1);
    column->addLayout(buttons_);
    auto* card = new Card;
    card->setLayout(column);
    setLayout(makeColumn(0));
    layout()->setContentsMargins(0, gap, 2 * gap, 2 * gap);
    layout()->addWidget(card);
    hide();
}

void CoachPanel::present(const CoachContent& content) {
    caption_->setText(content.caption);
    const QStringList words = QStringList{content.caption, content.headline} + content.paragraphs +
                              QStringList{content.illustration.spoken} + spokenFigures(content.figures);
    if (isHidden() || scroller_->accessibleName() != words.join('\n'))
        announce(words);
    scroller_->setAccessibleName(words.join('\n'));
    if (picture_ != content.picture) {
        if (QWidget* old = std::exchange(picture_, content.picture)) {
            pictureSlot_->removeWidget(old);
            old->hide();
        }
        pictureSlot_->setContentsMargins(0, 0, 0, picture_ != nullptr ? gap : 0);
        if (picture_ != nullptr) {
            pictureSlot_->addWidget(picture_);
            picture_->show();
        }
    }

    clearLayout(story_);
    QBoxLayout* heading = makeRow(gap + gap / 2);
    if (content.emblem)
        heading->addWidget(new Picture(content.emblem, {4 * gap, 4 * gap}));
    QLabel* headline = makeLabel(content.headline, 18, Weight::Bold);
    headline->setWordWrap(true);
    heading->addWidget(headline, 1);
    story_->addLayout(heading);
    for (const QString& paragraph : content.paragraphs)
        story_->addWidget(makeParagraph(paragraph, Tone::Plain));
    if (content.illustration.drawing) {
        auto* illustration = new Picture(content.illustration.drawing);
        illustration->setFixedHeight(content.illustration.height);
        // Where a review has to scroll, its words come first.
        const bool cramped = picture_ != nullptr && window()->height() < 85 * gap;
        story_->insertWidget(cramped ? story_->count() : 1, illustration);
    }
    story_->addLayout(tableOf(content.figures));
    story_->addStretch(1);
    scroller_->verticalScrollBar()->setValue(0);

    // Buttons that stay keep the pointer's hover and the keyboard's focus.
    if (std::exchange(actions_, content.actions) != content.actions) {
        clearLayout(buttons_);
        for (const QList<QAction*>& actions : actions_) {
            QBoxLayout* row = makeRow(gap);
            for (QAction* action : actions)
                row->addWidget(
                    makeButton(action, action == actions_.back().last() ? Role::Primary : Role::Normal), 1);
            buttons_->addLayout(row);
        }
    }
    show();
}

} // namespace parlor::ui
