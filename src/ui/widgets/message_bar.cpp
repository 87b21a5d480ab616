#include "ui/widgets/message_bar.h"

#include "ui/access/speech.h"

namespace parlor::ui {
namespace {

constexpr int mostMessages = 3;

QMargins outerMargins() {
    return isCompact() ? QMargins(gap, gap / 2, gap, 0) : QMargins(2 * gap, gap, 2 * gap, 0);
}

} // namespace

MessageBar::MessageBar(const QString& closeText) : label_(makeParagraph({}, Tone::Plain)) {
    QBoxLayout* layout = makeRow(gap);
    followWindowSize(this, [layout] {
        layout->setContentsMargins(outerMargins() +
                                   QMargins(isCompact() ? gap + gap / 2 : 2 * gap, gap, gap, gap));
    });
    setLayout(layout);
    label_->setMinimumWidth(1); // A long path must not widen the window.
    layout->addWidget(label_, 1);
    layout->addWidget(makeButton(makeAction(this, closeText, {}, [this] { dismiss(); })));
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void MessageBar::add(const QString& message, Tone tone) {
    if (std::exchange(tone_, tone) != tone)
        messages_.clear();
    messages_.removeAll(message);
    messages_.append(message);
    messages_ = messages_.last(std::min<qsizetype>(messages_.size(), mostMessages));
    label_->setText(messages_.join('\n'));
    announce(message);
    show();
    update();
}

void MessageBar::dismiss() {
    messages_.clear();
    hide();
}

void MessageBar::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    const QColor colour = tone_ == Tone::Danger ? look.danger : look.accent;
    const QRect strip = rect() - outerMargins();
    QPainter painter(this);
    if (look.finish == Finish::Soft) {
        fillRounded(painter, strip, look.controlRadius + 2, mixed(look.card, colour, 0.09));
        strokeRounded(painter, strip, look.controlRadius + 2, mixed(look.card, colour, 0.45), 1);
    } else {
        fillRounded(painter, strip, look.controlRadius, look.field);
        strokeRounded(painter, strip, look.controlRadius, colour, 2);
    }
}

} // namespace parlor::ui
