#include "games/mice/formats/tiled/xml_reader.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/refusals.h"

#include <pugixml.hpp>

#include <cmath>
#include <limits>

namespace parlor::mice::tiled {
namespace {

using Node = pugi::xml_node;

/// Limits on tags plus attributes, and on tags. Six layers of the largest level fit when every tile is a tag.
constexpr std::ptrdiff_t mostMarkup = 2'000'000;
constexpr std::ptrdiff_t mostTags = 1'000'000;

std::string textOf(Node node, const char* name) {
    return node.attribute(name).value();
}

std::optional<bool> flagOf(Node node, const char* name) {
    const pugi::xml_attribute flag = node.attribute(name);
    return flag ? std::optional(flag.as_bool()) : std::nullopt;
}

Properties propertiesOf(Node node) {
    Properties properties;
    for (const Node property : node.child("properties").children("property")) {
        // Text of several lines is the element's content.
        const pugi::xml_attribute value = property.attribute("value");
        properties[lowerCase(trimmed(textOf(property, "name")))] =
            value ? value.value() : property.child_value();
    }
    return properties;
}

Labels labelsOf(Node node) {
    const std::string type = textOf(node, "type");
    return {type.empty() ? textOf(node, "class") : type, propertiesOf(node)};
}

std::optional<Shape> shapeOf(Node object) {
    if (object.child("text"))
        return Shape::Text;
    if (object.child("polygon") || object.child("polyline"))
        return Shape::Outline;
    return std::nullopt;
}

class XmlReader {
public:
    explicit XmlReader(const TextFile& file) : file_(file) {
        const std::ptrdiff_t tags = std::ranges::count(file.text, '<');
        if (tags > mostTags || tags + std::ranges::count(file.text, '=') > mostMarkup)
            throw InputError({file.name}, tooMuchText());
        const pugi::xml_parse_result parsed =
            document_.load_buffer(file.text.data(), file.text.size(),
                                  pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
        if (!parsed)
            throw InputError(placeOfOffset(file, parsed.offset),
                             say("This is not valid XML. The file may be cut off or damaged."));
    }

    Node root() const { return document_.document_element(); }

    Map map() {
        const Node node = root();
        Map result{.orientation = textOf(node, "orientation"),
                   .infinite = flagOf(node, "infinite").value_or(false),
                   .size = sizeOf(node, {}),
                   .tileSize = {whole(node, "tilewidth", 0), whole(node, "tileheight", 0)},
                   .properties = propertiesOf(node),
                   .tilesets = tilesetUses(node)};
        result.layers = layersIn(node, result, 0);
        return result;
    }

    Tileset tileset(Node node) {
        Tileset result{textOf(node, "name"), textOf(node, "objectalignment")};
        for (const Node tile : node.children("tile")) {
            countPart();
            result.tiles[gid(tile, "id", 0)] = labelsOf(tile);
        }
        return result;
    }

    std::vector<TilesetUse> tilesetUses(Node parent) {
        std::vector<TilesetUse> uses;
        for (const Node node : parent.children("tileset")) {
            countPart();
            uses.push_back({gid(node, "firstgid", 1), textOf(node, "source"), tileset(node)});
        }
        return uses;
    }

    Object object(Node node) const {
        return {.id = whole(node, "id", 0),
                .name = textOf(node, "name"),
                .labels = labelsOf(node),
                .templateSource = textOf(node, "template"),
                .position = {number(node, "x").value_or(0), number(node, "y").value_or(0)},
                .gid = gid(node, "gid", 0),
                .width = number(node, "width"),
                .height = number(node, "height"),
                .rotation = number(node, "rotation"),
                .visible = flagOf(node, "visible"),
                .shape = shapeOf(node)};
    }

private:
    [[noreturn]] void refuse(Node node, const std::string& cause) const {
        throw InputError({file_.name, placeOfOffset(file_, node.offset_debug()).row}, cause);
    }

    void countPart() {
        if (++parts_ > mostParts)
            throw InputError({file_.name}, tooMuchText());
    }

    std::optional<double> number(Node node, const char* name) const {
        const std::string_view text = trimmed(node.attribute(name).value());
        if (text.empty())
            return std::nullopt;
        const std::optional<double> value = parseReal(text);
        if (!value || std::abs(*value) > largestNumber)
            refuse(node, badNumberText(name, text));
        return value;
    }

    int whole(Node node, const char* name, int absent) const {
        const double value = number(node, name).value_or(absent);
        if (value != std::floor(value))
            refuse(node, badNumberText(name, textOf(node, name)));
        return static_cast<int>(value);
    }

    Gid gid(Node node, const char* name, Gid absent) const {
        const std::string_view text = trimmed(node.attribute(name).value());
        const std::optional<std::uint64_t> value = text.empty() ? absent : parseUnsigned(text);
        if (!value || *value > std::numeric_limits<Gid>::max())
            refuse(node, badGidText(text));
        return static_cast<Gid>(*value);
    }

    Size sizeOf(Node node, Size absent) const {
        return {whole(node, "width", absent.width), whole(node, "height", absent.height)};
    }

    Chunk chunk(Node node, Cell corner, Size size, const Layer& layer) const {
        if (!layer.encoding.empty())
            return {corner, size, node.text().get()};
        std::vector<Gid> gids;
        for (const Node tile : node.children("tile"))
            gids.push_back(gid(tile, "gid", 0));
        return {corner, size, std::move(gids)};
    }

    void readTiles(Node node, const Map& map, Layer& layer) {
        const Node data = node.child("data");
        layer.encoding = textOf(data, "encoding");
        layer.compression = textOf(data, "compression");
        for (const Node part : data.children("chunk")) {
            countPart();
            layer.chunks.push_back(
                chunk(part, {whole(part, "x", 0), whole(part, "y", 0)}, sizeOf(part, {}), layer));
        }
        const bool blank = !data.child("tile") && trimmed(data.text().get()).empty();
        if (layer.chunks.empty() && !(map.infinite && blank))
            layer.chunks.push_back(
                chunk(data, {whole(node, "x", 0), whole(node, "y", 0)}, sizeOf(node, map.size), layer));
    }

    std::vector<Layer> layersIn(Node parent, const Map& map, int depth) {
        if (depth > deepestGroup)
            refuse(parent, tooDeepText());
        std::vector<Layer> layers;
        for (const Node node : parent.children()) {
            const std::string_view kind = node.name();
            if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group")
                continue;
            countPart();
            Layer layer{.name = textOf(node, "name"),
                        .visible = flagOf(node, "visible").value_or(true),
                        .offset = {number(node, "offsetx").value_or(0), number(node, "offsety").value_or(0)},
                        .properties = propertiesOf(node),
                        .hasImage = !node.child("image").empty()};
            if (kind == "layer")
                readTiles(node, map, layer);
            if (kind == "group")
                layer.layers = layersIn(node, map, depth + 1);
            for (const Node child : node.children("object")) {
                countPart();
                layer.objects.push_back(object(child));
            }
            layers.push_back(std::move(layer));
        }
        return layers;
    }

    const TextFile& file_;
    pugi::xml_document document_;
    int parts_ = 0;
};

} // namespace

Map readXmlMap(const TextFile& file) {
    return XmlReader(file).map();
}

Tileset readXmlTileset(const TextFile& file) {
    XmlReader reader(file);
    return reader.tileset(reader.root());
}

Template readXmlTemplate(const TextFile& file) {
    XmlReader reader(file);
    return {reader.object(reader.root().child("object")), reader.tilesetUses(reader.root())};
}

} // namespace parlor::mice::tiled
