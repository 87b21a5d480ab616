#pragma once

#include "games/mice/formats/design.h"
#include "games/mice/formats/tiled/map.h"

#include <string>

// A level as a finite map of one layer, which uses the shipped tileset under the file name `tileset`.
namespace parlor::mice::tiled {

Properties propertiesOf(const std::string& title, std::optional<Scenery> scenery);
/// One line for each row, so that a change to a level makes a small diff.
std::string gidRows(const Level& level, std::string_view indent);

std::string tmxText(const Level& level, const std::string& title, const std::string& tileset,
                    std::optional<Scenery> scenery = {});
std::string tmjText(const Level& level, const std::string& title, const std::string& tileset,
                    std::optional<Scenery> scenery = {});

} // namespace parlor::mice::tiled
