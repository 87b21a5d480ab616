#include "support/levels.h"

#include "games/mice/formats/tile_codes.h"
#include "support/files.h"

#include <fmt/core.h>

namespace parlor::test {

using namespace mice;

Level drawnLevel(const std::vector<std::string>& rows) {
    Level level({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    forEachCell(level.size(), [&](Cell cell) { level[cell] = static_cast<Tile>(rows[cell.y].at(cell.x)); });
    if (!std::ranges::all_of(level, isTile))
        throw std::invalid_argument("The drawing has a character that is no tile.");
    return level;
}

Events play(Run& run, const std::string& inputs) {
    Events all;
    for (const Input& input : parseInputs(inputs))
        std::ranges::copy(run.play(input), std::back_inserter(all));
    return all;
}

Run played(const std::vector<std::string>& rows, const std::string& inputs) {
    Run run(drawnLevel(rows));
    play(run, inputs);
    return run;
}

std::string recordedInputs(int number) {
    return bytesOf(fixture(fmt::format("level-{}.inputs", number)));
}

} // namespace parlor::test
