#include "games/mice/view/art/scenery.h"

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::array<Scenery, 4> sceneries{{
    {Setting::Meadow, 0x7DB9E3_rgb, 0xFCEBCB_rgb, 0xFFF8E1_rgb, 0xB4D3D2_rgb, 0xAFD1B9_rgb, 0xA5CBA6_rgb, //
     0x86573A_rgb, 0x5C3925_rgb, 0x6F462E_rgb, 0x55A845_rgb, 0x8AD261_rgb, 0xEEF1F6_rgb, 0x47506A_rgb},
    {Setting::Marsh, 0x1B1840_rgb, 0x7B5086_rgb, 0xFBEFC5_rgb, 0x4B3A74_rgb, 0x382D5F_rgb, 0x28224A_rgb, //
     0x6A4836_rgb, 0x3E291F_rgb, 0x55382A_rgb, 0x4FA85A_rgb, 0x8BD57C_rgb, 0xE4E6F5_rgb, 0x2A2748_rgb},
    {Setting::Cellar, 0x1D1A22_rgb, 0x30252A_rgb, 0xFFC069_rgb, 0x3A2F34_rgb, 0x181419_rgb, 0x3B2B26_rgb, //
     0x6C7385_rgb, 0x3B4050_rgb, 0x565C6D_rgb, 0x98A1B5_rgb, 0xC3CAD9_rgb, 0xF2F4F9_rgb, 0x23242E_rgb},
    {Setting::Plain, 0x000000_rgb, 0x000000_rgb, 0xFFFF00_rgb, 0x000000_rgb, 0x000000_rgb, 0x000000_rgb, //
     0x3A3A3A_rgb, 0xFFFFFF_rgb, 0x3A3A3A_rgb, 0xFFFFFF_rgb, 0xFFFFFF_rgb, 0xFF6B6B_rgb, 0xFFFFFF_rgb},
}};

} // namespace

const Scenery& sceneryOf(Setting setting, const ui::Look& look) {
    return sceneries.at(
        static_cast<std::size_t>(look.finish == ui::Finish::Outline ? Setting::Plain : setting));
}

Setting settingOf(std::uint64_t number) {
    return static_cast<Setting>((number - 1) % 3);
}

} // namespace parlor::mice
