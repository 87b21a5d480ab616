#include "games/mice/view/art/scenery.h"

namespace parlor::mice {
namespace {

using namespace ui;

constexpr std::array<SceneryColours, 9> sceneries{{
    {Scenery::Meadow, 0x7DB9E3_rgb, 0xFCEBCB_rgb, 0xFFF8E1_rgb, 0xB4D3D2_rgb, 0xAFD1B9_rgb, 0xA5CBA6_rgb, //
     0x86573A_rgb, 0x5C3925_rgb, 0x6F462E_rgb, 0x55A845_rgb, 0x8AD261_rgb, 0xEEF1F6_rgb, 0x47506A_rgb},
    {Scenery::Marsh, 0x1B1840_rgb, 0x7B5086_rgb, 0xFBEFC5_rgb, 0x4B3A74_rgb, 0x382D5F_rgb, 0x28224A_rgb, //
     0x6A4836_rgb, 0x3E291F_rgb, 0x55382A_rgb, 0x4FA85A_rgb, 0x8BD57C_rgb, 0xE4E6F5_rgb, 0x2A2748_rgb},
    {Scenery::Cellar, 0x1D1A22_rgb, 0x30252A_rgb, 0xFFC069_rgb, 0x3A2F34_rgb, 0x181419_rgb, 0x3B2B26_rgb, //
     0x6C7385_rgb, 0x3B4050_rgb, 0x565C6D_rgb, 0x98A1B5_rgb, 0xC3CAD9_rgb, 0xF2F4F9_rgb, 0x23242E_rgb},
    {Scenery::Orchard, 0xC98FA0_rgb, 0xFFD697_rgb, 0xFFF3CF_rgb, 0xDDA796_rgb, 0xDDAC7C_rgb, 0xB9A06C_rgb, //
     0x5F3A31_rgb, 0x3A211D_rgb, 0x4B2C26_rgb, 0xB99A2B_rgb, 0xE8CB58_rgb, 0xD5D8E8_rgb, 0x33202C_rgb},
    {Scenery::Pantry, 0x8DAE9B_rgb, 0xC3CBA4_rgb, 0xFFE6AE_rgb, 0xD3C6A4_rgb, 0xB99B76_rgb, 0xB08F6C_rgb, //
     0x63392A_rgb, 0x381D15_rgb, 0x47271C_rgb, 0xF08FAE_rgb, 0xFFD0DE_rgb, 0x9AA0B8_rgb, 0x241C2A_rgb},
    {Scenery::Attic, 0x141C33_rgb, 0x223453_rgb, 0xBFDDF5_rgb, 0x2C4063_rgb, 0x19233D_rgb, 0x655A48_rgb, //
     0x7C5A4B_rgb, 0x35231F_rgb, 0x573C33_rgb, 0xA83A55_rgb, 0xD9697F_rgb, 0xEEF2F9_rgb, 0x1A1D2E_rgb},
    {Scenery::Moon, 0x080A22_rgb, 0x232A5E_rgb, 0xCFDDFF_rgb, 0x4A4F84_rgb, 0x383C6C_rgb, 0x292B54_rgb, //
     0xCDCFAE_rgb, 0x6E725E_rgb, 0xA3A68A_rgb, 0xEAECD6_rgb, 0xFBFDF3_rgb, 0xDCE4FF_rgb, 0x1B1B3A_rgb},
    {Scenery::Crystal, 0x0F3A4C_rgb, 0x175A68_rgb, 0x8CF0E6_rgb, 0x103549_rgb, 0x0D2339_rgb, 0x0A192D_rgb, //
     0x6652A3_rgb, 0x241A4A_rgb, 0x4B3982_rgb, 0x4FCFC9_rgb, 0xBDFAF0_rgb, 0xFFF0F6_rgb, 0x241638_rgb},
    {Scenery::Plain, 0x000000_rgb, 0x000000_rgb, 0xFFFF00_rgb, 0x000000_rgb, 0x000000_rgb, 0x000000_rgb, //
     0x3A3A3A_rgb, 0xFFFFFF_rgb, 0x3A3A3A_rgb, 0xFFFFFF_rgb, 0xFFFFFF_rgb, 0xFF6B6B_rgb, 0xFFFFFF_rgb},
}};

constexpr std::array builtInSceneries{
    Scenery::Meadow, Scenery::Marsh,  Scenery::Cellar,  Scenery::Orchard, //
    Scenery::Pantry, Scenery::Pantry, Scenery::Attic,   Scenery::Attic,   //
    Scenery::Moon,   Scenery::Moon,   Scenery::Crystal, Scenery::Crystal,
};

} // namespace

const SceneryColours& coloursOf(Scenery scenery, const ui::Look& look) {
    return sceneries.at(
        static_cast<std::size_t>(look.finish == ui::Finish::Outline ? Scenery::Plain : scenery));
}

Scenery sceneryFor(std::uint64_t number) {
    if (number >= 1 && number <= builtInSceneries.size())
        return builtInSceneries.at(number - 1);
    return static_cast<Scenery>(number % static_cast<std::uint64_t>(Scenery::Plain));
}

int worldOf(Scenery scenery) {
    if (scenery == Scenery::Pantry || scenery == Scenery::Attic)
        return 2;
    return scenery == Scenery::Moon || scenery == Scenery::Crystal ? 3 : 1;
}

} // namespace parlor::mice
