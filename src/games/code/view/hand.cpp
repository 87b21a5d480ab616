#include "games/code/view/hand.h"

#include "ui/look/look.h"
#include "ui/widgets/basics.h"

#include <QApplication>
#include <QMouseEvent>

namespace parlor::code {

Hand::Hand(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Hand::watch(QWidget* source, Picker picker) {
    pickers_[source] = std::move(picker);
    source->installEventFilter(this);
    connect(source, &QObject::destroyed, this, [this, source] { pickers_.erase(source); });
}

bool Hand::eventFilter(QObject* source, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove &&
        event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton) {
        grip_ = pickers_.at(source)(mouse.position());
        pressedAt_ = mouse.position();
    } else if (event->type() == QEvent::MouseButtonRelease && grip_) {
        const Grip grip = *std::exchange(grip_, std::nullopt);
        if (isHidden())
            return false;
        hide();
        grip.drop(mouse.globalPosition());
        return true;
    } else if (grip_ && (isVisible() || (mouse.position() - pressedAt_).manhattanLength() >
                                            QApplication::startDragDistance())) {
        if (auto* key = qobject_cast<QAbstractButton*>(source))
            key->setDown(false);
        const QPointF centre = parentWidget()->mapFromGlobal(mouse.globalPosition());
        setGeometry(ui::centredIn({centre, centre}, QSizeF(grip_->side, grip_->side)).toRect());
        raise();
        show();
        return true;
    }
    return false;
}

void Hand::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (grip_)
        grip_->peg(painter, rect(), ui::currentLook());
}

} // namespace parlor::code
