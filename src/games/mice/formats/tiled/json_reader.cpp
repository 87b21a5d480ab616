#include "games/mice/formats/tiled/json_reader.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/json_outline.h"
#include "games/mice/formats/tiled/refusals.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace parlor::mice::tiled {
namespace {

using Json = nlohmann::json;

/// Each nested group takes two levels of JSON, and the rest is for objects and their properties.
constexpr int deepestJson = deepestGroup * 2 + 32;
constexpr int mostAllocations = 500'000;
constexpr int longestList = largestChunkSide * largestChunkSide;
constexpr int mostValues = mostCells + mostAllocations;

const Json& member(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string shown(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string textOf(const Json& object, const char* key) {
    const Json& value = member(object, key);
    return value.is_null() ? "" : shown(value);
}

std::optional<bool> flagOf(const Json& object, const char* key) {
    const std::string text = textOf(object, key);
    return text.empty() ? std::nullopt : std::optional(text == "true" || text == "1");
}

/// Before Tiled 1.2, the list was an object.
Properties propertiesIn(const Json& list) {
    Properties properties;
    for (const auto& item : list.items()) {
        if (list.is_object())
            properties[lowerCase(trimmed(item.key()))] = shown(item.value());
        else
            properties[lowerCase(trimmed(textOf(item.value(), "name")))] = textOf(item.value(), "value");
    }
    return properties;
}

Labels labelsOf(const Json& object) {
    const std::string type = textOf(object, "type");
    return {type.empty() ? textOf(object, "class") : type, propertiesIn(member(object, "properties"))};
}

std::optional<Shape> shapeOf(const Json& object) {
    if (object.contains("text"))
        return Shape::Text;
    if (object.contains("polygon") || object.contains("polyline"))
        return Shape::Outline;
    return std::nullopt;
}

Json parse(const TextFile& file) {
    const JsonOutline outline = outlineOf(file.text);
    if (outline.depth > deepestJson)
        throw InputError({file.name}, tooDeepText());
    if (outline.values > mostValues || outline.allocations > mostAllocations ||
        outline.longestList > longestList)
        throw InputError({file.name}, tooMuchText());
    try {
        return Json::parse(file.text);
    } catch (const Json::parse_error& error) {
        throw InputError(placeOfOffset(file, std::max<std::size_t>(error.byte, 1) - 1),
                         say("This is not valid JSON. The file may be cut off or damaged."));
    } catch (const Json::exception&) {
        throw InputError({file.name}, say("A number in the file is too large."));
    }
}

class JsonReader {
public:
    explicit JsonReader(const TextFile& file) : name_(file.name), root_(parse(file)) {}

    const Json& root() const { return root_; }

    Map map() {
        Map result{.orientation = textOf(root_, "orientation"),
                   .infinite = flagOf(root_, "infinite").value_or(false),
                   .size = sizeOf(root_, {}),
                   .tileSize = {whole(root_, "tilewidth", 0), whole(root_, "tileheight", 0)},
                   .properties = propertiesIn(member(root_, "properties"))};
        for (const Json& use : parts(root_, "tilesets"))
            result.tilesets.push_back(tilesetUse(use));
        result.layers = layersIn(root_, result, 0);
        return result;
    }

    Tileset tileset(const Json& object) const {
        Tileset result{textOf(object, "name"), textOf(object, "objectalignment")};
        // Before Tiled 1.2, tiles and their properties were objects with IDs for keys.
        const Json& tiles = member(object, "tiles");
        for (const auto& item : tiles.items())
            result.tiles[tiles.is_object() ? gidInKey(item.key()) : gid(member(item.value(), "id"), 0)] =
                labelsOf(item.value());
        for (const auto& item : member(object, "tileproperties").items())
            result.tiles[gidInKey(item.key())].properties = propertiesIn(item.value());
        return result;
    }

    TilesetUse tilesetUse(const Json& use) const {
        return {gid(member(use, "firstgid"), 1), textOf(use, "source"), tileset(use)};
    }

    Object object(const Json& json) const {
        return {.id = whole(json, "id", 0),
                .name = textOf(json, "name"),
                .labels = labelsOf(json),
                .templateSource = textOf(json, "template"),
                .position = {number(json, "x").value_or(0), number(json, "y").value_or(0)},
                .gid = gid(member(json, "gid"), 0),
                .width = number(json, "width"),
                .height = number(json, "height"),
                .rotation = number(json, "rotation"),
                .visible = flagOf(json, "visible"),
                .shape = shapeOf(json)};
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw InputError({name_}, cause); }

    const Json& parts(const Json& object, const char* key) {
        const Json& list = member(object, key);
        if (!list.is_null() && !list.is_array())
            refuse(say("The value of {} must be a list.", quotedText(key)));
        parts_ += list.size();
        if (parts_ > mostParts)
            refuse(tooMuchText());
        return list;
    }

    std::optional<double> number(const Json& object, const char* key) const {
        const Json& value = member(object, key);
        if (value.is_null())
            return std::nullopt;
        if (!value.is_number() || std::abs(value.get<double>()) > largestNumber)
            refuse(badNumberText(key, shown(value)));
        return value.get<double>();
    }

    int whole(const Json& object, const char* key, int absent) const {
        const double value = number(object, key).value_or(absent);
        if (value != std::floor(value))
            refuse(badNumberText(key, textOf(object, key)));
        return static_cast<int>(value);
    }

    Gid gid(const Json& value, Gid absent) const {
        if (value.is_null())
            return absent;
        const double given = value.is_number() ? value.get<double>() : -1;
        if (given < 0 || given > std::numeric_limits<Gid>::max() || given != std::floor(given))
            refuse(badGidText(shown(value)));
        return static_cast<Gid>(given);
    }

    Gid gidInKey(const std::string& key) const {
        const std::optional<int> id = parseInt(key);
        return gid(id ? Json(*id) : Json(key), 0);
    }

    Size sizeOf(const Json& object, Size absent) const {
        return {whole(object, "width", absent.width), whole(object, "height", absent.height)};
    }

    Chunk chunk(const Json& object, Size sizeIfAbsent) const {
        const Cell corner{whole(object, "x", 0), whole(object, "y", 0)};
        const Json& data = member(object, "data");
        if (data.is_string())
            return {corner, sizeOf(object, sizeIfAbsent), data.get<std::string>()};
        std::vector<Gid> gids;
        for (const Json& value : data)
            gids.push_back(gid(value, 0));
        return {corner, sizeOf(object, sizeIfAbsent), std::move(gids)};
    }

    std::vector<Layer> layersIn(const Json& parent, const Map& map, int depth) {
        std::vector<Layer> layers;
        for (const Json& json : parts(parent, "layers")) {
            if (depth > deepestGroup)
                refuse(tooDeepText());
            Layer layer{.name = textOf(json, "name"),
                        .visible = flagOf(json, "visible").value_or(true),
                        .offset = {number(json, "offsetx").value_or(0), number(json, "offsety").value_or(0)},
                        .properties = propertiesIn(member(json, "properties")),
                        .encoding = textOf(json, "encoding"),
                        .compression = textOf(json, "compression"),
                        .layers = layersIn(json, map, depth + 1),
                        .hasImage = !textOf(json, "image").empty()};
            for (const Json& part : parts(json, "chunks"))
                layer.chunks.push_back(chunk(part, {}));
            const bool needsData = textOf(json, "type") == "tilelayer" && !map.infinite;
            if (layer.chunks.empty() && (needsData || !member(json, "data").empty()))
                layer.chunks.push_back(chunk(json, map.size));
            for (const Json& part : parts(json, "objects"))
                layer.objects.push_back(object(part));
            layers.push_back(std::move(layer));
        }
        return layers;
    }

    std::string name_;
    Json root_;
    std::size_t parts_ = 0;
};

} // namespace

Map readJsonMap(const TextFile& file) {
    return JsonReader(file).map();
}

Tileset readJsonTileset(const TextFile& file) {
    const JsonReader reader(file);
    return reader.tileset(reader.root());
}

Template readJsonTemplate(const TextFile& file) {
    const JsonReader reader(file);
    return {reader.object(member(reader.root(), "object")),
            {reader.tilesetUse(member(reader.root(), "tileset"))}};
}

} // namespace parlor::mice::tiled
