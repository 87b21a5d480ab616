#include "app/message_overlay.h"

#include <QEvent>

namespace parlor::app {

using namespace ui;

MessageOverlay::MessageOverlay(QWidget* window)
    : QWidget(window), storeNotices_(new MessageBar(qsay("Close"))),
      messages_(new MessageBar(qsay("Close"))) {
    setLayout(makeColumn(0));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    layout()->addWidget(storeNotices_);
    layout()->addWidget(messages_);
    goodNews_.setSingleShot(true);
    goodNews_.callOnTimeout([this] { dismissMessages(); });
    place();
}

void MessageOverlay::addMessage(const QString& text, Tone tone) {
    messages_->add(text, tone);
    // Long enough for a slow reader.
    constexpr int msForACharacter = 100;
    tone == Tone::Danger ? goodNews_.stop()
                         : goodNews_.start(5000 + msForACharacter * static_cast<int>(text.size()));
    place();
}

void MessageOverlay::addStoreNotice(const QString& text) {
    storeNotices_->add(text, Tone::Danger);
    place();
}

void MessageOverlay::place() {
    const QSize room = parentWidget()->size();
    const int width = std::min(room.width(), 110 * gap);
    const int height = std::clamp(layout()->totalHeightForWidth(width), 0, room.height() - gap);
    // Above the row of buttons with which many pages end.
    setGeometry((room.width() - width) / 2, std::max(room.height() - height - 8 * gap, 0), width, height);
    raise();
}

bool MessageOverlay::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

} // namespace parlor::app
