#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace parlor::mice::tiled {

/// What shows of JSON without building it, even if it is damaged.
struct JsonOutline {
    std::vector<std::string_view> topKeys; ///< The first hundred.
    std::int64_t depth = 0;
    std::int64_t values = 0;
    std::int64_t longestList = 0; ///< Of plain numbers.
    std::int64_t allocations = 0; ///< Strings, arrays and objects.
};

JsonOutline outlineOf(std::string_view json);

} // namespace parlor::mice::tiled
