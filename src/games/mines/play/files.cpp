#include "games/mines/play/files.h"

#include "core/say.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/words/hints.h"

namespace parlor::mines {
namespace {

/// Nothing for another program's file, or a link.
std::optional<TextFile> typedTextOf(const RawFile& file) {
    std::optional<TextFile> text = asText(file);
    if (text && ((isGameFile(file) && !hasPositionHeader(*text)) || linkedBoardIn(*text)))
        text.reset();
    return text;
}

/// Throws InputError.
Fit fitOfRows(const TextFile& file) {
    const TypedBoard board = readTypedBoard(file);
    if (board.layout())
        return board.grid.count("*") > 0 ? Fit::Certain : Fit::Sound;
    if (!isPlausible(board.sights()))
        return board.grid.count("H") > 0 ? Fit::Flawed : Fit::No;
    return board.mines && board.grid.count("H") > 0 ? Fit::Certain : Fit::Sound;
}

Fit fitOfText(const TextFile& file) {
    try {
        if (hasPositionHeader(file) || linkedBoardIn(file))
            return Fit::Certain;
    } catch (const InputError&) {
        return Fit::Certain;
    }
    GridReader reader(file.name, cellWords(), largestSide);
    try {
        reader.takeAll(file.text);
        return fitOfRows(file);
    } catch (const InputError&) {
        return resemblesBoard(reader.rows()) ? Fit::Flawed : Fit::No;
    }
}

} // namespace

Deal dealFor(const Position& position, const std::string& name, Seed seed) {
    const Size size = position.size();
    if (std::min(size.width, size.height) < smallestSide || position.mines < 1 ||
        position.mines >= size.area())
        throw InputError({name},
                         say("A board to play needs at least 2×2 cells, one mine and one safe cell."));
    Solver solver;
    try {
        if (!solver.analyze(position).exact)
            throw InputError(
                {name},
                say(R"(This position is too tangled to lay mines under it. "parlor-cli mines analyze" gives estimates for it.)"));
    } catch (const Impossible& impossible) {
        throw InputError({name}, impossibleText(impossible, position));
    }
    if (std::ranges::none_of(position.sights, isNumber))
        return {{size, position.mines}, FirstClick::Safe, seed};

    Random random(seed);
    return dealOf(layoutOf(size, solver.drawMines(random)), position);
}

std::optional<Position> positionIn(const RawFile& file, int usualMines) {
    const std::optional<TextFile> text = typedTextOf(file);
    if (!text)
        return std::nullopt;
    TypedBoard board = readTypedBoard(*text);
    board.mines = board.mines.value_or(usualMines);
    return board.layout() ? std::nullopt : std::optional(board.position());
}

Fit fitOf(const RawFile& file) {
    if (isGameFile(file))
        return Fit::Certain;
    const std::optional<TextFile> text = asText(file);
    return text ? fitOfText(*text) : Fit::No;
}

FileContent contentOf(const RawFile& file, Seed seed, std::optional<int> mines) {
    const std::optional<TextFile> text = typedTextOf(file);
    if (!text) {
        GameFile game = readGameFile(file);
        return game.replay ? FileContent(std::move(*game.replay)) : FileContent(game.deal);
    }
    TypedBoard board = readTypedBoard(*text);
    if (const std::optional<Layout> layout = board.layout())
        return dealOfTyped(*layout, *text);
    if (const Grid<Sight> sights = board.sights(); !board.mines && !mines)
        return UncountedPosition{sights.size(),
                                 static_cast<int>(std::ranges::count_if(sights, std::not_fn(isNumber)))};
    board.mines = board.mines ? board.mines : mines;
    return dealFor(board.position(), file.name, seed);
}

} // namespace parlor::mines
