#include "games/mice/formats/draft.h"

#include "core/error.h"
#include "core/text.h"
#include "core/text_file.h"
#include "games/mice/formats/tile_codes.h"

#include <nlohmann/json.hpp>

namespace parlor::mice {
namespace {

using Json = nlohmann::json;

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

std::string detailsText(const Draft& draft) {
    Json details = Json::object();
    for (const auto& [key, text] : {std::pair{"tip", draft.design.tip},
                                    {"file", draft.file},
                                    {"route", inputsText(draft.design.goldRoute)},
                                    {"win", inputsText(draft.ownWin)}})
        if (!text.empty())
            details[key] = validText(text);
    if (const std::optional<MedalTimes>& medals = draft.design.chosenMedals)
        details["medals"] = {medals->gold, medals->silver, medals->bronze};
    return details.empty() ? "" : '\t' + details.dump();
}

/// Details that are garbled must not cost the level.
void readDetails(std::string_view text, Draft& draft) {
    try {
        const Json details =
            Json::parse(text, [](int depth, Json::parse_event_t, const Json&) { return depth < 3; });
        draft.design.tip = oneLine(details.value("tip", ""), longestTip);
        draft.file = details.value("file", "");
        draft.design.goldRoute = parseInputs(details.value("route", ""));
        draft.ownWin = parseInputs(details.value("win", ""));
        const auto [gold, silver, bronze] = details.value("medals", std::array<int, 3>());
        if (const MedalTimes medals{gold, silver, bronze};
            medals.isInOrder() && bronze <= longestMedalSeconds)
            draft.design.chosenMedals = medals;
    } catch (const Json::exception&) {
        return;
    } catch (const InputError&) {
        return;
    }
}

} // namespace

std::string draftText(const Draft& draft) {
    const Design& design = draft.design;
    return joined(
        {std::to_string(static_cast<int>(design.scenery)) + detailsText(draft),
         design.title.substr(0, design.title.find('\n')),
         joined(rowsOf(design.tiles.size(), [&](Cell cell) { return static_cast<char>(design.tiles[cell]); }),
                "\n")},
        "\n");
}

std::optional<Draft> parseDraft(std::string_view text) {
    const std::string_view head = takeLine(text);
    const std::vector<std::string_view> lines = piecesOf(text, "\n");
    const std::optional<Level> tiles = levelOfRows({lines.begin() + 1, lines.end()});
    if (!tiles)
        return std::nullopt;
    const std::size_t tab = head.find('\t');
    const int scenery =
        std::clamp(parseInt(head.substr(0, tab)).value_or(0), 0, static_cast<int>(Scenery::Plain) - 1);
    Draft draft{{std::string(lines.front()), *tiles, static_cast<Scenery>(scenery)}};
    if (tab != std::string_view::npos)
        readDetails(head.substr(tab + 1), draft);
    return draft;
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
