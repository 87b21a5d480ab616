#include "core/error.h"

#include "core/say.h"

namespace parlor {

std::string placed(const Place& place, const std::string& cause) {
    if (place.row > 0 && place.column > 0)
        return say("{}: row {}, column {}: {}", place.file, place.row, place.column, cause);
    if (place.row > 0)
        return say("{}: row {}: {}", place.file, place.row, cause);
    return say("{}: {}", place.file, cause);
}

} // namespace parlor
