#pragma once

#include <string_view>

namespace parlor {

std::string_view version();

} // namespace parlor
