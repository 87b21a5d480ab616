#include "games/mice/formats/tiled/documents.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tiled/json_outline.h"
#include "games/mice/formats/tiled/json_reader.h"
#include "games/mice/formats/tiled/xml_reader.h"

namespace parlor::mice::tiled {
namespace {

bool isXml(std::string_view text) {
    return trimmed(text).starts_with('<');
}

/// The first element's name, past the declaration, comments and the document type.
std::string_view rootName(std::string_view text) {
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const std::size_t end = text.find(text.starts_with("<!--") ? "-->" : ">");
        text.remove_prefix(std::min(text.find('<', end), text.size()));
    }
    return text.empty() ? text : text.substr(1, text.find_first_of(" \t\n/>") - 1);
}

Content xmlContent(std::string_view text) {
    const std::string_view root = rootName(text);
    if (root == "map")
        return Content::Map;
    if (root == "tileset")
        return Content::Tileset;
    if (root == "template")
        return Content::Template;
    return text.starts_with("<?xml") ? Content::OtherXmlOrJson : Content::Other;
}

Content jsonContent(std::string_view text) {
    const std::vector<std::string_view> keys = outlineOf(text).topKeys;
    const auto has = [&](std::string_view key) { return std::ranges::find(keys, key) != keys.end(); };
    if (has("maxUnlockedLevel") && !has("tilesets"))
        return Content::OtherXmlOrJson;
    if (has("layers") || has("tilesets") || has("orientation") || has("infinite"))
        return Content::Map;
    if (has("object"))
        return Content::Template;
    if (has("tiles") || has("tilecount") || has("tilewidth"))
        return Content::Tileset;
    return keys.empty() ? Content::Other : Content::OtherXmlOrJson;
}

} // namespace

Content contentOf(std::string_view text) {
    text = trimmed(text);
    if (isXml(text))
        return xmlContent(text);
    return text.starts_with('{') ? jsonContent(text) : Content::Other;
}

Map readMap(const TextFile& file) {
    const Content content = contentOf(file.text);
    if (content == Content::Map)
        return isXml(file.text) ? readXmlMap(file) : readJsonMap(file);
    if (content == Content::Tileset)
        throw InputError({file.name}, say("This is a tileset, not a map. Open a map that uses it."));
    if (content == Content::Template)
        throw InputError({file.name}, say("This is an object template, not a map. Open a map that uses it."));
    if (trimmed(file.text).empty())
        throw InputError({file.name}, say("The file is empty."));
    throw InputError({file.name}, say("This is not a Tiled map. In Tiled, save the map as TMX or JSON."));
}

Tileset readTileset(const TextFile& file) {
    if (contentOf(file.text) != Content::Tileset)
        throw InputError({file.name}, say("This is not a Tiled tileset."));
    return isXml(file.text) ? readXmlTileset(file) : readJsonTileset(file);
}

Template readTemplate(const TextFile& file) {
    if (contentOf(file.text) != Content::Template)
        throw InputError({file.name}, say("This is not a Tiled object template."));
    return isXml(file.text) ? readXmlTemplate(file) : readJsonTemplate(file);
}

} // namespace parlor::mice::tiled
