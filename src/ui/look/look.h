#pragma once

#include <QColor>

#include <array>
#include <string_view>

namespace parlor::ui {

/// 0xF5F0E6_rgb. QColor's own constructor from one number cannot make a constant.
constexpr QColor operator""_rgb(unsigned long long code) {
    return {qRed(code), qGreen(code), qBlue(code)};
}

enum class Finish {
    Soft,    ///< Round corners and gentle shading.
    Bevel,   ///< Square, lit from the top left.
    Outline, ///< Flat, with thick lines.
};

/// Every colour and radius on the screen comes from here, the pictures' own aside.
struct Look {
    std::string_view key; ///< As stored.
    const char* name;     ///< For `say`.
    Finish finish;
    int cardRadius;
    int controlRadius;

    QColor ground;
    QColor card;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor danger;
    QColor control;
    QColor field; ///< Behind typed text.
    QColor line;
    QColor light; ///< Highlights, and a bevel's lit side.
    QColor shade; ///< Shadows, and a bevel's dark side.

    QColor tile; ///< A covered cell.
    QColor well; ///< An open cell, or a slot.
    QColor alarm;
    QColor display;
    QColor displayInk;
    std::array<QColor, 8> digits;
    std::array<QColor, 10> pieces;
    std::array<QColor, 3> tints; ///< Behind pictures.
};

const Look& dayLook();
const Look& nightLook();
const Look& highContrastLook();
std::array<const Look*, 4> allLooks();

/// WCAG's ratio, from 1 to 21.
double contrast(const QColor& one, const QColor& other);
/// Black or white, whichever reads better.
QColor inkOn(const QColor& ground);
QColor mixed(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);

} // namespace parlor::ui
