#pragma once

#include <string>
#include <vector>

namespace parlor::fuzz {

using Seeds = std::vector<std::string>;

Seeds idSeeds();
/// An ID on the first line, and a move on each of the others.
Seeds moveSeeds();
Seeds replaySeeds();
Seeds backupSeeds();
Seeds levelSeeds();
Seeds tiledSeeds();
Seeds positionSeeds();
Seeds bubbleBoardSeeds();
Seeds layoutSeeds();
Seeds linkSeeds();
Seeds pastedSeeds();
/// In each version of "avf", "mvf", "rmv", "evf", "rawvf" or "mbf".
Seeds minesFileSeeds(const std::string& format);

} // namespace parlor::fuzz
