#include "ui/widgets/header.h"

namespace parlor::ui {

Header::Header(const QString& title, QAction* back, QAction* menu)
    : row_(makeRow(gap)), titles_(makeRow(0)), title_(makeFittedLabel(title, 18, Weight::Bold)),
      subtitle_(makeFittedLabel({}, 13, Weight::Regular, Tone::Muted)) {
    QBoxLayout* column = makeColumn(0);
    setLayout(column);
    column->addLayout(row_);
    titles_->addWidget(title_);
    row_->addWidget(makeButton(back, Role::Quiet, Face::Icon));
    row_->addLayout(titles_, 1);
    row_->addWidget(makeButton(menu, Role::Quiet, Face::Icon));
    followWindowSize(this, [this] { arrange(); });
}

void Header::arrange() {
    const bool compact = isCompact();
    layout()->setContentsMargins(compact ? QMargins(gap / 2, gap / 2, gap / 2, 0)
                                         : QMargins(2 * gap, gap, 2 * gap, 0));
    row_->setSpacing(compact ? 0 : gap);
    title_->setFont(ui::font(compact ? 16 : 18, Weight::Bold));
    title_->setSizePolicy(compact ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Preferred);
    titles_->setDirection(compact ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    titles_->setSpacing(compact ? 0 : gap + gap / 2);
    subtitle_->setFixedHeight(compact ? 18 : 4 * gap);
    subtitle_->setIndent(isNarrow() ? gap : 0);
    titles_->removeWidget(subtitle_);
    layout()->removeWidget(subtitle_);
    (isNarrow() ? static_cast<QBoxLayout*>(layout()) : titles_)->addWidget(subtitle_, compact ? 0 : 1);
    // In a row of its own it keeps its room while it is empty, so that the board does not move when it
    // appears.
    subtitle_->setHidden(isNarrow() ? !hasSubtitles_ : compact && subtitle_->text().isEmpty());
}

void Header::add(QPushButton* button, Fold fold) {
    add(button);
    foldAway(button, fold);
}

void Header::add(QWidget* widget) {
    row_->insertWidget(row_->count() - 1, widget);
}

void Header::setSubtitle(const QString& text) {
    if (std::exchange(hasSubtitles_, true) && subtitle_->text() == text)
        return;
    subtitle_->setText(text);
    subtitle_->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    arrange();
}

} // namespace parlor::ui
