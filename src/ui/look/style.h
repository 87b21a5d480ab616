#pragma once

#include "ui/look/look.h"
#include "ui/look/window_size.h"

#include <QProxyStyle>

namespace parlor::ui {

/// In pixels, the least that a finger can press with confidence.
constexpr int fingerSize = 44;

enum class Motion { Full, Reduced };

/// A button's "role" property.
enum class Role { Normal, Primary, Quiet };

/// Draws Qt's menus, buttons and fields in a look. Parlor's own widgets ask it too, through `currentLook`.
class Style : public QProxyStyle {
public:
    Style();

    const Look& look() const { return *look_; }
    Motion motion() const { return motion_; }
    void change(const Look& look, Motion motion);
    WindowSize windowSize() const { return windowSize_; }
    void setWindowSize(WindowSize size) { windowSize_ = size; }

    QPalette standardPalette() const override;
    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    const Look* look_ = &dayLook();
    Motion motion_ = Motion::Full;
    WindowSize windowSize_ = WindowSize::Large;
};

/// The application's Style, which is installed if it is not yet.
Style& applicationStyle();
const Look& currentLook();
bool motionReduced();

} // namespace parlor::ui
