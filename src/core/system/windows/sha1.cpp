#include "core/system/sha1.h"

#include <windows.h>

#include <bcrypt.h>

#include <stdexcept>

namespace parlor {

Sha1 sha1Of(std::span<const std::uint8_t> bytes) {
    Sha1 digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA1_ALGORITHM, nullptr, 0);
    const NTSTATUS status = BCryptHash(algorithm, nullptr, 0, const_cast<PUCHAR>(bytes.data()), bytes.size(),
                                       digest.data(), digest.size());
    BCryptCloseAlgorithmProvider(algorithm, 0);
    if (status < 0)
        throw std::runtime_error("Windows did not compute a SHA-1 digest.");
    return digest;
}

} // namespace parlor
