#include "games/mice/formats/tiled/json_outline.h"

#include <algorithm>

namespace parlor::mice::tiled {
namespace {

constexpr std::size_t mostTopKeys = 100;

std::size_t closingQuote(std::string_view json, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at;
}

} // namespace

JsonOutline outlineOf(std::string_view json) {
    JsonOutline outline;
    std::string_view lastString;
    std::int64_t depth = 0;
    std::int64_t valuesBeforeList = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
        switch (json[at]) {
        case '"': {
            const std::size_t end = closingQuote(json, at);
            lastString = json.substr(at + 1, end - at - 1);
            at = end;
            ++outline.allocations;
            break;
        }
        case '{':
        case '[':
            outline.depth = std::max(outline.depth, ++depth);
            valuesBeforeList = outline.values;
            ++outline.allocations;
            break;
        case '}':
        case ']': --depth; break;
        case ',':
            ++outline.values;
            outline.longestList = std::max(outline.longestList, outline.values - valuesBeforeList + 1);
            break;
        case ':':
            if (depth == 1 && outline.topKeys.size() < mostTopKeys)
                outline.topKeys.push_back(lastString);
            break;
        default: break;
        }
    }
    return outline;
}

} // namespace parlor::mice::tiled
