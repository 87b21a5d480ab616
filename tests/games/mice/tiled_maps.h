#pragma once

#include "games/mice/formats/level_file.h"
#include "support/files.h"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <string>

// Pieces of maps for the tests. In the shipped tileset, 1 is a wall, 2 a crate, 3 a spike, 4 Start, 5 End,
// 6 a snake, 7 air and 8 the letter A.
namespace parlor::test {

constexpr const char* shippedTileset = R"(<tileset firstgid="1" source="blind-mice.tsx"/>)";
constexpr const char* fourByTwo = R"(width="4" height="2")";
constexpr const char* infiniteFourByTwo = R"(width="4" height="2" infinite="1")";

inline std::string tmx(const std::string& layers, const std::string& attributes = fourByTwo,
                       const std::string& tilesets = shippedTileset) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" tilewidth="32" tileheight="32" {}>
{}
{}
</map>)",
                       attributes, tilesets, layers);
}

inline std::string tileLayer(const std::string& name, const std::string& gids,
                             const std::string& attributes = "") {
    return fmt::format(R"(<layer name="{}" width="4" height="2" {}><data encoding="csv">{}</data></layer>)",
                       name, attributes, gids);
}

/// Start and End at the ends of a floor.
inline std::string floorLayer() {
    return tileLayer("Floor", "4,0,0,5, 1,1,1,1");
}

inline std::string objectLayer(const std::string& objects) {
    return R"(<objectgroup name="Things">)" + objects + "</objectgroup>";
}

/// Of 2x2 tiles.
inline std::string chunk(std::int64_t x, std::int64_t y, const std::string& gids) {
    return fmt::format(R"(<chunk x="{}" y="{}" width="2" height="2">{}</chunk>)", x, y, gids);
}

inline std::string tmj(const std::string& layers,
                       const std::string& tilesets = R"({"firstgid": 1, "source": "blind-mice.tsx"})") {
    return fmt::format(R"({{"height": 2, "width": 4, "tilewidth": 32, "tileheight": 32,
"layers": [{}], "tilesets": [{}]}})",
                       layers, tilesets);
}

inline std::string base64(const std::string& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (const unsigned char byte : (group + '\0' + '\0').substr(0, 3))
            bits = bits << 8U | byte;
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += digit <= group.size() ? digits[bits >> (18 - digit * 6) & 63U] : '=';
    }
    return text;
}

inline std::string packed(std::string bytes, const std::string& compression) {
    if (compression.empty())
        return bytes;
    std::string result(bytes.size() + 100, '\0');
    if (compression == "zstd")
        return result.substr(0, ZSTD_compress(result.data(), result.size(), bytes.data(), bytes.size(), 1));
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(result.data()),
                    .avail_out = static_cast<uInt>(result.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return result.substr(0, stream.total_out);
}

/// The floor, with its last wall flipped.
inline std::string floorBytes() {
    std::string bytes;
    for (const char gid : {4, 0, 0, 5, 1, 1, 1, 1})
        bytes += {gid, 0, 0, 0};
    bytes.back() = '\x80';
    return bytes;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline std::string repeatedText(const std::string& text, int times) {
    std::string result;
    for (int time = 0; time < times; ++time)
        result += text;
    return result;
}

inline mice::LevelFile levelIn(const std::string& path) {
    return mice::readLevel(readTextFile(path));
}

} // namespace parlor::test
