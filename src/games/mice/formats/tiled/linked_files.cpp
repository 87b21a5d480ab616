#include "games/mice/formats/tiled/linked_files.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "core/text_file.h"
#include "games/mice/formats/tiled/documents.h"
#include "games/mice/formats/tiled/shipped_tileset.h"

namespace parlor::mice::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostFiles = 256;
constexpr std::size_t longestSource = 1024;

/// Reading a device or a pipe might never end.
bool isPlainFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

std::string shown(const fs::path& path) {
    constexpr std::size_t longest = 300;
    std::string text = validText(path.string().substr(0, longest));
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, '?');
    return text;
}

} // namespace

const Tileset& LinkedFiles::tileset(const fs::path& path) {
    if (const auto found = tilesets_.find(path); found != tilesets_.end())
        return found->second;
    if (isPlainFile(path))
        return tilesets_[path] = readTileset(read(path));
    if (isShippedTilesetName(path))
        return shippedTileset();
    throw InputError(
        say("The tileset {} is missing. Put it there, or embed it in the map in Tiled.", shown(path)));
}

const Template& LinkedFiles::objectTemplate(const fs::path& path) {
    if (const auto found = templates_.find(path); found != templates_.end())
        return found->second;
    if (isPlainFile(path))
        return templates_[path] = readTemplate(read(path));
    throw InputError(
        say("The template {} is missing. Put it there, or detach the object from it in Tiled.", shown(path)));
}

TextFile LinkedFiles::read(const fs::path& path) {
    if (tilesets_.size() + templates_.size() >= mostFiles)
        throw InputError(say("A map can use {} tileset and template files at most.", mostFiles));
    TextFile file = readTextFile(path == "-" ? "./-" : path.string());
    bytesRead_ += file.text.size();
    if (bytesRead_ > largestTextFile)
        throw InputError(say("The map's tilesets and templates are together larger than the limit of {} MB.",
                             largestTextFile >> 20U));
    return file;
}

fs::path linkedPath(const fs::path& from, std::string source) {
    if (source.size() > longestSource)
        throw InputError(say("The file name {} is too long.", quotedText(source)));
    std::ranges::replace(source, '\\', '/'); // Some Windows programs write backslashes.
    return from.parent_path() / source;
}

} // namespace parlor::mice::tiled
