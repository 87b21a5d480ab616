#include "ui/look/window_size.h"

#include "ui/look/style.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

#include <algorithm>

namespace parlor::ui {
namespace {

class SizeFollower : public QObject {
public:
    SizeFollower(QWidget* owner, std::function<void()> arrange)
        : QObject(owner), arrange_(std::move(arrange)) {
        owner->installEventFilter(this);
        arrange_();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::StyleChange && std::exchange(size_, windowSize()) != windowSize())
            arrange_();
        return false;
    }

private:
    std::function<void()> arrange_;
    WindowSize size_ = windowSize();
};

int depthOf(const QWidget* widget) {
    int depth = 0;
    for (; widget != nullptr; widget = widget->parentWidget())
        ++depth;
    return depth;
}

} // namespace

WindowSize windowSize() {
    return applicationStyle().windowSize();
}

void setWindowSize(QSize size) {
    constexpr QSize smallestLarge(900, 600);
    constexpr int widestNarrow = 639;
    WindowSize wanted = size.width() <= widestNarrow ? WindowSize::Narrow : WindowSize::Small;
    if (size.expandedTo(smallestLarge) == size)
        wanted = WindowSize::Large;
    if (wanted == windowSize())
        return;
    applicationStyle().setWindowSize(wanted);
    // Children go first, since a parent arranges them by their new sizes.
    QWidgetList all = QApplication::allWidgets();
    std::ranges::sort(all, std::greater(), depthOf);
    // Arranging one widget may delete another.
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        QEvent change(QEvent::StyleChange);
        if (widget != nullptr)
            QApplication::sendEvent(widget, &change);
    }
}

void followWindowSize(QWidget* owner, std::function<void()> arrange) {
    new SizeFollower(owner, std::move(arrange));
}

} // namespace parlor::ui
