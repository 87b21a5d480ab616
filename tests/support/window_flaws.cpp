#include "support/window_flaws.h"

#include "support/window.h"

#include <QAccessible>
#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPaintEngine>
#include <QScrollArea>
#include <QWindow>

namespace parlor::test {
namespace {

struct PaintedText {
    QString text;
    QRectF rect;
};

/// A canvas that keeps only the words.
class TextRecorder : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

    std::vector<PaintedText> texts;

private:
    int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 96;
        }
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        // Only as tall as small letters, since a line's own box may well reach past its widget.
        const double height = item.ascent() / 2;
        texts.push_back({item.text(), painter()->combinedTransform().mapRect(
                                          QRectF(at.x(), at.y() - height, item.width(), height))});
    }

    QSize size_;
};

QList<QWidget*> showingIn(QWidget* top) {
    QList<QWidget*> widgets = top->findChildren<QWidget*>();
    widgets.removeIf([top](const QWidget* each) { return !each->isVisible() || each->window() != top; });
    return widgets;
}

QString nameOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString describe(QWidget* widget) {
    return QString("%1 \"%2\"").arg(widget->metaObject()->className(), nameOf(widget).left(60));
}

bool holdsWords(const QWidget* widget) {
    const auto* label = qobject_cast<const QLabel*>(widget);
    const auto* button = qobject_cast<const QPushButton*>(widget);
    return (label != nullptr && !label->text().isEmpty()) || (button != nullptr && !button->text().isEmpty());
}

bool isScrolled(const QWidget* widget) {
    return widget->parentWidget() != nullptr &&
           qobject_cast<QAbstractScrollArea*>(widget->parentWidget()->parentWidget()) != nullptr;
}

bool liesInItsParents(const QWidget* widget) {
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        const QRect room = widget->parentWidget()->rect();
        const bool pans = dynamic_cast<const ui::Playfield*>(widget) != nullptr;
        if (isScrolled(widget) ? widget->width() > room.width() && !pans : !room.contains(widget->geometry()))
            return false;
    }
    return true;
}

bool hasRoomForItsWords(const QWidget* widget) {
    if (widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
        return true; // It fits its words as it paints them.
    if (widget->hasHeightForWidth())
        return widget->heightForWidth(widget->width()) <= widget->height();
    // A button may give up some of its padding.
    const int padding = qobject_cast<const QPushButton*>(widget) != nullptr ? 2 * ui::gap : 0;
    return widget->sizeHint().width() - padding <= widget->width() &&
           widget->fontMetrics().height() <= widget->height();
}

QStringList cutOffPaintedTexts(QWidget* widget) {
    TextRecorder recorder(widget->size());
    widget->render(&recorder, {}, {}, {});
    const bool scrolls = qobject_cast<QAbstractScrollArea*>(widget->parentWidget()) != nullptr;
    const auto* button = qobject_cast<QAbstractButton*>(widget);
    const auto* label = qobject_cast<QLabel*>(widget);
    const QString meant = button != nullptr ? button->text() : (label != nullptr ? label->text() : QString());
    QStringList flaws;
    for (const auto& [text, rect] : recorder.texts) {
        if (text.trimmed().isEmpty())
            continue;
        if (text.contains(u'…') && !meant.contains(u'…'))
            flaws += "shortened: " + text;
        if (!scrolls && !QRectF(widget->rect()).adjusted(-1, -1, 1, 1).contains(rect))
            flaws += "painted past the edge: " + text;
        for (const PaintedText& other : recorder.texts)
            if (text.size() > 1 && text < other.text && rect.adjusted(1, 1, -1, -1).intersects(other.rect))
                flaws += "painted over each other: " + text + " and " + other.text;
    }
    return flaws;
}

QList<QKeySequence> keysOf(const QMenuBar& bar) {
    QList<QKeySequence> keys;
    QList<QAction*> actions = bar.actions();
    for (const QAction* title : actions)
        keys += QKeySequence::mnemonic(title->text());
    for (qsizetype index = 0; index < actions.size(); ++index) {
        if (actions[index]->menu() != nullptr)
            actions += actions[index]->menu()->actions();
        else if (actions[index]->isEnabled())
            keys += actions[index]->shortcuts();
    }
    return keys;
}

void pressTab(QWidget* top) {
    QTest::keyClick(top->windowHandle(), Qt::Key_Tab);
    processPendingEvents();
}

} // namespace

QStringList cutOffTexts(QWidget* top) {
    QStringList flaws;
    const QList<QWidget*> widgets = showingIn(top);
    for (QWidget* widget : widgets) {
        flaws += cutOffPaintedTexts(widget);
        if (!holdsWords(widget))
            continue;
        if (!hasRoomForItsWords(widget) || !liesInItsParents(widget))
            flaws += "no room: " + describe(widget);
        for (QWidget* other : widgets)
            if (widget < other && holdsWords(other) && other->parent() == widget->parent() &&
                other->geometry().intersects(widget->geometry()))
                flaws += "overlap: " + describe(widget) + " and " + describe(other);
    }
    return flaws;
}

QStringList touchFlaws(QWidget* top) {
    QStringList flaws;
    for (QWidget* widget : ui::isCompact() ? showingIn(top) : QList<QWidget*>())
        if (qobject_cast<QAbstractButton*>(widget) != nullptr &&
            (std::min(widget->width(), widget->height()) < ui::fingerSize || !liesInItsParents(widget)))
            flaws += "hard to touch: " + describe(widget);
    return flaws;
}

QStringList keyboardFlaws(QWidget* top) {
    QStringList flaws;
    const QPointer<QWidget> before = top->focusWidget();
    QList<QWidget*> reached;
    // The first may only pause the platformer.
    pressTab(top);
    pressTab(top);
    for (QWidget* focused = top->focusWidget(); focused != nullptr && !reached.contains(focused);
         focused = top->focusWidget()) {
        reached += focused;
        if (nameOf(focused).isEmpty())
            flaws += "no name: " + describe(focused);
        const QImage withFocus = pictureOf(focused);
        pressTab(top);
        if (focused->hasFocus())
            focused->clearFocus();
        // A text field's cursor blinks.
        if (pictureOf(focused) == withFocus && qobject_cast<QLineEdit*>(focused) == nullptr)
            flaws += "shows no focus: " + describe(focused);
    }
    for (QWidget* widget : showingIn(top)) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (button == nullptr || !button->isEnabled() || reached.contains(widget))
            continue;
        // The arrows move within a group, and a second button for one deed need not be reached.
        const auto standsIn = [&](QWidget* each) {
            const auto* other = qobject_cast<QAbstractButton*>(each);
            return nameOf(each) == nameOf(widget) ||
                   (other != nullptr && other->group() != nullptr && other->group() == button->group());
        };
        if (std::ranges::none_of(reached, standsIn))
            flaws += "out of Tab's reach: " + describe(widget);
    }
    if (const auto* bar = top->findChild<QMenuBar*>())
        for (const QList<QKeySequence> keys = keysOf(*bar); const QKeySequence& key : keys)
            if (keys.count(key) > 1)
                flaws += "two meanings: " + key.toString();
    if (before != nullptr)
        before->setFocus();
    return flaws;
}

} // namespace parlor::test
