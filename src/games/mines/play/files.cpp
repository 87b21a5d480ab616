#include "games/mines/play/files.h"

#include "core/say.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/words/hints.h"

namespace parlor::mines {
namespace {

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
    Deal deal = dealOf(layoutOf(size, solver.drawMines(random)));
    forEachCell(size, [&](Cell cell) {
        if (position.sights[cell] != Sight::Covered)
            (isNumber(position.sights[cell]) ? deal.exposed : deal.flagged).push_back(cell);
    });
    return deal;
}

} // namespace

bool recognises(const RawFile& file) {
    const std::optional<TextFile> text = asText(file);
    return isGameFile(file) || (text && isPosition(*text));
}

std::variant<Record, Deal> contentOf(const RawFile& file, Seed seed) {
    if (const std::optional<TextFile> text = asText(file); text && (isPosition(*text) || !isGameFile(file)))
        return dealFor(readPosition(*text), file.name, seed);
    GameFile game = readGameFile(file);
    if (game.replay)
        return std::move(*game.replay);
    return game.deal;
}

} // namespace parlor::mines
