#include "games/mines/coach/guessing/features.h"

#include <cmath>

namespace parlor::mines {
namespace {

constexpr double rounding = 1e-9;

bool isWhole(double number) {
    return number + rounding - static_cast<int>(number + rounding) < 2 * rounding;
}

/// Squashes a value into the range from 0 to 1. It gives 0.5 at `half`.
double levelled(double value, double half) {
    return value / (value + half);
}

} // namespace

/// Statistics of a cell's neighbours, treating their chances as independent.
struct FeatureExtractor::Surroundings {
    int uncertain = 0;
    int fresh = 0;
    double mines = 0;
    double allSafe = 1;
    double allMines = 1;
    double variance = 0;
};

struct FeatureExtractor::SafeCells {
    int telling = 0;
    int mute = 0;
    int sureToGoOn = 0;
    int fresh = 0;
    int fewestUncertain = 8;
    double noneClears = 1;
    double noneOpensUp = 1;
    double noneFills = 1;
    double noneSettles = 1;
    double variance = 0;
};

struct FeatureExtractor::Guesses {
    std::array<double, 3> risks{0.6, 0.6, 0.6};
    Surroundings ofSafest;
    /// The lowest risk of any cell, after a penalty for being unlikely to clear its neighbours.
    double promising = 0.6;
    double clearing = 0;
};

struct FeatureExtractor::Doubt {
    int frontierCells = 0;
    int newMines = 0;
    double spread = 0;
    double enclosed = 0;
    double halfEnclosed = 0;
    int halves = 0;
    int enclosedHalves = 0;
    double frontierMines = 0;
};

FeatureExtractor::FeatureExtractor(const Knowledge& knowledge, const Census& census,
                                   const Lookahead& lookahead)
    : knowledge_(knowledge), census_(census), lookahead_(lookahead), cutter_(knowledge),
      traps_(findTraps(knowledge, census, lookahead)), waiting_(knowledge.safeSpots()),
      interiorAround_(knowledge.spotCount()) {
    const auto [width, height] = knowledge.size();
    forEachCell(knowledge.size(), [&](Cell cell) {
        const Spot spot = knowledge.spotOf(cell);
        if (!knowledge.unknown(spot))
            return;
        const int rims =
            (cell.x == 0 || cell.x == width - 1 ? 1 : 0) + (cell.y == 0 || cell.y == height - 1 ? 1 : 0);
        rimCells_ += rims;
        if (rims == 2)
            corners_.add(spot);
        if (census.frontier().poolAt(spot) == Frontier::noPool)
            for (const int step : knowledge.steps())
                ++interiorAround_[spot + step];
    });
}

void FeatureExtractor::TrapRisk::add(const Trap& trap, double likelihood) {
    escapes *= 1 - likelihood / 2;
    worst = std::max(worst, likelihood);
    nearlySprung += trap.walls.size() <= 1 ? likelihood : 0;
}

void FeatureExtractor::focus() {
    affectedTraps_.clear();
    unaffectedPeril_ = {};
    const auto affected = [this](Spot spot) { return lookahead_.affects(spot); };
    for (const Trap& trap : traps_) {
        if (std::ranges::any_of(trap.cells, affected) || std::ranges::any_of(trap.walls, affected))
            affectedTraps_.emplace_back(&trap, demandOn(trap, knowledge_, lookahead_.opened()));
        else
            unaffectedPeril_.add(trap, trap.likelihood);
    }
}

FeatureExtractor::Surroundings FeatureExtractor::surroundingsOf(Spot spot) const {
    Surroundings around;
    for (const int step : knowledge_.steps()) {
        const double chance = lookahead_.chance(spot + step);
        if (isCertain(chance))
            continue;
        ++around.uncertain;
        around.fresh += lookahead_.groupAt(spot + step) == Lookahead::farInterior ? 1 : 0;
        around.mines += chance;
        around.allSafe *= 1 - chance;
        around.allMines *= chance;
        around.variance += chance * (1 - chance);
    }
    return around;
}

FeatureExtractor::SafeCells FeatureExtractor::safeCells() const {
    SafeCells safe;
    const std::vector<Lookahead::Group>& groups = lookahead_.groups();
    if (groups[Lookahead::farInterior].chance == 0)
        safe.telling = groups[Lookahead::farInterior].cells;
    const auto add = [&](Spot spot) {
        const Surroundings around = surroundingsOf(spot);
        // A whole expected value almost always means that the number is already determined.
        if (around.fresh == 0 && isWhole(around.mines)) {
            ++safe.mute;
            return;
        }
        ++safe.telling;
        safe.sureToGoOn += around.uncertain == 1 ? 1 : 0;
        safe.fresh += around.fresh;
        safe.fewestUncertain = std::min(safe.fewestUncertain, around.uncertain);
        safe.noneClears *= 1 - around.allSafe;
        safe.noneOpensUp *= 1 - (around.fresh > 0 ? around.allSafe : 0);
        safe.noneFills *= 1 - around.allMines;
        safe.noneSettles *= 1 - std::pow(1 - groups[Lookahead::farInterior].chance, around.fresh) *
                                    (around.uncertain > around.fresh ? 0.8 : 0);
        safe.variance += around.variance;
    };
    for (const Spot spot : waiting_)
        if (spot != lookahead_.opened())
            add(spot);
    for (int group = Lookahead::nearInterior; group < std::ssize(groups); ++group)
        if (groups[group].chance == 0 && groups[group].cells > 0)
            for (const Spot spot : lookahead_.spotsFor(group))
                if (lookahead_.groupAt(spot) == group)
                    add(spot);
    return safe;
}

FeatureExtractor::Guesses FeatureExtractor::guesses() const {
    Guesses found;
    const auto consider = [&](Spot spot, double risk) {
        const Surroundings around = surroundingsOf(spot);
        if (around.fresh == 0 && (isWhole(around.mines) || isWhole(around.mines + risk)))
            return false;
        if (risk < found.risks[0] || (risk == found.risks[0] && around.allSafe > found.ofSafest.allSafe))
            found.ofSafest = around;
        found.promising = std::min(found.promising, risk + 0.15 * (1 - around.allSafe));
        found.clearing = std::max(found.clearing, (1 - risk) * around.allSafe);
        for (double& kept : found.risks)
            if (risk < kept)
                std::swap(risk, kept);
        return true;
    };
    const std::vector<Lookahead::Group>& groups = lookahead_.groups();
    for (const Spot corner : corners_)
        if (lookahead_.groupAt(corner) == Lookahead::farInterior && !isCertain(lookahead_.chance(corner)))
            consider(corner, lookahead_.chance(corner));
    for (int group = Lookahead::nearInterior; group < std::ssize(groups); ++group) {
        const double risk = groups[group].chance;
        if (risk == 0 || risk >= found.risks[2] || groups[group].cells == 0)
            continue;
        for (const Spot spot : lookahead_.spotsFor(group))
            if (lookahead_.groupAt(spot) == group)
                consider(spot, risk);
    }
    return found;
}

FeatureExtractor::Doubt FeatureExtractor::doubt() const {
    Doubt doubt;
    const std::vector<Lookahead::Group>& groups = lookahead_.groups();
    for (int group = Lookahead::nearInterior; group < std::ssize(groups); ++group) {
        const auto [cells, chance] = groups[group];
        if (cells == 0 || isCertain(chance)) {
            doubt.newMines += chance > 0.5 ? cells : 0;
            continue;
        }
        const double spread = chance * (1 - chance);
        const bool half = std::abs(chance - 0.5) < rounding;
        doubt.frontierCells += cells;
        doubt.frontierMines += cells * chance;
        doubt.spread += cells * spread;
        doubt.halves += half ? cells : 0;
        for (const Spot spot : lookahead_.spotsFor(group)) {
            if (lookahead_.groupAt(spot) != group)
                continue;
            doubt.enclosed += interiorAround_[spot] == 0 ? spread : 0;
            doubt.halfEnclosed += knowledge_.unknownAround(spot) <= 3 ? spread : 0;
            doubt.enclosedHalves += half && interiorAround_[spot] == 0 ? 1 : 0;
        }
    }
    return doubt;
}

FeatureExtractor::NextPosition FeatureExtractor::describe(int shown) {
    const SafeCells safe = safeCells();
    const Guesses next = guesses();
    const Doubt left = doubt();
    const Spot opened = lookahead_.opened();
    const Surroundings own = surroundingsOf(opened);
    const auto [interior, density] = lookahead_.groups()[Lookahead::farInterior];
    const int uncertain = left.frontierCells + (isCertain(density) ? 0 : interior);
    const double bits = std::max(census_.log2Layouts() + std::log2(lookahead_.likelihood(shown)), 0.0);

    TrapRisk trapRisk = unaffectedPeril_;
    for (const auto& [trap, demand] : affectedTraps_)
        if (demand.mines <= shown && demand.safe <= knowledge_.unknownAround(opened) - shown)
            trapRisk.add(*trap, likelihoodOf(*trap, lookahead_));
    double freeCorners = 0;
    double uncertainCorners = 0;
    for (const Spot corner : corners_) {
        freeCorners += lookahead_.groupAt(corner) == Lookahead::farInterior ? 1 : 0;
        uncertainCorners += isCertain(lookahead_.chance(corner)) ? 0 : 1;
    }
    const auto rims = std::ranges::count_if(
        knowledge_.steps(), [&](int step) { return knowledge_.fact(opened + step) == Fact::Rim; });

    const auto when = [](bool holds) { return holds ? 1.0 : 0.0; };
    const double stuck = when(safe.telling == 0);
    const std::array<double, figureCount> figures{
        stuck,
        when(safe.telling == 1),
        when(safe.telling == 2),
        levelled(safe.telling, 4),
        levelled(safe.mute, 2),
        levelled(safe.sureToGoOn, 1),
        levelled(safe.fresh, 6),
        safe.fewestUncertain / 8.0,
        safe.noneClears,
        safe.noneOpensUp,
        safe.noneFills,
        safe.noneSettles,
        levelled(safe.variance, 2),

        next.risks[0] * 3,
        next.risks[1] * 3,
        next.risks[2] * 3,
        next.promising * 3,
        next.clearing,
        next.ofSafest.allSafe,
        next.ofSafest.uncertain / 8.0,
        next.ofSafest.fresh / 8.0,
        stuck * next.risks[0] * 3,
        stuck * next.risks[1] * 3,
        stuck * next.promising * 3,
        next.risks[0] * safe.noneClears * safe.noneSettles * 3,

        levelled(left.frontierCells, 20),
        levelled(left.newMines, 2),
        levelled(left.spread, 4),
        levelled(left.enclosed, 1),
        levelled(left.halfEnclosed, 1),
        levelled(left.halves, 4),
        levelled(left.enclosedHalves, 2),
        left.frontierMines / std::max(left.frontierCells, 1),

        interior > 0 ? std::min(density, 0.6) * 4 : 1,
        levelled(interior, 5),
        levelled(interior, 40),
        std::min(interior / 400.0, 1.2),
        levelled(uncertain, 20),
        levelled(bits, 6),
        levelled(bits, 30),
        std::min(bits / 300, 1.2),
        bits / std::max(uncertain, 1),
        levelled(interior * density, 3),
        freeCorners / 4,
        uncertainCorners / 4,
        levelled(rimCells_, 30),

        std::max(std::log(trapRisk.escapes), -2.0) * 2,
        trapRisk.worst,
        levelled(trapRisk.nearlySprung, 0.5),

        when(rims == 3),
        when(rims > 3),
        own.uncertain / 8.0,
        std::min(own.mines, 4.0) / 3,
        lookahead_.groups()[Lookahead::nearInterior].cells / 8.0,
        when(census_.frontier().poolAt(opened) == Frontier::noPool),
        lookahead_.likelihood(shown) / lookahead_.safety(),
    };

    NextPosition nextPosition{.telling = safe.telling, .solved = uncertain == 0};
    std::ranges::copy(figures, nextPosition.features.figures.begin());
    nextPosition.features.patches = cutter_.cut(lookahead_);
    return nextPosition;
}

} // namespace parlor::mines
