#include "ui/widgets/panel.h"

#include "ui/access/speech.h"
#include "ui/input.h"

namespace parlor::ui {
namespace {

QBoxLayout* wordsOf(const PanelContent& content) {
    QBoxLayout* words = makeColumn(gap / 2);
    QLabel* headline = makeLabel(content.headline, 20, Weight::Bold);
    headline->setWordWrap(true);
    headline->setContentsMargins(0, 0, 3 * gap, 0); // For the button in the corner.
    words->addWidget(headline);
    if (!content.text.isEmpty())
        words->addWidget(makeParagraph(content.text));
    if (!content.highlight.isEmpty()) {
        QLabel* highlight = makeLabel(content.highlight, 14, Weight::Strong, Tone::Accent);
        highlight->setWordWrap(true);
        words->addWidget(highlight);
    }
    return words;
}

} // namespace

std::vector<LabelledValue> labelled(const std::vector<NamedText>& texts) {
    std::vector<LabelledValue> figures;
    figures.reserve(texts.size());
    for (const auto& [name, value] : texts)
        figures.push_back({qtext(name), qtext(value)});
    return figures;
}

QBoxLayout* tableOf(const std::vector<LabelledValue>& figures) {
    QBoxLayout* table = makeColumn(isCompact() ? gap / 4 : gap);
    for (const LabelledValue& figure : figures) {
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
    return table;
}

QStringList spokenFigures(const std::vector<LabelledValue>& figures) {
    QStringList lines;
    for (const LabelledValue& figure : figures)
        lines += qsay("{}: {}", figure.name.toStdString(), figure.value.toStdString());
    return lines;
}

Panel::Panel(QWidget* parent, QAction* close)
    : Card(parent), story_(makeColumn(gap)), scroller_(new ScrollBox(story_)),
      next_(new WrapLayout(gap, WrapLayout::Spare::Shared)) {
    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(scroller_, 1);
    column->addLayout(next_);
    scroller_->scrollByKeys();
    if (close != nullptr) {
        close_ = makeIconButton(close);
        close_->setParent(this);
    }
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void Panel::present(const PanelContent& content) {
    clearLayout(story_);
    clearLayout(next_);
    buttons_.clear();
    form_ = content.form;
    setAccessibleName(content.headline);
    scroller_->setAccessibleName(content.headline);
    announce(QStringList{content.headline, content.text, content.highlight} + spokenFigures(content.figures));
    if (form_ != nullptr)
        announce(form_->accessibleName());
    else if (!content.actions.isEmpty())
        announce(qsay("Enter: {}. Tab for more",
                      content.actions.first()->iconText().section('\t', 0, 0).toStdString()));

    emblem_ = new Picture(content.emblem, {8 * gap, 8 * gap});
    story_->addWidget(emblem_);
    story_->addLayout(wordsOf(content));
    if (!content.figures.empty())
        story_->addLayout(tableOf(content.figures));

    if (form_ != nullptr) {
        next_->addWidget(form_);
    } else {
        for (QAction* action : content.actions) {
            buttons_.append(makeButton(action, buttons_.isEmpty() ? Role::Primary : Role::Normal));
            next_->addWidget(buttons_.last());
        }
    }
    // Qt would show the new children only on its next round, too late for the caller's measuring.
    for (const QWidget* parent : {static_cast<QWidget*>(this), scroller_->widget()})
        for (QWidget* child : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
                child->show();
}

QSize Panel::fit(QSize room) {
    if (emblem_ == nullptr)
        return {};
    const int margin = isCompact() ? gap + gap / 2 : 3 * gap;
    const int spacing = isCompact() ? gap : 2 * gap;
    layout()->setContentsMargins(margin, margin, margin, margin);
    layout()->setSpacing(spacing);
    story_->setSpacing(spacing);
    // Each layout is tried only where the one before it is too tall.
    const int usual = (isCompact() ? 37 : 32) * gap;
    QSize size;
    for (const auto& [width, withEmblem] : {std::pair{usual, true}, {usual, false}, {56 * gap, false}}) {
        if (isNarrow() && width == usual)
            continue;
        size.setWidth(std::min(width, room.width()));
        const int inner = size.width() - 2 * margin;
        for (QPushButton* button : buttons_)
            button->setMinimumWidth(isCompact() || width != usual ? 0 : inner);
        emblem_->setVisible(withEmblem);
        story_->invalidate();
        size.setHeight(2 * margin + story_->totalHeightForWidth(inner) + spacing +
                       next_->heightForWidth(inner));
        if (size.height() <= room.height())
            break;
    }
    scrolls_ = size.height() > room.height();
    layout()->invalidate();
    return size.boundedTo(room);
}

/// It may lie on another card, so its edge is stronger than a card's.
void Panel::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    if (const Look& look = currentLook(); look.finish == Finish::Soft)
        strokeRounded(painter, rect(), look.cardRadius, faded(look.muted, 0.45), 1.5);
}

void Panel::resizeEvent(QResizeEvent* /*event*/) {
    const int right = width() - (scrolls_ ? 3 * gap : gap / 4);
    if (close_ != nullptr)
        close_->setGeometry({QPoint(right - close_->sizeHint().width(), gap / 4), close_->sizeHint()});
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
