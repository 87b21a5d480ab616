#include "games/mice/formats/draft.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/tile_codes.h"

namespace parlor::mice {
namespace {

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; end != std::string_view::npos && pieces.size() <= largestSide + 1;
         text.remove_prefix(std::min(end + 1, text.size()))) {
        end = text.find_first_of(separators);
        pieces.push_back(text.substr(0, end));
    }
    return pieces;
}

std::optional<Level> levelOfRows(const std::vector<std::string>& rows) {
    if (rows.empty())
        return std::nullopt;
    Level tiles({static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size()),
                 static_cast<int>(rows.size())},
                Tile::Empty);
    if (tiles.size().width == 0 || std::max(tiles.size().width, tiles.size().height) > largestSide)
        return std::nullopt;
    forEachCell(tiles.size(), [&](Cell cell) {
        if (cell.x < std::ssize(rows[cell.y]))
            tiles[cell] = static_cast<Tile>(rows[cell.y][cell.x]);
    });
    return std::ranges::all_of(tiles, isTile) ? std::optional(tiles) : std::nullopt;
}

} // namespace

Draft freshDraft() {
    Level tiles(screenSize, Tile::Empty);
    const int floor = screenSize.height - 2;
    forEachCell(screenSize, [&](Cell cell) { tiles[cell] = cell.y >= floor ? Tile::Wall : Tile::Empty; });
    tiles[{1, floor - 1}] = Tile::Start;
    tiles[{screenSize.width - 2, floor - 1}] = Tile::End;
    return {say("My level"), tiles};
}

std::optional<std::string> flawOf(const Draft& draft) {
    if (std::ranges::count(draft.tiles, Tile::Start) != 1)
        return say("The level needs one Start.");
    return std::ranges::count(draft.tiles, Tile::End) == 0 ? std::optional(say("The level needs an End."))
                                                           : std::nullopt;
}

std::string draftText(const Draft& draft) {
    return joined(
        {draft.title.substr(0, draft.title.find('\n')),
         joined(rowsOf(draft.tiles.size(), [&](Cell cell) { return static_cast<char>(draft.tiles[cell]); }),
                "\n")},
        "\n");
}

std::optional<Draft> parseDraft(std::string_view text) {
    const std::vector<std::string_view> lines = piecesOf(text, "\n");
    const std::optional<Level> tiles = levelOfRows({lines.begin() + 1, lines.end()});
    return tiles ? std::optional(Draft{std::string(lines.front()), *tiles}) : std::nullopt;
}

std::string clipText(const Level& tiles) {
    std::string text;
    forEachCell(tiles.size(), [&](Cell cell) {
        text += codeOf(tiles[cell]) + (cell.x + 1 < tiles.size().width ? '\t' : '\n');
    });
    return text;
}

std::optional<Level> parseClip(std::string_view text) {
    std::vector<std::string> rows;
    for (const std::string_view line : piecesOf(text, "\n")) {
        if (line.empty() || line == "\r")
            continue;
        std::string& row = rows.emplace_back();
        for (const std::string_view code : piecesOf(line, "\t,;"))
            row += static_cast<char>(tileFromCode(trimmed(code)).value_or(Tile{}));
    }
    return levelOfRows(rows);
}

} // namespace parlor::mice
