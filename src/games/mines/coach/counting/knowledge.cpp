#include "games/mines/coach/counting/knowledge.h"

#include <bit>

namespace parlor::mines {
namespace {

constexpr std::uint8_t awaitsSingles = 1;
constexpr std::uint8_t awaitsPairs = 2;

// A frame is a window of 8x8 cells as bits, with a number at its column 3 and row 3.
constexpr int frameSide = 8;
constexpr int frameCentre = 3;
constexpr std::array frameBits{18, 19, 20, 26, 28, 34, 35, 36};

} // namespace

Knowledge::Knowledge(Size size, int mines)
    : size_(size), steps_{-stride() - 1, -stride(), -stride() + 1, -1, 1,
                          stride() - 1,  stride(),  stride() + 1},
      places_(static_cast<std::size_t>(stride()) * (size.height + 2)), unknownCount_(size.area()),
      minesLeft_(mines) {
    const auto reach = [](int at, int side) { return 1 + (at > 0 ? 1 : 0) + (at < side - 1 ? 1 : 0); };
    forEachCell(size, [&](Cell cell) {
        places_[spotOf(cell)] = {
            Fact::Unknown, 0,
            static_cast<std::uint8_t>(reach(cell.x, size.width) * reach(cell.y, size.height) - 1)};
    });
}

Knowledge::Knowledge(const Position& position) : Knowledge(position.size(), position.mines) {
    forEachCell(size_, [&](Cell cell) {
        if (isNumber(position.sights[cell]))
            learnNumber(spotOf(cell), static_cast<int>(position.sights[cell]));
        else if (position.sights[cell] == Sight::Mine)
            learnMine(spotOf(cell));
    });
}

std::span<const Spot> Knowledge::clues() {
    std::erase_if(clues_, [this](Spot spot) { return unknownAround(spot) == 0; });
    return clues_;
}

std::vector<Spot> Knowledge::safeSpots() const {
    std::vector<Spot> spots;
    for (Spot spot = 0; spot < spotCount(); ++spot)
        if (fact(spot) == Fact::Safe)
            spots.push_back(spot);
    return spots;
}

void Knowledge::enqueue(Spot number) {
    Place& place = places_[number];
    if ((place.awaits & awaitsSingles) == 0)
        forSingles_.push_back(number);
    place.awaits |= awaitsSingles;
}

void Knowledge::setFact(Spot spot, Fact fact) {
    const int mines = fact == Fact::Mine ? 1 : 0;
    places_[spot].fact = fact;
    --unknownCount_;
    minesLeft_ -= mines;
    for (const int step : steps_) {
        Place& next = places_[spot + step];
        --next.unknownAround;
        next.need = static_cast<std::int8_t>(next.need - mines);
        if (next.fact == Fact::Number)
            enqueue(spot + step);
    }
}

void Knowledge::learnMine(Spot spot) {
    if (unknown(spot))
        setFact(spot, Fact::Mine);
}

void Knowledge::learnSafe(Spot spot) {
    if (!unknown(spot))
        return;
    setFact(spot, Fact::Safe);
    safe_.push_back(spot);
}

void Knowledge::learnNumber(Spot spot, int number) {
    if (fact(spot) == Fact::Number)
        return;
    if (unknown(spot))
        setFact(spot, Fact::Safe);
    Place& place = places_[spot];
    place.fact = Fact::Number;
    place.need = static_cast<std::int8_t>(place.need + number);
    clues_.push_back(spot);
    enqueue(spot);
}

std::optional<Spot> Knowledge::takeSafe() {
    if (safe_.empty())
        return std::nullopt;
    const Spot spot = safe_.back();
    safe_.pop_back();
    return spot;
}

void Knowledge::deduceFromSingles() {
    while (!forSingles_.empty() && !conflict_) {
        const Spot spot = forSingles_.back();
        forSingles_.pop_back();
        Place& place = places_[spot];
        place.awaits &= ~awaitsSingles;
        if (place.need < 0 || place.need > place.unknownAround) {
            conflict_ = spot;
        } else if (place.unknownAround == 0) {
            continue;
        } else if (place.need == 0) {
            for (const int step : steps_)
                learnSafe(spot + step);
        } else if (need(spot) == unknownAround(spot)) {
            for (const int step : steps_)
                learnMine(spot + step);
        } else if ((place.awaits & awaitsPairs) == 0) {
            place.awaits |= awaitsPairs;
            forPairs_.push_back(spot);
        }
    }
}

std::uint64_t Knowledge::unknownFrame(Spot number) const {
    std::uint64_t frame = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index)
        frame |= static_cast<std::uint64_t>(unknown(number + steps_[index])) << frameBits[index];
    return frame;
}

void Knowledge::learnFrame(Spot centre, std::uint64_t frame, Fact fact) {
    for (; frame != 0; frame &= frame - 1) {
        const int bit = std::countr_zero(frame);
        const Spot spot = centre + (bit / frameSide - frameCentre) * stride() + bit % frameSide - frameCentre;
        if (fact == Fact::Mine)
            learnMine(spot);
        else
            learnSafe(spot);
    }
}

/// If one number's need exceeds the other's by the count of its unshared cells, those are all mines, and the
/// other's unshared cells are safe.
bool Knowledge::comparePair(Spot centre, std::uint64_t centreFrame, int across, int down) {
    const Spot other = centre + down * stride() + across;
    const std::uint64_t otherFrame = std::rotl(unknownFrame(other), down * frameSide + across);
    if ((centreFrame & otherFrame) == 0 || centreFrame == otherFrame)
        return false;
    const int shared = std::popcount(centreFrame & otherFrame);
    const int surplus = need(centre) - need(other);
    const bool centreIsFull = surplus == unknownAround(centre) - shared;
    if (!centreIsFull && -surplus != unknownAround(other) - shared)
        return false;
    learnFrame(centre, centreFrame & ~otherFrame, centreIsFull ? Fact::Mine : Fact::Safe);
    learnFrame(centre, otherFrame & ~centreFrame, centreIsFull ? Fact::Safe : Fact::Mine);
    return true;
}

bool Knowledge::deduceFromPair() {
    for (; !forPairs_.empty() && !conflict_; forPairs_.pop_back()) {
        const Spot spot = forPairs_.back();
        if (unknownAround(spot) > 0) {
            const Cell cell = cellOf(spot);
            const Cell first = size_.clamp({cell.x - 2, cell.y - 2});
            const Cell last = size_.clamp({cell.x + 2, cell.y + 2});
            const std::uint64_t frame = unknownFrame(spot);
            for (int y = first.y; y <= last.y; ++y)
                for (int x = first.x; x <= last.x; ++x)
                    if (const Place& other = places_[spotOf({x, y})];
                        other.fact == Fact::Number && other.unknownAround > 0 &&
                        comparePair(spot, frame, x - cell.x, y - cell.y))
                        return true;
        }
        places_[spot].awaits &= ~awaitsPairs;
    }
    return false;
}

void Knowledge::deduce() {
    do
        deduceFromSingles();
    while (deduceFromPair());
}

} // namespace parlor::mines
