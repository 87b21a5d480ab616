#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace parlor {

using Sha1 = std::array<std::uint8_t, 20>;

Sha1 sha1Of(std::span<const std::uint8_t> bytes);

} // namespace parlor
