#pragma once

#include "games/mice/rules/level.h"

#include <string>

// A level as a finite map of one layer, which uses the shipped tileset under the file name `tileset`.
namespace parlor::mice::tiled {

std::string tmxText(const Level& level, const std::string& title, const std::string& tileset);
std::string tmjText(const Level& level, const std::string& title, const std::string& tileset);

} // namespace parlor::mice::tiled
