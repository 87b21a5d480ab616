#include "games/mines/coach/grading.h"

namespace parlor::mines {

Method solveByEasiest(Table& table, Knowledge& knowledge, Census& census, Cell first, Method hardest,
                      std::int64_t edges) {
    const auto learnsByCounting = [&](MineCount mineCount) {
        census.take(knowledge, edges, mineCount);
        return census.teach(knowledge);
    };
    // A method that finds only mines may turn out not to have been needed, but then a harder one is.
    Method needed = Method::Single;
    knowledge.learnSafe(knowledge.spotOf(first));
    while (!table.cleared()) {
        if (const std::optional<Spot> safe = knowledge.takeSafe()) {
            knowledge.learnNumber(*safe, table.open(knowledge.cellOf(*safe)).value());
            continue;
        }
        const int unknownBefore = knowledge.unknownCount();
        knowledge.deduceFromSingles();
        if (knowledge.unknownCount() < unknownBefore)
            continue;
        if (hardest >= Method::Pair && knowledge.deduceFromPair())
            needed = std::max(needed, Method::Pair);
        else if (hardest >= Method::Chain && learnsByCounting(MineCount::Ignored))
            needed = std::max(needed, Method::Chain);
        else if (hardest >= Method::Count && learnsByCounting(MineCount::Used))
            needed = Method::Count;
        else
            break;
    }
    return needed;
}

std::optional<Method> logicOf(const Deal& deal) {
    Table table(layMines(deal));
    Knowledge knowledge(deal.board.size, deal.board.mines);
    Census census;
    const Method needed =
        solveByEasiest(table, knowledge, census, deal.first.value(), Method::Count, usualEdges);
    return table.cleared() ? std::optional(needed) : std::nullopt;
}

} // namespace parlor::mines
