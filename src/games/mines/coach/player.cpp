#include "games/mines/coach/player.h"

#include <cmath>
#include <mutex>
#include <stdexcept>

namespace parlor::mines {

Table::Table(Layout layout)
    : layout_(std::move(layout)), position_{Grid<Sight>(layout_.size(), Sight::Covered),
                                            static_cast<int>(std::ranges::count(layout_, mine))},
      safeCellsLeft_(layout_.size().area() - position_.mines) {}

std::optional<int> Table::open(Cell cell) {
    if (layout_[cell] == mine)
        return std::nullopt;
    safeCellsLeft_ -=
        isNumber(std::exchange(position_.sights[cell], static_cast<Sight>(layout_[cell]))) ? 0 : 1;
    return layout_[cell];
}

bool openAndDeduce(Table& table, Knowledge& knowledge, Census& census, Cell cell, std::int64_t edges) {
    const std::optional<int> first = table.open(cell);
    if (!first)
        return false;
    knowledge.learnNumber(knowledge.spotOf(cell), *first);
    while (!table.cleared()) {
        if (const std::optional<Spot> safe = knowledge.takeSafe()) {
            const std::optional<int> number = table.open(knowledge.cellOf(*safe));
            if (!number)
                throw std::logic_error("A cell that the solver called safe held a mine.");
            knowledge.learnNumber(*safe, *number);
            continue;
        }
        const int unknownBefore = knowledge.unknownCount();
        knowledge.deduceFromSingles();
        if (knowledge.unknownCount() < unknownBefore || knowledge.deduceFromPair())
            continue;
        census.take(knowledge, edges);
        if (!census.teach(knowledge))
            break;
    }
    return true;
}

bool solverWins(const Deal& deal, Solver& solver, Census& census) {
    Table table(layMines(deal));
    Knowledge knowledge(deal.board.size, deal.board.mines);
    for (Cell cell = *deal.first; openAndDeduce(table, knowledge, census, cell);) {
        if (table.cleared())
            return true;
        const Analysis& analysis = solver.analyze(table.position());
        if (!analysis.safe.empty())
            knowledge.learnSafe(knowledge.spotOf(analysis.safe.front()));
        cell = analysis.safe.empty() ? solver.advise().cell : analysis.safe.front();
        if (!analysis.safe.empty() && !table.open(cell))
            throw std::logic_error("A cell that the solver called safe held a mine.");
    }
    return false;
}

std::pair<double, double> Tally::interval() const {
    constexpr double z = 1.96;
    const auto count = static_cast<double>(std::max<std::int64_t>(games, 1));
    const double centre = rate() + z * z / (2 * count);
    const double reach = z * std::sqrt(rate() * (1 - rate()) / count + z * z / (4 * count * count));
    const double scale = 1 + z * z / count;
    return {std::max((centre - reach) / scale, 0.0), std::min((centre + reach) / scale, 1.0)};
}

Tally playMany(Deal deal, int games, const Budget& budget) {
    deal.first = firstMoveOn(deal.board.size, deal.firstClick);
    Random seeds(deal.seed);
    Tally tally;
    std::mutex mutex;
    inParallel(budget.threads, [&](int thread) {
        Solver solver;
        Census census;
        for (Deal own = deal; !budget.spent();) {
            std::unique_lock lock(mutex);
            if (tally.games == games)
                return;
            const double share = static_cast<double>(tally.games++) / games;
            own.seed = seeds.nextSeed();
            lock.unlock();
            if (thread == 0)
                budget.report(share);
            const bool won = solverWins(own, solver, census);
            lock.lock();
            tally.wins += won ? 1 : 0;
        }
    });
    return tally;
}

} // namespace parlor::mines
