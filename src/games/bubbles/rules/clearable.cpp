#include "games/bubbles/rules/clearable.h"

#include <bitset>
#include <optional>

namespace parlor::bubbles {
namespace {

/// Plays random moves on a random board. When no move is left, it gives one bubble a neighbour's colour, in
/// the original deal too, and goes on.
class Attempt {
public:
    Attempt(Size size, int colours, Random& random)
        : random_(random), dealt_(randomBoard(size, colours, random)), board_(dealt_), origins_(size),
          barred_(size) {
        forEachCell(size, [&](Cell cell) { origins_[cell] = cell; });
    }

    std::optional<Clearable> run() {
        while (bubblesOn(board_) > 0) {
            if (const std::vector<std::vector<Cell>> areas = areasOn(board_); !areas.empty())
                pop(anyOf(areas));
            else if (!recolour())
                return std::nullopt;
        }
        return Clearable{dealt_, moves_};
    }

private:
    struct Change {
        Cell cell;
        Colour colour;
    };

    template <class Item>
    const Item& anyOf(const std::vector<Item>& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    void pop(const std::vector<Cell>& area) {
        moves_.push_back(area.front());
        for (const Cell cell : area)
            for (const Cell side : sidesOf(cell))
                if (board_.valueOr(side, noBubble) != noBubble)
                    barred_[origins_[side]].set(board_[cell]);
        for (const Shift& shift : removeArea(board_, area))
            origins_[shift.to] = origins_[shift.from];
    }

    /// How many more pairs of equal neighbours the deal would have.
    int pairsAddedBy(const Change& change) const {
        const Cell origin = origins_[change.cell];
        int pairs = 0;
        for (const Cell side : sidesOf(origin)) {
            const Colour colour = dealt_.valueOr(side, noBubble);
            pairs += (colour == change.colour ? 1 : 0) - (colour == dealt_[origin] ? 1 : 0);
        }
        return pairs;
    }

    /// Recolours one bubble to allow a move, keeping the deal about as clumped as it was.
    bool recolour() {
        std::vector<Change> changes;
        int leastExcess = INT32_MAX;
        forEachCell(board_.size(), [&](Cell cell) {
            for (const Cell side : sidesOf(cell)) {
                const Change change{cell, board_.valueOr(side, noBubble)};
                if (board_[cell] == noBubble || change.colour == noBubble ||
                    barred_[origins_[cell]].test(change.colour))
                    continue;
                const int excess = std::abs(pairsAdded_ + pairsAddedBy(change));
                if (excess < leastExcess)
                    changes.clear();
                leastExcess = std::min(leastExcess, excess);
                if (excess == leastExcess)
                    changes.push_back(change);
            }
        });
        if (changes.empty())
            return false;
        const Change change = anyOf(changes);
        pairsAdded_ += pairsAddedBy(change);
        board_[change.cell] = dealt_[origins_[change.cell]] = change.colour;
        return true;
    }

    Random& random_;
    Board dealt_;
    Board board_;
    Grid<Cell> origins_;
    /// For each bubble, by its original cell: the colours that popped beside it, which it must not be given.
    Grid<std::bitset<16>> barred_;
    std::vector<Cell> moves_;
    int pairsAdded_ = 0;
};

} // namespace

Clearable clearableBoard(Size size, int colours, Seed seed) {
    for (Random random(seed);;)
        if (std::optional<Clearable> dealt = Attempt(size, colours, random).run())
            return *dealt;
}

} // namespace parlor::bubbles
