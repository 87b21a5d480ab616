#include "core/version.h"

namespace parlor {

std::string_view version() {
    return PARLOR_VERSION;
}

} // namespace parlor
