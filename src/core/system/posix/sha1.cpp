#include "core/system/sha1.h"

#include <sha1.h>

namespace parlor {

Sha1 sha1Of(std::span<const std::uint8_t> bytes) {
    Sha1 digest{};
    SHA1_CTX context;
    SHA1Init(&context);
    SHA1Update(&context, bytes.data(), bytes.size());
    SHA1Final(digest.data(), &context);
    return digest;
}

} // namespace parlor
