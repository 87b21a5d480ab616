#pragma once

#include "core/text_file.h"
#include "games/mice/formats/design.h"

namespace parlor::mice {

constexpr int mostLevelsInAPack = 100;
inline constexpr std::string_view packEnding = ".micepack";

/// Levels in an order, each of which has its Start and an End.
struct Pack {
    std::string title;
    std::string author;
    std::vector<Design> levels;

    friend bool operator==(const Pack&, const Pack&) = default;
};

struct PackFile {
    Pack pack;
    std::vector<std::string> warnings;
};

/// By its content or its name, and also if it has a mistake in it.
bool isPack(const TextFile& file);
/// Throws InputError, also if it has no level.
PackFile readPack(const TextFile& file);
/// The same, but a pack in the making may be empty.
PackFile readPackOrEmpty(const TextFile& file);
std::string packText(const Pack& pack);
/// Throws InputError if the pack has too many levels, or is too large a file to be read again.
void requireRoom(const Pack& pack);

} // namespace parlor::mice
