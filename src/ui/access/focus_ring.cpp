#include "ui/access/focus_ring.h"

#include "ui/look/paint.h"
#include "ui/look/style.h"

#include <QFocusEvent>
#include <QPainter>

namespace parlor::ui {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* widget) : QWidget(widget) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
            raise();
        } else if (event->type() == QEvent::FocusOut) {
            hide();
        }
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        strokeRounded(painter, rect(), currentLook().controlRadius, currentLook().accent, 2);
    }
};

} // namespace

void showFocusOn(QWidget* widget) {
    new FocusRing(widget);
}

} // namespace parlor::ui
