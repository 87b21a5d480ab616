#include "ui/coach/coach_panel.h"

#include "ui/access/focus_ring.h"
#include "ui/access/speech.h"

#include <QScrollBar>

namespace parlor::ui {

CoachPanel::CoachPanel(const Handler& close)
    : caption_(makeFittedLabel({}, 13, Weight::Strong, Tone::Muted)), top_(makeRow(gap)),
      scrolled_(makeColumn(gap)), bottom_(makeRow(gap / 2)), column_(makeColumn(gap)),
      pictureSlot_(makeColumn(0)), story_(makeColumn(gap + gap / 2)), moreButtons_(makeColumn(gap / 2)),
      buttons_(makeColumn(gap)) {
    setAccessibleName(qsay("Coach"));
    // The panel's own, so that Escape is free for a form while the panel is closed.
    QAction* closing = withIcon(makeAction(this, qsay("&Close the Coach"), {Qt::Key_Escape}, close), "x-lg");
    closing->setVisible(close != nullptr);
    addAction(closing);
    close_ = makeIconButton(closing);
    bottom_->addLayout(buttons_, 1);

    scrolled_->addLayout(story_);
    scrolled_->addLayout(moreButtons_);
    scrolled_->addStretch();
    scroller_ = new ScrollBox(scrolled_);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_->setFocusPolicy(Qt::TabFocus);
    showFocusOn(scroller_);

    column_->addLayout(top_);
    column_->addLayout(pictureSlot_);
    column_->addWidget(scroller_, 1);
    column_->addLayout(bottom_);
    auto* card = new Card;
    card->setLayout(column_);
    setLayout(makeColumn(0));
    layout()->addWidget(card);
    hide();
    followWindowSize(this, [this] { arrange(); });
}

void CoachPanel::arrange() {
    const int margin = isCompact() ? gap : 2 * gap;
    const int width = (isCompact() ? 33 : 34) * gap + margin;
    setMinimumWidth(isNarrow() ? 0 : width);
    setMaximumWidth(isNarrow() ? QWIDGETSIZE_MAX : width);
    // A sheet takes the same share of the height whatever it says, so that the board stays put.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    layout()->setContentsMargins(isNarrow() ? margin : 0, isNarrow() ? 0 : margin / 2, margin, margin);
    column_->setContentsMargins(isCompact() ? QMargins(margin + gap / 2, gap, gap, gap)
                                            : QMargins(margin, gap, margin, margin));
    column_->setSpacing(isCompact() ? gap / 2 : gap);
    for (QBoxLayout* place : {top_, scrolled_, bottom_}) {
        place->removeWidget(caption_);
        place->removeWidget(close_);
    }
    (isCompact() ? scrolled_ : top_)->insertWidget(0, caption_, isCompact() ? 0 : 1);
    caption_->setFixedHeight(isCompact() ? 2 * gap : 4 * gap);
    (isCompact() ? bottom_ : top_)->addWidget(close_, 0, Qt::AlignRight);
    scrolled_->setSpacing(column_->spacing());
    story_->setSpacing(isCompact() ? gap / 2 + 2 : gap + gap / 2);
    showButtons(std::exchange(actions_, {}));
}

/// Buttons that stay keep the pointer's hover and the keyboard's focus.
void CoachPanel::showButtons(const std::vector<QList<QAction*>>& actions) {
    if (std::exchange(actions_, actions) == actions)
        return;
    clearLayout(buttons_);
    clearLayout(moreButtons_);
    const auto longest =
        std::ranges::max_element(actions_.rbegin(), actions_.rend(), {}, &QList<QAction*>::size);
    for (const QList<QAction*>& ofRow : actions_) {
        QBoxLayout* row = makeRow(gap);
        for (QAction* action : ofRow)
            row->addWidget(
                makeButton(action, action == actions_.back().last() ? Role::Primary : Role::Normal), 1);
        (isCompact() && &ofRow != &*longest ? moreButtons_ : buttons_)->addLayout(row);
    }
}

void CoachPanel::present(const CoachContent& content) {
    caption_->setText(content.caption);
    const QStringList words = QStringList{content.caption, content.headline} + content.paragraphs +
                              QStringList{content.illustration.spoken} + spokenFigures(content.figures);
    if (isHidden() || scroller_->accessibleName() != words.join('\n'))
        announce(words);
    scroller_->setAccessibleName(words.join('\n'));
    QBoxLayout* slot = isCompact() && !content.paragraphs.isEmpty() ? story_ : pictureSlot_;
    if (QWidget* old = std::exchange(picture_, content.picture)) {
        pictureSlot_->removeWidget(old);
        story_->removeWidget(old);
        old->setVisible(old == picture_);
    }
    pictureSlot_->setContentsMargins(0, 0, 0, picture_ != nullptr && slot == pictureSlot_ ? gap : 0);

    clearLayout(story_);
    QBoxLayout* heading = makeRow(gap + gap / 2);
    if (content.emblem)
        heading->addWidget(new Picture(content.emblem, {4 * gap, 4 * gap}));
    QLabel* headline = makeLabel(content.headline, isCompact() ? 16 : 18, Weight::Bold);
    headline->setWordWrap(true);
    heading->addWidget(headline, 1);
    story_->addLayout(heading);
    for (const QString& paragraph : content.paragraphs)
        story_->addWidget(makeParagraph(paragraph, Tone::Plain));
    if (content.illustration.drawing) {
        auto* illustration = new Picture(content.illustration.drawing);
        illustration->setFixedHeight(content.illustration.height);
        // Where the panel has to scroll, its words come first.
        const bool cramped = isCompact() || (picture_ != nullptr && window()->height() < 85 * gap);
        story_->insertWidget(cramped ? story_->count() : 1, illustration);
    }
    story_->addLayout(tableOf(content.figures));
    if (picture_ != nullptr) {
        slot->addWidget(picture_);
        picture_->show();
    }
    scroller_->verticalScrollBar()->setValue(0);
    showButtons(content.actions);
    show();
}

QAction* makeNextMarkAction(QObject* owner, Handler goThere) {
    return makeAction(owner, qsay("&Go to the Next Mark"), {Qt::CTRL | Qt::Key_J}, std::move(goThere));
}

} // namespace parlor::ui
