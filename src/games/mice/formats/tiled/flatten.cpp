#include "games/mice/formats/tiled/flatten.h"

#include "core/say.h"
#include "core/text.h"
#include "core/text_file.h"
#include "games/mice/formats/tiled/canvas.h"
#include "games/mice/formats/tiled/layer_data.h"
#include "games/mice/formats/tiled/objects.h"
#include "games/mice/formats/tiled/refusals.h"

#include <cmath>
#include <set>

namespace parlor::mice::tiled {
namespace {

constexpr int farthestCell = 1'000'000;
constexpr std::size_t mostWarnings = 20;

void checkShape(const Map& map, const std::string& path) {
    const auto refuse = [&](const std::string& cause) { throw InputError({path}, cause); };
    if (!map.orientation.empty() && map.orientation != "orthogonal")
        refuse(say("The map's orientation is {}, but a level is a grid of squares. In Map Properties, set "
                   "Orientation to Orthogonal.",
                   quotedText(map.orientation)));
    if (map.tileSize.width < 1 || map.tileSize.height < 1)
        refuse(say("The map does not give the width and height of its tiles."));
    if (map.infinite)
        return;
    if (map.size.width < 1 || map.size.height < 1)
        refuse(say("The map does not give its width and height."));
    if (map.size.width > largestSide || map.size.height > largestSide)
        refuse(say("The map is {0}x{1}, and a level can have {2}x{2} tiles at most.", map.size.width,
                   map.size.height, largestSide));
}

std::string propertyOf(const Properties& properties, const std::string& name) {
    const auto found = properties.find(name);
    return found == properties.end() ? "" : found->second;
}

int coordinate(double tiles) {
    if (std::abs(tiles) > farthestCell)
        throw InputError(
            say("Something lies more than {} tiles from the map's origin.", groupedNumber(farthestCell)));
    return static_cast<int>(tiles);
}

/// The first and last cell whose centres lie between two edges, or else the cell in their middle.
std::pair<int, int> cellsBetween(double from, double to) {
    const int first = coordinate(std::ceil(from - 0.5));
    const int last = coordinate(std::ceil(to - 0.5) - 1);
    const int middle = coordinate(std::floor((from + to) / 2));
    return first <= last ? std::pair(first, last) : std::pair(middle, middle);
}

/// Whether an object of this tile makes a single tile, however large it is drawn.
bool standsAlone(Tile tile) {
    return tile == Tile::Start || tile == Tile::SnakeSpawn || isLetter(tile);
}

class Flattener {
public:
    Flattener(const Map& map, const std::string& path)
        : map_(map), path_(path), palette_(map.tilesets, path, files_),
          objects_(path, map.tileSize, palette_, files_) {}

    LevelFile result() && {
        if (map_.tileSize.width != map_.tileSize.height)
            warnings_.push_back(
                placed({path_}, say("The map's tiles are {}x{} pixels, and are played as squares.",
                                    map_.tileSize.width, map_.tileSize.height)));
        for (const Layer& layer : map_.layers)
            paint(layer, {});
        const Extent extent = levelExtent();
        Level level(extent.size());
        const auto onMap = [&](Cell cell) { return Cell{cell.x + extent.first.x, cell.y + extent.first.y}; };
        std::vector<Cell> starts;
        forEachCell(level.size(), [&](Cell cell) {
            level[cell] = canvas_.at(onMap(cell)).tile;
            if (level[cell] == Tile::Start)
                starts.push_back(onMap(cell));
        });
        checkStartAndEnd(level, starts);
        return {std::move(level), validText(propertyOf(map_.properties, "title")), std::move(warnings_),
                sceneryNamed(propertyOf(map_.properties, "scenery"))};
    }

private:
    /// Places are counted from 0, as Tiled's status bar shows them.
    std::string placedIn(const Layer& layer, std::optional<Cell> cell, const std::string& cause) const {
        const std::string name = validText(quotedText(layer.name));
        return cell ? say("{}: layer {}, x {}, y {}: {}", path_, name, cell->x, cell->y, cause)
                    : say("{}: layer {}: {}", path_, name, cause);
    }

    /// Adds a warning, at most once for each layer and sentence. `sentence` must be marked with toSay.
    template <class... Values>
    void warn(const Layer& layer, std::optional<Cell> cell, const char* sentence, const Values&... values) {
        if (warnings_.size() > mostWarnings || !warned_.emplace(&layer, sentence).second)
            return;
        warnings_.push_back(warnings_.size() < mostWarnings
                                ? placedIn(layer, cell, say(sentence, values...))
                                : placed({path_}, say("More warnings are not shown.")));
    }

    void spend(std::int64_t cells) {
        cellsLeft_ -= cells;
        if (cellsLeft_ < 0)
            throw InputError(tooMuchText());
    }

    void paint(const Layer& layer, Pixels offset) {
        const bool empty =
            layer.chunks.empty() && layer.objects.empty() && layer.layers.empty() && !layer.hasImage;
        if (empty || lowerCase(trimmed(propertyOf(layer.properties, "ignore"))) == "true")
            return;
        if (!layer.visible) {
            hiddenLayer_ = &layer;
            warn(layer, {}, toSay("The layer is hidden, so it is left out."));
            return;
        }
        if (layer.hasImage)
            warn(layer, {}, toSay("A level has no pictures of its own, so the image is left out."));
        offset = {offset.x + layer.offset.x, offset.y + layer.offset.y};
        try {
            for (const Chunk& chunk : layer.chunks)
                paintChunk(chunk, layer, offset);
            for (const Object& object : layer.objects)
                paintObject(object, layer, offset);
        } catch (const InputError& error) {
            throw InputError(placedIn(layer, cursor_, error.what()));
        }
        for (const Layer& member : layer.layers)
            paint(member, offset);
    }

    Pixels inTiles(Pixels place, Pixels offset) const {
        return {(place.x + offset.x) / map_.tileSize.width, (place.y + offset.y) / map_.tileSize.height};
    }

    void paintChunk(const Chunk& chunk, const Layer& layer, Pixels offset) {
        cursor_ = map_.infinite ? std::optional(chunk.corner) : std::nullopt;
        const Size size = chunk.size;
        if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > largestChunkSide)
            throw InputError(say("The data claims to be {0}x{1}, and a level can have {2}x{2} tiles at most.",
                                 size.width, size.height, largestSide));
        spend(size.area());
        const Pixels shift = inTiles({}, offset);
        if (shift.x != std::round(shift.x) || shift.y != std::round(shift.y))
            warn(layer, {}, toSay("The layer's offset is rounded to whole tiles."));
        const Cell corner{coordinate(chunk.corner.x + std::round(shift.x)),
                          coordinate(chunk.corner.y + std::round(shift.y))};
        const std::vector<Gid> gids = gidsOf(chunk, layer);
        forEachCell(size, [&](Cell cell) {
            const Gid gid = gids[size.indexOf(cell)];
            if (withoutFlips(gid) == 0)
                return;
            cursor_ = {corner.x + cell.x, corner.y + cell.y};
            put(*cursor_, palette_.require(gid), layer);
        });
    }

    void paintObject(const Object& object, const Layer& layer, Pixels offset) {
        using Kind = ObjectMeaning::Kind;
        const Pixels position = inTiles(object.position, offset);
        cursor_.reset();
        cursor_ = {coordinate(std::floor(position.x)), coordinate(std::floor(position.y))};
        const ObjectMeaning meaning = objects_.meaningOf(object);
        switch (meaning.kind) {
        case Kind::Tiles: fill(meaning, layer, offset); break;
        case Kind::Note: break;
        case Kind::Hidden:
            warn(layer, cursor_, toSay("Hidden objects are left out, such as object {}."), object.id);
            break;
        case Kind::Unknown:
            warn(layer, cursor_,
                 toSay("Objects are left out unless their type or name is a tile's, such as Start or Snake. "
                       "The first is object {}."),
                 object.id);
            break;
        case Kind::Slanted:
            warn(layer, cursor_,
                 toSay("Polygons, lines and slanted shapes are left out, such as object {}. Use upright "
                       "rectangles, points or tiles."),
                 object.id);
            break;
        }
    }

    void fill(const ObjectMeaning& meaning, const Layer& layer, Pixels offset) {
        const Pixels from = inTiles(meaning.box.topLeft, offset);
        const Pixels to = inTiles(meaning.box.bottomRight, offset);
        const auto [left, right] = cellsBetween(from.x, to.x);
        const auto [top, bottom] = cellsBetween(from.y, to.y);
        const Cell feet{left + (right - left) / 2, bottom};
        const Extent extent =
            standsAlone(meaning.tile) ? Extent{feet, feet} : Extent{{left, top}, {right, bottom}};
        spend(std::int64_t{extent.size().width} * extent.size().height);
        forEachCell(extent.size(), [&](Cell cell) {
            cursor_ = {extent.first.x + cell.x, extent.first.y + cell.y};
            if (isSolid(canvas_.at(*cursor_).tile) && !isSolid(meaning.tile) && meaning.tile != Tile::Empty)
                warn(layer, cursor_, toSay("An object takes the place of a solid tile here."));
            put(*cursor_, meaning.tile, layer);
        });
    }

    void put(Cell cell, Tile tile, const Layer& layer) {
        if (!map_.infinite && !map_.size.contains(cell)) {
            warn(layer, cell, toSay("What lies outside the map is left out."));
            return;
        }
        const Tile under = canvas_.at(cell).tile;
        if ((under == Tile::Start || under == Tile::End) && tile != under)
            covers_.try_emplace(under, &layer, cell);
        canvas_.put(cell, {tile, &layer});
    }

    /// The level's bounds. An infinite map stores no empty borders, so its stated size is used if it fits.
    Extent levelExtent() {
        const Extent stated{{0, 0}, {map_.size.width - 1, map_.size.height - 1}};
        if (!map_.infinite)
            return stated;
        Extent extent = canvas_.painted().value_or(Extent{});
        for (int Cell::*axis : {&Cell::x, &Cell::y}) {
            const int last = stated.last.*axis;
            if (extent.first.*axis >= 0 && extent.last.*axis <= last && last < largestSide) {
                extent.first.*axis = 0;
                extent.last.*axis = last;
            }
        }
        if (extent != stated)
            warnings_.push_back(placed(
                {path_}, say("The map is infinite, so the level is the {}x{} tiles from x {}, y {}. For more "
                             "room, paint the air tile further out.",
                             extent.size().width, extent.size().height, extent.first.x, extent.first.y)));
        return extent;
    }

    [[noreturn]] void refuseMissing(Tile tile, const std::string& missing, const std::string& covered) const {
        if (const auto cover = covers_.find(tile); cover != covers_.end())
            throw InputError(placedIn(*cover->second.first, cover->second.second, covered));
        if (hiddenLayer_ == nullptr)
            throw InputError({path_}, missing);
        throw InputError({path_}, missing + ' ' +
                                      say("The layer {} is hidden, so it is left out.",
                                          validText(quotedText(hiddenLayer_->name))));
    }

    void checkStartAndEnd(const Level& level, const std::vector<Cell>& starts) {
        if (starts.empty())
            refuseMissing(Tile::Start,
                          say("The level has no Start. Put the door (ST) in one cell of the map."),
                          say("This covers the Start, so the level has none."));
        if (starts.size() > 1)
            throw InputError(placedIn(
                *canvas_.at(starts[1]).layer, starts[1],
                say("This is a second Start. The first is in the layer {} at x {}, y {}.",
                    validText(quotedText(canvas_.at(starts[0]).layer->name)), starts[0].x, starts[0].y)));
        if (std::ranges::find(level, Tile::End) == level.end())
            refuseMissing(Tile::End,
                          say("The level has no End. Put the cheese (EN) in at least one cell of the map."),
                          say("This covers an End, and the level has no other."));
        const Cell start = startOf(level);
        if (isSolid(tileAt(level, {start.x, start.y - 1})) && isSolid(tileAt(level, {start.x, start.y + 1})))
            warn(*canvas_.at(starts[0]).layer, starts[0],
                 toSay("Start has no headroom, so the mouse is small until it finds some."));
    }

    const Map& map_;
    const std::string& path_;
    LinkedFiles files_;
    Palette palette_;
    ObjectReader objects_;
    Canvas canvas_;
    std::int64_t cellsLeft_ = mostCells;
    std::optional<Cell> cursor_; ///< The cell being painted, for an error to name.
    const Layer* hiddenLayer_ = nullptr;
    std::map<Tile, std::pair<const Layer*, Cell>> covers_; ///< Where a Start or an End was painted over.
    std::set<std::pair<const Layer*, std::string_view>> warned_;
    std::vector<std::string> warnings_;
};

} // namespace

LevelFile flattened(const Map& map, const std::string& path) {
    checkShape(map, path);
    return Flattener(map, path).result();
}

} // namespace parlor::mice::tiled
