#include "ui/look/controls.h"

#include "ui/look/paint.h"
#include "ui/look/style.h"
#include "ui/look/type.h"

#include <QWidget>

namespace parlor::ui {
namespace {

constexpr int iconSide = 16;
constexpr int iconGap = 8;
constexpr int chevronSide = 12;

bool is(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

QFont buttonFont() {
    return font(14, Weight::Strong);
}

QString iconOf(const QWidget* widget) {
    return widget != nullptr ? widget->property(iconProperty).toString() : QString();
}

/// Icon, text and the menu's chevron, side by side.
int contentWidth(const QStyleOptionButton& option, const QWidget* widget) {
    const int text = QFontMetrics(buttonFont()).size(Qt::TextShowMnemonic, option.text).width();
    const int icon = iconOf(widget).isEmpty() ? 0 : iconSide + (option.text.isEmpty() ? 0 : iconGap);
    return text + icon + (option.features.testFlag(QStyleOptionButton::HasMenu) ? iconGap + chevronSide : 0);
}

int textFlags(const Look& look) {
    return Qt::AlignVCenter | Qt::TextSingleLine |
           (look.finish == Finish::Soft ? Qt::TextHideMnemonic : Qt::TextShowMnemonic);
}

/// Returns the ink that reads on it.
QColor paintButtonFace(QPainter& painter, const QStyleOptionButton& option, Role role, const Look& look) {
    const bool enabled = is(option, QStyle::State_Enabled);
    const bool pressed = is(option, QStyle::State_Sunken);
    const bool hovered = enabled && is(option, QStyle::State_MouseOver);
    const bool strong = enabled && (role == Role::Primary || is(option, QStyle::State_On));
    const QColor ink = strong ? look.onAccent : look.ink;
    const QColor face =
        mixed(strong ? look.accent : look.control, look.ink, (hovered ? 0.07 : 0) + (pressed ? 0.09 : 0));

    if (role != Role::Quiet || strong || hovered || pressed || look.finish != Finish::Soft)
        fillRounded(painter, option.rect, look.controlRadius, face);
    if (look.finish == Finish::Bevel)
        paintBevel(painter, option.rect, 2,
                   pressed || is(option, QStyle::State_On) ? Relief::Sunken : Relief::Raised, look);
    if (look.finish == Finish::Outline)
        strokeRounded(painter, option.rect, look.controlRadius, strong || hovered ? look.accent : look.line,
                      2);
    if (hasKeyboardFocus(option)) {
        const int gap = strong || look.finish != Finish::Soft ? 3 : 0;
        strokeRounded(painter, inset(option.rect, gap), look.controlRadius - gap, strong ? ink : look.accent,
                      2);
    }
    return enabled ? ink : mixed(ink, face, 0.55);
}

void paintTick(QPainter& painter, QPointF centre, const QColor& ink) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(ink, 2));
    painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}).translated(centre));
}

/// Returns the ink that reads on it.
QColor paintMenuHighlight(QPainter& painter, const QRect& rect, const Look& look) {
    const bool soft = look.finish == Finish::Soft;
    fillRounded(painter, rect, soft ? 6 : 0, soft ? look.control : look.accent);
    return soft ? look.ink : look.onAccent;
}

} // namespace

bool hasKeyboardFocus(const QStyleOption& option) {
    return is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
}

int buttonWidth(const QStyleOptionButton& option, const QWidget* widget) {
    // QPushButton measures an empty text as four letters, but passes it on empty.
    return contentWidth(option, widget) + (option.text.isEmpty() ? 20 : 28);
}

void paintButton(QPainter& painter, const QStyleOptionButton& option, const QWidget* widget,
                 const Look& look) {
    const auto role = static_cast<Role>(widget != nullptr ? widget->property(roleProperty).toInt() : 0);
    const QColor ink = paintButtonFace(painter, option, role, look);

    const int width = contentWidth(option, widget);
    QRect content(option.rect.left() + (option.rect.width() - width) / 2, option.rect.top(), width,
                  option.rect.height());
    const auto squareAt = [&](int left, int side) {
        return QRect(left, content.top() + (content.height() - side) / 2, side, side);
    };
    if (const QString icon = iconOf(widget); !icon.isEmpty()) {
        paintSvg(painter, squareAt(content.left(), iconSide), icon, ink);
        content.setLeft(content.left() + iconSide + iconGap);
    }
    if (option.features.testFlag(QStyleOptionButton::HasMenu))
        paintSvg(painter, squareAt(content.right() - chevronSide, chevronSide), "icons/chevron-down", ink);
    painter.setFont(buttonFont());
    painter.setPen(ink);
    painter.drawText(content, Qt::AlignLeft | Qt::TextDontClip | textFlags(look), option.text);
}

void paintField(QPainter& painter, const QStyleOption& option, const Look& look) {
    paintWell(painter, option.rect, look.field, look);
    const bool focused = is(option, QStyle::State_HasFocus);
    if (look.finish == Finish::Soft || (focused && look.finish == Finish::Outline))
        strokeRounded(painter, option.rect, look.controlRadius,
                      focused ? look.accent : mixed(look.line, look.muted, 0.4), focused ? 2 : 1);
}

void paintPopup(QPainter& painter, const QRect& rect, const Look& look) {
    painter.fillRect(rect, look.card);
    if (look.finish == Finish::Bevel)
        paintBevel(painter, rect, 2, Relief::Raised, look);
    else
        strokeRounded(painter, rect, 0, mixed(look.line, look.muted, 0.25),
                      look.finish == Finish::Outline ? 2 : 1);
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& option, const Look& look) {
    const QRect rect = option.rect;
    if (option.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(rect.left() + 8, rect.center().y(), rect.width() - 16, 1, look.line);
        return;
    }
    const bool enabled = is(option, QStyle::State_Enabled);
    const bool selected = enabled && is(option, QStyle::State_Selected);
    QColor ink = enabled ? look.ink : mixed(look.ink, look.card, 0.55);
    if (selected)
        ink = paintMenuHighlight(painter, rect, look);
    if (option.checked)
        paintTick(painter, QPointF(rect.left() + 16, QRectF(rect).center().y()),
                  selected ? ink : look.accent);

    const QRect text = rect.adjusted(32, 0, -12, 0);
    if (option.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintSvg(painter,
                 QRect(text.right() - chevronSide, rect.center().y() - chevronSide / 2 + 1, chevronSide,
                       chevronSide),
                 "icons/chevron-right", ink);
    painter.setFont(option.font);
    painter.setPen(ink);
    painter.drawText(text, Qt::AlignLeft | textFlags(look), option.text.section('\t', 0, 0));
    painter.setPen(selected || !enabled ? ink : look.muted);
    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, option.text.section('\t', 1));
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& option, const Look& look) {
    painter.fillRect(option.rect, look.card);
    const bool active = is(option, QStyle::State_Selected);
    const QColor ink = active ? paintMenuHighlight(painter, option.rect, look) : look.ink;
    painter.setPen(ink);
    painter.drawText(option.rect, Qt::AlignHCenter | textFlags(look), option.text);
}

void paintTab(QPainter& painter, const QStyleOptionTab& option, const Look& look) {
    const QRect rect = option.rect;
    const bool selected = is(option, QStyle::State_Selected);
    const int thickness = selected ? 3 : 1;
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness,
                     selected ? look.accent : look.line);
    if (hasKeyboardFocus(option))
        strokeRounded(painter, rect.adjusted(2, 2, -2, -6), look.controlRadius, look.accent, 2);
    painter.setFont(buttonFont());
    painter.setPen(selected ? look.accent : look.muted);
    painter.drawText(rect.adjusted(0, 0, 0, -3), Qt::AlignCenter, option.text);
}

void paintHeading(QPainter& painter, const QStyleOptionHeader& option, const Look& look) {
    painter.fillRect(option.rect, look.card);
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), look.line);
    const QFont type = font(13, Weight::Strong);
    const bool sorted = option.sortIndicator != QStyleOptionHeader::None;
    paintFitted(painter, option.rect.adjusted(8, 0, sorted ? -16 : 0, 0), option.text, type,
                sorted ? look.ink : look.muted, Qt::AlignLeft);
    if (!sorted)
        return;
    // Qt calls the indicator of an ascending order SortDown.
    const double tip = option.sortIndicator == QStyleOptionHeader::SortDown ? -3 : 3;
    const double left =
        std::min(QFontMetricsF(type).horizontalAdvance(option.text) + 14, option.rect.width() - 12.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.ink);
    painter.drawPolygon(QPolygonF({{0, -tip}, {9, -tip}, {4.5, tip}})
                            .translated(option.rect.left() + left, option.rect.center().y() + 1));
}

void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRect& thumb, const Look& look) {
    const bool bevelled = look.finish == Finish::Bevel;
    if (bevelled) {
        painter.fillRect(option.rect, look.well);
        painter.fillRect(thumb, look.control);
        paintBevel(painter, thumb, 2, Relief::Raised, look);
    } else {
        const bool strong = is(option, QStyle::State_MouseOver) || look.finish == Finish::Outline;
        fillRounded(painter, inset(thumb, 3), 4, faded(look.muted, strong ? 1 : 0.55));
    }
}

void paintSlider(QPainter& painter, const QStyleOption& option, const QRect& handle, const Look& look) {
    const QRectF knob = centredIn(handle, {20, 20});
    QRectF groove(option.rect.left() + 2, knob.center().y() - 3, option.rect.width() - 4, 6);
    const double round = look.finish == Finish::Bevel ? 0 : 1;
    fillRounded(painter, groove, 3 * round, mixed(look.line, look.muted, 0.2));
    groove.setRight(knob.center().x());
    fillRounded(painter, groove, 3 * round, look.accent);
    fillRounded(painter, knob, 10 * round, look.finish == Finish::Bevel ? look.control : look.accent);
    if (look.finish == Finish::Bevel)
        paintBevel(painter, knob, 2, Relief::Raised, look);
    if (hasKeyboardFocus(option))
        strokeRounded(painter, inset(knob, -2), 12 * round, look.ink, 2);
}

} // namespace parlor::ui
