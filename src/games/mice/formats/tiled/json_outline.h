#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace parlor::mice::tiled {

/// What a quick scan can tell about JSON without parsing it, even if it is damaged.
struct JsonOutline {
    std::vector<std::string_view> topKeys; ///< At most the first hundred.
    std::int64_t depth = 0;
    std::int64_t values = 0;
    std::int64_t longestList = 0; ///< The length of the longest list of plain numbers.
    std::int64_t allocations = 0; ///< Strings, arrays and objects.
};

JsonOutline outlineOf(std::string_view json);

} // namespace parlor::mice::tiled
