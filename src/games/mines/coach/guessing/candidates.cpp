#include "games/mines/coach/guessing/candidates.h"

namespace parlor::mines {
namespace {

/// A rough chance that opening a cell reveals another safe cell. That happens if all its neighbours are safe,
/// or if its interior neighbours are, so that its number constrains only the frontier.
double likelihoodOfProgress(const Knowledge& knowledge, const Census& census, Spot spot) {
    double allSafe = 1;
    double interiorSafe = 1;
    int onFrontier = 0;
    for (const int step : knowledge.steps()) {
        if (!knowledge.unknown(spot + step))
            continue;
        const bool interior = census.frontier().poolAt(spot + step) == Frontier::noPool;
        allSafe *= 1 - census.chance(spot + step);
        interiorSafe *= interior ? 1 - census.chance(spot + step) : 1;
        onFrontier += interior ? 0 : 1;
    }
    return std::max(allSafe, interiorSafe * std::min(onFrontier, 3) * 0.28);
}

} // namespace

std::vector<Candidate> candidatesOf(const Knowledge& knowledge, const Census& census,
                                    std::span<const Trap> traps, int mostInteriorCells) {
    std::vector<double> defused(knowledge.spotCount());
    for (const Trap& trap : traps)
        for (const Spot spot : trap.cells)
            defused[spot] += trap.likelihood / 2;

    std::vector<Candidate> frontier;
    std::vector<Candidate> interior;
    // Cells far from every number differ only in how many neighbours they have.
    std::array<bool, 9> remoteSeen{};
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (!knowledge.unknown(spot) || knowledge.unknownAround(spot) == 0)
            continue;
        const auto onFrontier = [&](int step) {
            return census.frontier().poolAt(spot + step) != Frontier::noPool;
        };
        if (!onFrontier(0) && defused[spot] == 0 && std::ranges::none_of(knowledge.steps(), onFrontier) &&
            std::exchange(remoteSeen[knowledge.unknownAround(spot)], true))
            continue;
        const double promise = (1 - census.chance(spot) + defused[spot]) *
                               (1 + 0.1 * likelihoodOfProgress(knowledge, census, spot));
        (onFrontier(0) ? frontier : interior).push_back({spot, promise});
    }

    std::ranges::stable_sort(interior, std::greater{}, &Candidate::promise);
    interior.resize(std::min<std::size_t>(interior.size(), mostInteriorCells));
    frontier.insert(frontier.end(), interior.begin(), interior.end());
    std::ranges::stable_sort(frontier, std::greater{}, &Candidate::promise);
    return frontier;
}

} // namespace parlor::mines
