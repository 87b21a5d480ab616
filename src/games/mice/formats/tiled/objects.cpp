#include "games/mice/formats/tiled/objects.h"

#include "games/mice/formats/tiled/tile_names.h"

#include <cmath>
#include <numbers>

namespace parlor::mice::tiled {
namespace {

/// A tile object's anchor within its picture, as fractions of its width and height.
Pixels anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto part = [](bool atStart, bool atEnd) { return atStart ? 0 : atEnd ? 1 : 0.5; };
    return {part(alignment.ends_with("left"), alignment.ends_with("right")),
            part(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// An object turns clockwise about its position. The box is exact for quarter turns, and else has the right
/// centre.
Box boxOf(Pixels position, Pixels size, Pixels anchor, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    const bool quarters = std::fmod(degrees, 90) == 0;
    const double sine = quarters ? std::round(std::sin(angle)) : std::sin(angle);
    const double cosine = quarters ? std::round(std::cos(angle)) : std::cos(angle);
    const auto turned = [&](double x, double y) {
        return Pixels{position.x + x * cosine - y * sine, position.y + x * sine + y * cosine};
    };
    const Pixels one = turned(-anchor.x * size.x, -anchor.y * size.y);
    const Pixels other = turned((1 - anchor.x) * size.x, (1 - anchor.y) * size.y);
    const Box box{{std::min(one.x, other.x), std::min(one.y, other.y)},
                  {std::max(one.x, other.x), std::max(one.y, other.y)}};
    const Pixels centre{(one.x + other.x) / 2, (one.y + other.y) / 2};
    return quarters ? box : Box{centre, centre};
}

} // namespace

ObjectReader::ObjectReader(std::filesystem::path map, Size tileSize, Palette& palette, LinkedFiles& files)
    : map_(std::move(map)), tileSize_(tileSize), palette_(palette), files_(files) {}

ObjectMeaning ObjectReader::meaningOf(const Object& object) {
    using Kind = ObjectMeaning::Kind;
    Pattern& pattern = patternOf(object);
    const Object& base = pattern.object;
    const Shape shape = object.shape.value_or(base.shape.value_or(Shape::Box));
    if (shape == Shape::Text)
        return {Kind::Note};
    if (!object.visible.value_or(base.visible.value_or(true)))
        return {Kind::Hidden};

    const Gid gid = withoutFlips(object.gid != 0 ? object.gid : base.gid);
    Palette& palette = object.gid != 0 ? palette_ : pattern.palette;
    std::optional<Tile> tile = tileLabelled(object.labels);
    if (!tile)
        tile = tileLabelled(base.labels);
    if (!tile && gid != 0)
        tile = palette.find(gid);
    if (!tile)
        tile = tileNamed(object.name.empty() ? base.name : object.name);
    if (!tile && gid == 0)
        return {Kind::Unknown};
    if (!tile)
        tile = palette.require(gid);

    const Pixels size{object.width.value_or(base.width.value_or(gid != 0 ? tileSize_.width : 0)),
                      object.height.value_or(base.height.value_or(gid != 0 ? tileSize_.height : 0))};
    const double degrees = object.rotation.value_or(base.rotation.value_or(0));
    const bool severalTiles = size.x > tileSize_.width * 1.5 || size.y > tileSize_.height * 1.5;
    if (shape == Shape::Outline || (severalTiles && std::fmod(degrees, 90) != 0))
        return {Kind::Slanted};
    const Pixels anchor = gid != 0 ? anchorOf(palette.tilesetOf(gid).objectAlignment) : Pixels{};
    return {Kind::Tiles, *tile, boxOf(object.position, size, anchor, degrees)};
}

ObjectReader::Pattern& ObjectReader::patternOf(const Object& object) {
    static const Template blank;
    const std::string& source = object.templateSource;
    if (const auto found = patterns_.find(source); found != patterns_.end())
        return found->second;
    const std::filesystem::path path = linkedPath(map_, source);
    const Template& read = source.empty() ? blank : files_.objectTemplate(path);
    return patterns_.emplace(source, Pattern{read.object, {read.tilesets, path, files_}}).first->second;
}

} // namespace parlor::mice::tiled
