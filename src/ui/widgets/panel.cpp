#include "ui/widgets/panel.h"

#include "ui/access/speech.h"
#include "ui/input.h"

namespace parlor::ui {
namespace {

QBoxLayout* wordsOf(const PanelContent& content) {
    QBoxLayout* words = makeColumn(gap / 2);
    QLabel* headline = makeLabel(content.headline, 20, Weight::Bold);
    headline->setWordWrap(true);
    words->addStretch();
    words->addWidget(headline);
    if (!content.text.isEmpty())
        words->addWidget(makeParagraph(content.text));
    if (!content.highlight.isEmpty()) {
        QLabel* highlight = makeLabel(content.highlight, 14, Weight::Strong, Tone::Accent);
        highlight->setWordWrap(true);
        words->addWidget(highlight);
    }
    words->addStretch();
    return words;
}

} // namespace

QBoxLayout* tableOf(const std::vector<Figure>& figures) {
    QBoxLayout* table = makeColumn(gap);
    table->addStretch();
    for (const Figure& figure : figures) {
        const bool total = figure.weight != Weight::Regular;
        QBoxLayout* row = makeRow(gap);
        QLabel* name = makeLabel(figure.name, 14, total ? Weight::Strong : Weight::Regular,
                                 total ? Tone::Plain : Tone::Muted);
        name->setWordWrap(true);
        name->setMinimumWidth(4 * gap); // A long name must not push the values out of sight.
        row->addWidget(name, 1);
        row->addWidget(makeLabel(figure.value, total ? 20 : 14, total ? Weight::Bold : Weight::Strong));
        table->addLayout(row);
    }
    table->addStretch();
    return table;
}

QStringList spokenFigures(const std::vector<Figure>& figures) {
    QStringList lines;
    for (const Figure& figure : figures)
        lines += qsay("{}: {}", figure.name.toStdString(), figure.value.toStdString());
    return lines;
}

Panel::Panel(QWidget* parent) : Card(parent), layout_(makeColumn(2 * gap)) {
    setLayout(layout_);
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusPolicy(Qt::ClickFocus);
    hide();
}

void Panel::present(const PanelContent& content) {
    clearLayout(layout_);
    buttons_.clear();
    form_ = content.form;
    setAccessibleName(content.headline);
    announce(QStringList{content.headline, content.text, content.highlight} + spokenFigures(content.figures));
    if (form_ != nullptr)
        announce(form_->accessibleName());
    else if (!content.actions.isEmpty())
        announce(qsay("Enter: {}. Tab for more",
                      content.actions.first()->iconText().section('\t', 0, 0).toStdString()));

    story_ = makeColumn(2 * gap);
    emblem_ = new Picture(content.emblem, {8 * gap, 8 * gap});
    story_->addWidget(emblem_);
    story_->addLayout(wordsOf(content), 1);
    layout_->addLayout(story_, 2);
    if (!content.figures.empty())
        layout_->addLayout(tableOf(content.figures), 1);

    QBoxLayout* next = makeColumn(gap);
    layout_->addLayout(next, 1);
    if (form_ != nullptr) {
        next->addWidget(form_);
    } else {
        for (QAction* action : content.actions) {
            buttons_.append(makeButton(action, buttons_.isEmpty() ? Role::Primary : Role::Normal));
            next->addWidget(buttons_.last());
        }
    }
    // Qt would show the new children only on its next round, too late for the caller's measuring.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            child->show();
    setOrientation(orientation_);
}

void Panel::setOrientation(Qt::Orientation orientation) {
    orientation_ = orientation;
    const bool column = orientation == Qt::Vertical;
    const auto direction = column ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight;
    const int endMargin = column ? 3 * gap : 2 * gap;
    layout_->setDirection(direction);
    layout_->setSpacing(column ? 2 * gap : 4 * gap);
    layout_->setContentsMargins(3 * gap, endMargin, 3 * gap, endMargin);
    if (story_ != nullptr)
        story_->setDirection(direction);
}

QSize Panel::fit(QSize room) {
    if (emblem_ == nullptr)
        return {};
    int needed = 0;
    for (const bool withEmblem : {true, false}) {
        emblem_->setVisible(withEmblem);
        story_->invalidate(); // Qt tells only the outermost layout.
        layout_->invalidate();
        needed = layout_->totalHeightForWidth(room.width());
        if (needed <= room.height())
            break;
    }
    return {room.width(), std::min(needed, room.height())};
}

/// Not on a button, where a Space still meant for the game would press it.
void Panel::takeFocus() {
    (form_ != nullptr ? form_ : this)->setFocus();
}

void Panel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool forward = key == Qt::Key_Down || key == Qt::Key_Right;
    const bool arrow = forward || key == Qt::Key_Up || key == Qt::Key_Left;
    if (!buttons_.isEmpty() && hasFocus() && isEnter(*event)) {
        buttons_.first()->click();
    } else if (!buttons_.isEmpty() && hasFocus() && arrow && !event->isAutoRepeat()) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        buttons_.at(key == Qt::Key_Down && buttons_.size() > 1 ? 1 : 0)->setFocus(Qt::TabFocusReason);
    } else {
        event->ignore();
    }
}

} // namespace parlor::ui
