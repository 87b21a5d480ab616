#pragma once

#include "games/mines/rules/position.h"

#include <span>
#include <utility>

namespace parlor::mines {

/// A cell's index on a board with a rim around it, so that each cell has eight neighbours.
using Spot = int;

enum class Fact : std::uint8_t {
    Unknown,
    Mine,
    Safe, ///< Known to be safe, but its number is not known.
    Number,
    Rim,
};

/// What is certain about a board, kept up to date as numbers arrive. It draws the conclusions that one or two
/// numbers allow.
class Knowledge {
public:
    Knowledge(Size size, int mines);
    explicit Knowledge(const Position& position);

    Size size() const { return size_; }
    int spotCount() const { return static_cast<int>(places_.size()); }
    int stride() const { return size_.width + 2; }
    Spot spotOf(Cell cell) const { return (cell.y + 1) * stride() + cell.x + 1; }
    Cell cellOf(Spot spot) const { return {spot % stride() - 1, spot / stride() - 1}; }
    /// The offsets from a spot to its neighbours, row by row.
    const std::array<int, 8>& steps() const { return steps_; }

    Fact fact(Spot spot) const { return places_[spot].fact; }
    bool unknown(Spot spot) const { return fact(spot) == Fact::Unknown; }
    /// How many of a number's mines are not yet found.
    int need(Spot spot) const { return places_[spot].need; }
    int unknownAround(Spot spot) const { return places_[spot].unknownAround; }
    int unknownCount() const { return unknownCount_; }
    int minesLeft() const { return minesLeft_; }
    /// A number that cannot be met, once one is found.
    std::optional<Spot> conflict() const { return conflict_; }
    /// The numbers that touch an unknown cell.
    std::span<const Spot> clues();
    /// The cells that are safe and not yet opened, row by row.
    std::vector<Spot> safeSpots() const;

    void learnMine(Spot spot);
    void learnSafe(Spot spot);
    void learnNumber(Spot spot, int number);

    /// Draws every conclusion from single numbers.
    void deduceFromSingles();
    /// Stops at the first pair of numbers that tells something new. False if none does.
    bool deduceFromPair();
    void deduce();
    /// Pops a cell that was found to be safe. Each is returned once, and may have been opened since.
    std::optional<Spot> takeSafe();

private:
    struct Place {
        Fact fact = Fact::Rim;
        std::int8_t need = 0;
        std::uint8_t unknownAround = 0;
        std::uint8_t awaits = 0; ///< Flags for the queues that it is in: `forSingles_` and `forPairs_`.
    };

    void setFact(Spot spot, Fact fact);
    void enqueue(Spot number);
    std::uint64_t unknownFrame(Spot number) const;
    bool comparePair(Spot centre, std::uint64_t centreFrame, int across, int down);
    void learnFrame(Spot centre, std::uint64_t frame, Fact fact);

    Size size_;
    std::array<int, 8> steps_;
    std::vector<Place> places_;
    std::vector<Spot> clues_;
    std::vector<Spot> forSingles_;
    std::vector<Spot> forPairs_;
    std::vector<Spot> safe_;
    int unknownCount_;
    int minesLeft_;
    std::optional<Spot> conflict_;
};

} // namespace parlor::mines
