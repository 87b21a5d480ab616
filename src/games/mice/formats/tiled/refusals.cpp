#include "games/mice/formats/tiled/refusals.h"

#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor::mice::tiled {

Place placeOfOffset(const TextFile& file, std::size_t offset) {
    const std::string_view before = std::string_view(file.text).substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1; // npos + 1 is 0.
    return {file.name, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - lineStart) + 1};
}

std::string tooMuchText() {
    return say("The file holds too much for a level. Merge or remove some layers and objects.");
}

std::string tooDeepText() {
    return say("The file is nested too deeply to be a level.");
}

std::string badNumberText(std::string_view name, std::string_view value) {
    return say("The value {} is not a number that {} can have.", quotedText(value), quotedText(name));
}

std::string badGidText(std::string_view value) {
    return say("{} is not a tile's number.", quotedText(value));
}

} // namespace parlor::mice::tiled
