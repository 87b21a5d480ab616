#include "games/mice/formats/tiled/map_writer.h"

#include "core/text.h"
#include "core/text_file.h"
#include "games/mice/formats/tiled/shipped_tileset.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>

namespace parlor::mice::tiled {
namespace {

constexpr std::string_view sky = "#bfdff2";

std::string xmlEscaped(std::string_view text) {
    // Line ends are escaped, since a reader would normalise them. XML cannot hold U+FFFE and U+FFFF at all.
    using Escape = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Escape, 12> escapes{{{"&", "&amp;"},
                                              {"<", "&lt;"},
                                              {">", "&gt;"},
                                              {"\"", "&quot;"},
                                              {"\t", "&#9;"},
                                              {"\n", "&#10;"},
                                              {"\r", "&#13;"},
                                              {"\u0085", "&#133;"},
                                              {"\u2028", "&#8232;"},
                                              {"\u2029", "&#8233;"},
                                              {"\uFFFE", "\uFFFD"},
                                              {"\uFFFF", "\uFFFD"}}};
    std::string escaped;
    while (!text.empty()) {
        const auto* escape =
            std::ranges::find_if(escapes, [&](const Escape& one) { return text.starts_with(one.first); });
        const bool control = static_cast<unsigned char>(text.front()) < ' ';
        const auto [from, to] = escape != escapes.end()
                                    ? *escape
                                    : Escape{text.substr(0, 1), control ? "\uFFFD" : text.substr(0, 1)};
        escaped += to;
        text.remove_prefix(from.size());
    }
    return escaped;
}

std::string jsonString(const std::string& text) {
    return nlohmann::json(validText(text)).dump(-1, ' ', true);
}

} // namespace

Properties propertiesOf(const std::string& title, std::optional<Scenery> scenery) {
    Properties properties;
    if (!title.empty())
        properties["title"] = validText(title);
    if (scenery)
        properties["scenery"] = keyOf(*scenery);
    return properties;
}

std::string gidRows(const Level& level, std::string_view indent) {
    std::string text;
    forEachCell(level.size(), [&](Cell cell) {
        if (cell.x == 0)
            text += indent;
        text += std::to_string(shippedGidOf(level[cell]));
        text += cell.x + 1 < level.size().width ? "," : cell.y + 1 < level.size().height ? ",\n" : "";
    });
    return text;
}

std::string tmxText(const Level& level, const std::string& title, const std::string& tileset,
                    std::optional<Scenery> scenery) {
    std::string properties;
    for (const auto& [name, value] : propertiesOf(title, scenery))
        properties += fmt::format("  <property name=\"{}\" value=\"{}\"/>\n", name, xmlEscaped(value));
    if (!properties.empty())
        properties = " <properties>\n" + properties + " </properties>\n";
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{0}" height="{1}"
     tilewidth="{2}" tileheight="{2}" infinite="0" backgroundcolor="{3}" nextlayerid="2" nextobjectid="1">
{4} <tileset firstgid="1" source="{5}"/>
 <layer id="1" name="Level" width="{0}" height="{1}">
  <data encoding="csv">
{6}
</data>
 </layer>
</map>
)",
                       level.size().width, level.size().height, shippedTileSide, sky, properties,
                       xmlEscaped(tileset), gidRows(level, ""));
}

std::string tmjText(const Level& level, const std::string& title, const std::string& tileset,
                    std::optional<Scenery> scenery) {
    std::vector<std::string> each;
    for (const auto& [name, value] : propertiesOf(title, scenery))
        each.push_back(
            fmt::format(R"({{"name": "{}", "type": "string", "value": {}}})", name, jsonString(value)));
    const std::string properties = each.empty() ? "" : " \"properties\": [" + joined(each, ", ") + "],\n";
    return fmt::format(R"({{
 "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 "width": {0}, "height": {1}, "tilewidth": {2}, "tileheight": {2}, "infinite": false,
 "backgroundcolor": "{3}", "nextlayerid": 2, "nextobjectid": 1,
{4} "tilesets": [{{"firstgid": 1, "source": {5}}}],
 "layers": [{{
  "type": "tilelayer", "id": 1, "name": "Level", "visible": true, "opacity": 1,
  "x": 0, "y": 0, "width": {0}, "height": {1},
  "data": [
{6}
  ]
 }}]
}}
)",
                       level.size().width, level.size().height, shippedTileSide, sky, properties,
                       jsonString(tileset), gidRows(level, "   "));
}

} // namespace parlor::mice::tiled
