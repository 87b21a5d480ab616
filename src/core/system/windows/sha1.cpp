#include "core/system/sha1.h"

#include <bcrypt.h>
#include <windows.h>

#include <stdexcept>

namespace parlor {

Sha1 sha1Of(std::span<const std::uint8_t> bytes) {
    Sha1 digest{};
    if (BCryptHash(BCRYPT_SHA1_ALG_HANDLE, nullptr, 0, const_cast<PUCHAR>(bytes.data()), bytes.size(),
                   digest.data(), digest.size()) < 0)
        throw std::runtime_error("Windows did not compute a SHA-1 digest.");
    return digest;
}

} // namespace parlor
