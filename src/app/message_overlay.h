#pragma once

#include "ui/widgets/message_bar.h"

#include <QTimer>

namespace parlor::app {

/// Messages at the bottom of the window. They lie over the page, so that nothing on it moves for them.
class MessageOverlay : public QWidget {
public:
    explicit MessageOverlay(QWidget* window);

    /// About this page. Good news goes away by itself.
    void addMessage(const QString& text, ui::Tone tone);
    void dismissMessages() { messages_->dismiss(); }
    /// It stays, on every page, until it is closed.
    void addStoreNotice(const QString& text);
    /// Call when the window's size has changed.
    void place();

protected:
    bool event(QEvent* event) override;

private:
    ui::MessageBar* storeNotices_;
    ui::MessageBar* messages_;
    QTimer goodNews_;
};

} // namespace parlor::app
