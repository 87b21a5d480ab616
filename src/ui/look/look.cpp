#include "ui/look/look.h"

#include "core/say.h"

#include <cmath>

namespace parlor::ui {
namespace {

constexpr std::array softPieces{0xD6393C_rgb, 0x2B6FDB_rgb, 0xF6B926_rgb, 0x17854F_rgb, 0x8A4FDB_rgb,
                                0xF78A31_rgb, 0x45CBDD_rgb, 0xF78FC2_rgb, 0x8A5A36_rgb, 0xB8C2CF_rgb};

constexpr Look day{
    .key = "day",
    .name = toSay("Day"),
    .finish = Finish::Soft,
    .cardRadius = 16,
    .controlRadius = 10,
    .ground = 0xF5F0E6_rgb,
    .card = 0xFFFFFF_rgb,
    .ink = 0x24211D_rgb,
    .muted = 0x6B645A_rgb,
    .accent = 0x1B7355_rgb,
    .onAccent = 0xFFFFFF_rgb,
    .danger = 0xB92B27_rgb,
    .control = 0xEAE2D3_rgb,
    .field = 0xFFFFFF_rgb,
    .line = 0xE2D9C8_rgb,
    .light = 0xFFFFFF_rgb,
    .shade = 0x3D3223_rgb,
    .tile = 0xA3BFEC_rgb,
    .well = 0xF6F2EA_rgb,
    .alarm = 0xF2574D_rgb,
    .display = 0xF6F2EA_rgb,
    .displayInk = 0xB92B27_rgb,
    .digits = {0x1D5BD0_rgb, 0x1C7732_rgb, 0xC62828_rgb, 0x5B35B0_rgb, 0x8F4A00_rgb, 0x00727A_rgb,
               0x24211D_rgb, 0x6B645A_rgb},
    .pieces = softPieces,
    .tints = {0xE2ECFB_rgb, 0xFCE6DE_rgb, 0xECE4F9_rgb},
};

constexpr Look night{
    .key = "night",
    .name = toSay("Night"),
    .finish = Finish::Soft,
    .cardRadius = 16,
    .controlRadius = 10,
    .ground = 0x13171E_rgb,
    .card = 0x1D232D_rgb,
    .ink = 0xECE8DF_rgb,
    .muted = 0x9AA3B2_rgb,
    .accent = 0x4CC79A_rgb,
    .onAccent = 0x0B1F18_rgb,
    .danger = 0xFF857C_rgb,
    .control = 0x2B3442_rgb,
    .field = 0x13171E_rgb,
    .line = 0x2E3745_rgb,
    .light = 0xFFFFFF_rgb,
    .shade = 0x05070A_rgb,
    .tile = 0x485670_rgb,
    .well = 0x151A22_rgb,
    .alarm = 0xE5483F_rgb,
    .display = 0x11151B_rgb,
    .displayInk = 0xFF7B72_rgb,
    .digits = {0x6FA8FF_rgb, 0x5CD08A_rgb, 0xFF7B72_rgb, 0xC49BFF_rgb, 0xFFB454_rgb, 0x4FD6DE_rgb,
               0xECE8DF_rgb, 0x9AA3B2_rgb},
    .pieces = softPieces,
    .tints = {0x222E42_rgb, 0x35272E_rgb, 0x2B2742_rgb},
};

constexpr Look classic{
    .key = "classic",
    .name = toSay("Classic"),
    .finish = Finish::Bevel,
    .cardRadius = 0,
    .controlRadius = 0,
    .ground = 0xC0C0C0_rgb,
    .card = 0xC0C0C0_rgb,
    .ink = 0x000000_rgb,
    .muted = 0x404040_rgb,
    .accent = 0x000080_rgb,
    .onAccent = 0xFFFFFF_rgb,
    .danger = 0x800000_rgb,
    .control = 0xC0C0C0_rgb,
    .field = 0xFFFFFF_rgb,
    .line = 0x808080_rgb,
    .light = 0xFFFFFF_rgb,
    .shade = 0x000000_rgb,
    .tile = 0xC0C0C0_rgb,
    .well = 0xABABAB_rgb,
    .alarm = 0xFF0000_rgb,
    .display = 0x000000_rgb,
    .displayInk = 0xFF0000_rgb,
    .digits = {0x0000FF_rgb, 0x008000_rgb, 0xFF0000_rgb, 0x000080_rgb, 0x800000_rgb, 0x008080_rgb,
               0x000000_rgb, 0x808080_rgb},
    .pieces = {0xD80000_rgb, 0x0030E0_rgb, 0xFFE000_rgb, 0x008000_rgb, 0x9000B0_rgb, 0xFF8000_rgb,
               0x00E0E0_rgb, 0xFF80C0_rgb, 0x804000_rgb, 0xFFFFFF_rgb},
    .tints = {0xABABAB_rgb, 0xABABAB_rgb, 0xABABAB_rgb},
};

constexpr Look highContrast{
    .key = "high-contrast",
    .name = toSay("High Contrast"),
    .finish = Finish::Outline,
    .cardRadius = 8,
    .controlRadius = 6,
    .ground = 0x000000_rgb,
    .card = 0x000000_rgb,
    .ink = 0xFFFFFF_rgb,
    .muted = 0xFFFFFF_rgb,
    .accent = 0xFFFF00_rgb,
    .onAccent = 0x000000_rgb,
    .danger = 0xFF8A8A_rgb,
    .control = 0x000000_rgb,
    .field = 0x000000_rgb,
    .line = 0xFFFFFF_rgb,
    .light = 0xFFFFFF_rgb,
    .shade = 0x000000_rgb,
    .tile = 0x3A3A3A_rgb,
    .well = 0x000000_rgb,
    .alarm = 0xFF6B6B_rgb,
    .display = 0x000000_rgb,
    .displayInk = 0xFFFF00_rgb,
    .digits = {0x7CC0FF_rgb, 0x4DFF6A_rgb, 0xFF8A8A_rgb, 0xD9A8FF_rgb, 0xFFB340_rgb, 0x3DFFF0_rgb,
               0xFFFFFF_rgb, 0xFFFF00_rgb},
    .pieces = {0xFF6B6B_rgb, 0x62A8FF_rgb, 0xFFFF00_rgb, 0x3DE86A_rgb, 0xC98FFF_rgb, 0xFFA030_rgb,
               0x3DFFF0_rgb, 0xFFB0DC_rgb, 0xC9A678_rgb, 0xFFFFFF_rgb},
    .tints = {0x000000_rgb, 0x000000_rgb, 0x000000_rgb},
};

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

const Look& dayLook() {
    return day;
}

const Look& nightLook() {
    return night;
}

const Look& highContrastLook() {
    return highContrast;
}

std::array<const Look*, 4> allLooks() {
    return {&day, &night, &classic, &highContrast};
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor inkOn(const QColor& ground) {
    return contrast(ground, Qt::white) >= contrast(ground, Qt::black) ? Qt::white : Qt::black;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int start, int end) { return qRound(std::lerp(start, end, share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue()),
            between(from.alpha(), to.alpha())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace parlor::ui
