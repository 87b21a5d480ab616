#include "core/system/files.h"

namespace parlor {

void FileLock::publish() const {}

bool storageCanBeDamaged() {
    return true;
}

bool storageIsRefused() {
    return false;
}

void handOver(const std::filesystem::path& /*file*/) {}

} // namespace parlor
