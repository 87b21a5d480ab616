#include "games/mice/formats/tiled/map_rewriter.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/layer_data.h"
#include "games/mice/formats/tiled/map_writer.h"
#include "games/mice/formats/tiled/shipped_tileset.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace parlor::mice::tiled {
namespace {

using OrderedJson = nlohmann::ordered_json;

void setAttribute(pugi::xml_node node, const char* name, const std::string& value) {
    (node.attribute(name).empty() ? node.append_attribute(name) : node.attribute(name))
        .set_value(value.c_str());
}

std::string rewrittenXml(const std::string& text, const Level& level, const Properties& properties,
                         const std::string& tileset) {
    pugi::xml_document document;
    document.load_string(text.c_str(), pugi::parse_default | pugi::parse_comments);
    pugi::xml_node map = document.child("map");
    for (const pugi::xml_node sized : {map, map.child("layer")}) {
        setAttribute(sized, "width", std::to_string(level.size().width));
        setAttribute(sized, "height", std::to_string(level.size().height));
    }
    setAttribute(map.child("tileset"), "source", tileset);
    for (const auto& [name, value] : properties) {
        pugi::xml_node all =
            map.child("properties").empty() ? map.prepend_child("properties") : map.child("properties");
        pugi::xml_node property = all.find_child([&, wanted = name](pugi::xml_node each) {
            return lowerCase(trimmed(each.attribute("name").value())) == wanted;
        });
        if (property.empty())
            setAttribute(property = all.append_child("property"), "name", name);
        property.remove_children();
        setAttribute(property, "value", value);
    }
    pugi::xml_node data = map.child("layer").child("data");
    data.remove_children();
    data.remove_attributes();
    setAttribute(data, "encoding", "csv");
    data.text().set(('\n' + gidRows(level, "") + '\n').c_str());
    std::ostringstream out;
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(out, " ", pugi::format_default | pugi::format_no_declaration);
    return out.str();
}

std::string rewrittenJson(const std::string& text, const Level& level, const Properties& properties,
                          const std::string& tileset) {
    OrderedJson map = OrderedJson::parse(text);
    for (const auto& [name, value] : properties) {
        OrderedJson& all = map["properties"];
        const auto found = std::find_if(all.begin(), all.end(), [wanted = name](const OrderedJson& each) {
            return lowerCase(trimmed(each.value("name", ""))) == wanted;
        });
        if (found == all.end())
            all.push_back({{"name", name}, {"type", "string"}, {"value", value}});
        else
            (*found)["value"] = value;
    }
    map.at("tilesets").at(0)["source"] = tileset;
    const OrderedJson size{{"width", level.size().width}, {"height", level.size().height}};
    map.update(size);
    OrderedJson& layer = map.at("layers").at(0);
    layer.update(size);
    layer.erase("encoding");
    layer.erase("compression");
    layer["data"] = OrderedJson::parse('[' + gidRows(level, "") + ']');
    return map.dump() + '\n';
}

} // namespace

bool isOneShippedLayer(const Map& map, const Level& level, const std::string& path) {
    if (map.infinite || map.layers.size() != 1 || map.layers[0].chunks.size() != 1 ||
        map.tilesets.size() != 1)
        return false;
    const Layer& layer = map.layers[0];
    if (layer.offset.x != 0 || layer.offset.y != 0 || map.tilesets[0].firstGid != 1 ||
        !isShippedTilesetName(map.tilesets[0].source) ||
        map.tilesets[0].source != shippedTilesetBeside(path, level).filename().string())
        return false;
    constexpr Gid paintedAir = 7;
    return std::ranges::equal(gidsOf(layer.chunks[0], layer), level, [](Gid gid, Tile tile) {
        return (gid == paintedAir ? 0 : gid) == shippedGidOf(tile);
    });
}

std::string rewrittenMap(const std::string& text, const Level& level, const std::string& title,
                         const std::string& tileset, std::optional<Scenery> scenery) {
    try {
        return (trimmed(text).starts_with('<') ? rewrittenXml : rewrittenJson)(
            text, level, propertiesOf(title, scenery), tileset);
    } catch (const OrderedJson::exception&) {
        throw InputError(say("The map is not as Tiled writes it today. Use Save As."));
    }
}

} // namespace parlor::mice::tiled
