#include "games/mines/coach/counting/census.h"

namespace parlor::mines {

Counted Census::take(Knowledge& knowledge, std::int64_t edges, MineCount mineCount) {
    constexpr double undecided = 0.5;
    // Each region gets at least this much work per pool, so that a hard one cannot starve later ones.
    constexpr std::int64_t edgesForEachPool = 32;

    knowledge.deduceFromSingles();
    conflict_ = knowledge.conflict();
    if (conflict_ || knowledge.minesLeft() < 0 || knowledge.minesLeft() > knowledge.unknownCount())
        return Counted::Impossible;
    frontier_.build(knowledge);
    sweeps_.resize(std::max<std::size_t>(sweeps_.size(), frontier_.regionCount()));
    poolChances_.assign(frontier_.pools().size(), undecided);
    totals_.interiorChance = undecided;

    Counted whole = Counted::Exactly;
    for (int region = 0; region < frontier_.regionCount(); ++region) {
        const std::span<const int> pools = frontier_.poolsOf(region);
        edges = std::max<std::int64_t>(edges, edgesForEachPool * std::ssize(pools));
        const Counted counted = sweeper_.sweep(frontier_, region, edges, sweeps_[region]);
        if (counted == Counted::Impossible) {
            conflict_ =
                frontier_.clues()[frontier_.pools()[pools[sweeps_[region].layers.size() - 1]].clues[0]].spot;
            return counted;
        }
        if (counted == Counted::TooHard) {
            whole = counted;
            sweeps_[region] = {};
        }
    }

    const bool weighed = whole == Counted::Exactly && mineCount == MineCount::Used;
    if (weighed && !weighTotals(sweeps(), remainingIn(knowledge), totals_))
        return Counted::Impossible;
    for (int region = 0; region < frontier_.regionCount(); ++region) {
        const Sweep& sweep = sweeps_[region];
        if (weighed)
            sweep.weigh(totals_.weights[region], poolChances_, scratch_);
        else
            sweep.weigh(std::vector<double>(sweep.ways.size(), 1), poolChances_, scratch_);
    }
    return whole;
}

std::size_t Census::edgeCount() const {
    std::size_t edges = 0;
    for (const Sweep& sweep : sweeps())
        edges += sweep.edges.size();
    return edges;
}

bool Census::teach(Knowledge& knowledge) const {
    const int unknownBefore = knowledge.unknownCount();
    const auto teachAt = [&](Spot spot) {
        if (chance(spot) == 0)
            knowledge.learnSafe(spot);
        else if (chance(spot) == 1)
            knowledge.learnMine(spot);
    };
    for (const Pool& pool : frontier_.pools())
        std::ranges::for_each(pool.spots, teachAt);
    if (frontier_.interior() > 0 && (interiorChance() == 0 || interiorChance() == 1))
        for (Spot spot = 0; spot < knowledge.spotCount(); ++spot)
            teachAt(spot);
    return knowledge.unknownCount() < unknownBefore;
}

std::vector<Cell> Census::drawMines(const Knowledge& knowledge, Random& random) const {
    std::vector<Spot> mines;
    const auto scatter = [&](int count, std::vector<Spot> spots) {
        for (int laid = 0; laid < count; ++laid) {
            std::swap(spots[laid], spots[laid + random.below(static_cast<int>(spots.size()) - laid)]);
            mines.push_back(spots[laid]);
        }
    };
    const std::vector<int> totals = drawTotals(sweeps(), remainingIn(knowledge), random);
    for (std::size_t region = 0; region < totals.size(); ++region) {
        const std::vector<int> counts = sweeps_[region].draw(totals[region], random);
        for (std::size_t layer = 0; layer < counts.size(); ++layer) {
            const SmallVector<Spot>& spots = frontier_.pools()[sweeps_[region].layers[layer].pool].spots;
            scatter(counts[layer], {spots.begin(), spots.end()});
        }
    }
    const int forInterior = knowledge.minesLeft() - static_cast<int>(mines.size());
    std::vector<Spot> interior;
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (knowledge.fact(spot) == Fact::Mine)
            mines.push_back(spot);
        else if (knowledge.unknown(spot) && frontier_.poolAt(spot) == Frontier::noPool)
            interior.push_back(spot);
    }
    scatter(forInterior, interior);

    std::ranges::sort(mines);
    std::vector<Cell> cells;
    cells.reserve(mines.size());
    for (const Spot spot : mines)
        cells.push_back(knowledge.cellOf(spot));
    return cells;
}

} // namespace parlor::mines
