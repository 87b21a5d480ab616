#pragma once

#include "core/text_file.h"
#include "games/mice/formats/tiled/map.h"

#include <filesystem>

namespace parlor::mice::tiled {

/// The tilesets and templates that one map names. Each is read once, and together they have the size limit of
/// one file. Throws InputError, to which the caller adds the location.
class LinkedFiles {
public:
    const Tileset& tileset(const std::filesystem::path& path);
    const Template& objectTemplate(const std::filesystem::path& path);

private:
    TextFile read(const std::filesystem::path& path);

    std::map<std::filesystem::path, Tileset> tilesets_;
    std::map<std::filesystem::path, Template> templates_;
    std::size_t bytesRead_ = 0;
};

/// Resolves `source` relative to the file `from` that names it. Throws InputError.
std::filesystem::path linkedPath(const std::filesystem::path& from, std::string source);

} // namespace parlor::mice::tiled
