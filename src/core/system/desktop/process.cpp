#include "core/system/process.h"

#include <algorithm>
#include <thread>

namespace parlor {

int usableCores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

} // namespace parlor
