#include "games/mice/formats/tiled/layer_data.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/refusals.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <limits>

namespace parlor::mice::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::string_view spaces = " \t\r\n";

[[noreturn]] void refuseSurplus(Size size) {
    throw InputError(say("The data holds more tiles than fit in {}x{}.", size.width, size.height));
}

[[noreturn]] void refuseDamaged(std::string_view format) {
    throw InputError(say("The {} data is cut off or damaged.", format));
}

std::vector<Gid> fromCsv(std::string_view text, Size size) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<Gid> gids;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const std::optional<std::uint64_t> gid = parseUnsigned(word);
        if (!gid || *gid > std::numeric_limits<Gid>::max())
            throw InputError(badGidText(word));
        if (std::ssize(gids) == size.area())
            refuseSurplus(size);
        gids.push_back(static_cast<Gid>(*gid));
        at = text.find_first_not_of(separators, at + word.size());
    }
    return gids;
}

Bytes fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    unsigned bits = 0;
    unsigned bitCount = 0;
    for (const char character : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        const std::size_t digit = digits.find(character);
        if (digit == std::string_view::npos) {
            if (spaces.find(character) == std::string_view::npos)
                refuseDamaged("base64");
            continue;
        }
        bits = bits << 6U | static_cast<unsigned>(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes.push_back(static_cast<unsigned char>(bits >> bitCount));
        }
    }
    return bytes;
}

/// The buffer has one spare byte, which is filled only if the data is too long.
Bytes roomFor(Size size) {
    return Bytes(size.area() * sizeof(Gid) + 1);
}

Bytes fromDeflate(const Bytes& packed, Size size, std::string_view format) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    Bytes bytes = roomFor(size);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.avail_out == 0)
        refuseSurplus(size);
    if (status != Z_STREAM_END)
        refuseDamaged(format);
    bytes.resize(stream.total_out);
    return bytes;
}

Bytes fromZstd(const Bytes& packed, Size size) {
    Bytes bytes = roomFor(size);
    // In one call, zstd allocates no window, whatever the data asks for.
    const std::size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(length) == ZSTD_error_dstSize_tooSmall)
        refuseSurplus(size);
    if (ZSTD_isError(length) != 0)
        refuseDamaged("zstd");
    bytes.resize(length);
    return bytes;
}

Bytes unpacked(Bytes packed, const std::string& compression, Size size) {
    if (compression.empty())
        return packed;
    if (compression == "zlib" || compression == "gzip")
        return fromDeflate(packed, size, compression);
    if (compression == "zstd")
        return fromZstd(packed, size);
    throw InputError(say("The compression {} is unknown. In Map Properties, set Tile Layer Format to CSV.",
                         quotedText(compression)));
}

std::vector<Gid> decoded(const std::string& text, const Layer& layer, Size size) {
    if (layer.encoding == "csv")
        return fromCsv(text, size);
    if (layer.encoding != "base64")
        throw InputError(say("The encoding {} is unknown. In Map Properties, set Tile Layer Format to CSV.",
                             quotedText(layer.encoding)));
    const Bytes bytes = unpacked(fromBase64(text), layer.compression, size);
    if (bytes.size() > size.area() * sizeof(Gid))
        refuseSurplus(size);
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t at = 0; at < gids.size() * sizeof(Gid); ++at)
        gids[at / sizeof(Gid)] |= Gid{bytes[at]} << (at % sizeof(Gid) * 8);
    return gids;
}

} // namespace

std::vector<Gid> gidsOf(const Chunk& chunk, const Layer& layer) {
    const auto* text = std::get_if<std::string>(&chunk.data);
    std::vector<Gid> gids =
        text != nullptr ? decoded(*text, layer, chunk.size) : std::get<std::vector<Gid>>(chunk.data);
    if (std::ssize(gids) > chunk.size.area())
        refuseSurplus(chunk.size);
    if (std::ssize(gids) < chunk.size.area())
        throw InputError(sayCount("The data holds {} tile, which is too few for {}x{}.",
                                  "The data holds {} tiles, which is too few for {}x{}.", std::ssize(gids),
                                  chunk.size.width, chunk.size.height));
    return gids;
}

} // namespace parlor::mice::tiled
