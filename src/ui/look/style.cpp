#include "ui/look/style.h"

#include "ui/look/controls.h"
#include "ui/look/paint.h"
#include "ui/look/type.h"

#include <QApplication>
#include <QStyleOption>

namespace parlor::ui {
namespace {

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int thumb = std::min(
        std::max(whole > 0 ? static_cast<int>(bar.pageStep * qint64{length} / whole) : 0, 32), length);
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - thumb, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar.rect.height())
                      : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarSlider: return span(start, start + thumb);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarAddPage: return span(start + thumb, length);
    case QStyle::SC_ScrollBarGroove: return span(0, length);
    default: return {};
    }
}

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::change(const Look& look, Motion motion) {
    look_ = &look;
    motion_ = motion;
}

QPalette Style::standardPalette() const {
    const Look& look = *look_;
    QPalette palette(look.control, look.ground);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look.ink);
        palette.setColor(QPalette::Disabled, role, mixed(look.muted, look.ground, 0.35));
    }
    palette.setColor(QPalette::Base, look.field);
    palette.setColor(QPalette::AlternateBase, look.well);
    palette.setColor(QPalette::ToolTipBase, look.card);
    palette.setColor(QPalette::Highlight, look.accent);
    palette.setColor(QPalette::HighlightedText, look.onAccent);
    // Labels reach the look's other inks through these three.
    palette.setColor(QPalette::PlaceholderText, look.muted);
    palette.setColor(QPalette::Link, look.accent);
    palette.setColor(QPalette::LinkVisited, look.danger);
    return palette;
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Menu_Scrollable: return 1;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return 6;
    case PM_MenuBarHMargin: return 8;
    case PM_MenuBarVMargin: return 2;
    case PM_MenuBarItemSpacing: return 0;
    case PM_ScrollBarExtent: return 14;
    case PM_SliderLength: return 24;
    case PM_SliderThickness: return windowSize_ == WindowSize::Large ? 24 : fingerSize;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const int least = windowSize_ == WindowSize::Large ? 0 : fingerSize;
    const int controlHeight = std::max(36, least);
    if (type == CT_PushButton && button != nullptr)
        return {std::max(buttonWidth(*button, widget), least), controlHeight};
    if (type == CT_MenuItem && item != nullptr)
        return {contents.width() + 80,
                item->menuItemType == QStyleOptionMenuItem::Separator ? 9 : std::max(28, least)};
    if (type == CT_MenuBarItem)
        return {contents.width() + 20, 26};
    if (type == CT_TabBarTab)
        return {contents.width() + 16, std::max(40, least)};
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_LineEdit || type == CT_SpinBox ? QSize(usual.width() + 16, controlHeight) : usual;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar != nullptr && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return option->rect.adjusted(8, 3, -8, -3);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    painter->save();
    switch (element) {
    case PE_PanelMenu:
    case PE_PanelTipLabel: paintPopup(*painter, option->rect, *look_); break;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0)
            paintField(*painter, *option, *look_);
        break;
    case PE_PanelScrollAreaCorner: painter->fillRect(option->rect, look_->card); break;
    case PE_FrameMenu:
    case PE_FrameTabBarBase: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    painter->save();
    if (element == CE_PushButton && button != nullptr)
        paintButton(*painter, *button, widget, *look_);
    else if (element == CE_MenuItem && item != nullptr)
        paintMenuItem(*painter, *item, *look_);
    else if (element == CE_MenuBarItem && item != nullptr)
        paintMenuBarItem(*painter, *item, *look_);
    else if (element == CE_MenuBarEmptyArea)
        painter->fillRect(option->rect, look_->card);
    else if (element == CE_TabBarTab && tab != nullptr)
        paintTab(*painter, *tab, *look_);
    else if (const auto* heading = qstyleoption_cast<const QStyleOptionHeader*>(option);
             element == CE_Header && heading != nullptr)
        paintHeading(*painter, *heading, *look_);
    else if (element != CE_MenuEmptyArea)
        QProxyStyle::drawControl(element, option, painter, widget);
    painter->restore();
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    painter->save();
    if (control == CC_ScrollBar)
        paintScrollBar(*painter, *option, subControlRect(control, option, SC_ScrollBarSlider, widget),
                       *look_);
    else if (control == CC_Slider)
        paintSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget), *look_);
    else if (control == CC_SpinBox)
        paintField(*painter, *option, *look_);
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->restore();
}

/// A scroll bar has no track of its own, so what lies behind it must be drawn.
void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

Style& applicationStyle() {
    if (auto* installed = dynamic_cast<Style*>(QApplication::style()))
        return *installed;
    auto* style = new Style;
    QApplication::setStyle(style);
    loadFonts();
    QApplication::setFont(font(14));
    return *style;
}

const Look& currentLook() {
    return applicationStyle().look();
}

bool motionReduced() {
    return applicationStyle().motion() == Motion::Reduced;
}

} // namespace parlor::ui
