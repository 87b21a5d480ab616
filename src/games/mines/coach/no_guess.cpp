#include "games/mines/coach/no_guess.h"

#include "games/mines/coach/grading.h"

namespace parlor::mines {
namespace {

/// The work limit of each count. A board that needs more would be too hard for a player too.
constexpr std::int64_t fairEdges = 100'000;
/// The work, in cells dealt, spent on fresh deals before `repair` takes over. Only fresh deals are unbiased.
constexpr int cellsForDealing = 1'000'000;
constexpr int largestDealtAgain = 5000;

class Search {
public:
    Search(const Deal& wanted, const Budget& budget)
        : deal_(wanted), size_(wanted.board.size), budget_(budget), random_(wanted.seed), allowed_(size_) {
        deal_.noGuess = true;
        deal_.mines.clear();
    }

    std::optional<Deal> dealAgain() {
        // Single numbers win too few dense boards for the usual count of tries to be worth its time.
        const int cells = deal_.logic == Method::Single ? cellsForDealing / 8 : cellsForDealing;
        const int tries = size_.area() > largestDealtAgain ? 1 : cells / (size_.area() + 100);
        for (int tried = 0; tried < tries && !budget_.spent(); ++tried) {
            deal_.seed = tried == 0 ? deal_.seed : random_.nextSeed();
            if (const Attempt made = attempt(layMines(deal_)); made.cellsLeft == 0 && hasGrade(made))
                return deal_;
        }
        return std::nullopt;
    }

    /// A repaired board may turn out easier than is wanted, and then the search starts over.
    std::optional<Deal> run() {
        for (; !budget_.spent(); deal_.seed = random_.nextSeed())
            if (std::optional<Deal> found = dealAgain(); found || (found = repair()))
                return found;
        return std::nullopt;
    }

    /// Moves mines near where logic gets stuck, and keeps each change that leaves no more cells unsolved.
    /// Mines move only a short way while that works, so the density stays even.
    std::optional<Deal> repair() {
        // Logic needs an opening to start from, so keep the first cell's neighbours clear too.
        Deal opening = deal_;
        opening.firstClick = FirstClick::Opening;
        for (const Cell cell : placesForMines(opening))
            allowed_[cell] = 1;
        Layout layout = layMines(opening);
        Attempt best = attempt(layout);
        int changes = 1;
        for (int failures = 0; best.cellsLeft > 0;) {
            if (budget_.spent())
                return std::nullopt;
            Layout changed = layout;
            for (int change = 0; change < changes; ++change)
                swapNear(best.stuck[random_.below(static_cast<int>(best.stuck.size()))], failures, changed);
            changed = layoutOf(size_, minesOf(changed));
            Attempt next = attempt(changed);
            const bool better = next.cellsLeft < best.cellsLeft;
            failures = better ? 0 : failures + 1;
            changes = better ? std::min(changes * 2, 1 + static_cast<int>(next.stuck.size()) / 6)
                             : std::max(changes * 2 / 3, 1);
            if (next.cellsLeft <= best.cellsLeft) {
                layout = std::move(changed);
                best = std::move(next);
            }
        }
        if (!hasGrade(best))
            return std::nullopt;
        deal_.mines = minesOf(layout);
        deal_.seed = 0;
        return deal_;
    }

private:
    struct Attempt {
        int cellsLeft = 0;
        /// The unknown cells at the edge of what was settled.
        std::vector<Cell> stuck;
        Method needed = Method::Single;
    };

    bool hasGrade(const Attempt& won) const { return won.needed == deal_.logic.value_or(won.needed); }

    Attempt attempt(Layout layout) {
        Table table(std::move(layout));
        Knowledge knowledge(size_, deal_.board.mines);
        Method needed = Method::Single;
        if (deal_.logic)
            needed = solveByEasiest(table, knowledge, census_, *deal_.first, *deal_.logic, fairEdges);
        else
            openAndDeduce(table, knowledge, census_, *deal_.first, fairEdges);
        if (table.cleared())
            return {.needed = needed};
        Attempt result{knowledge.unknownCount()};
        forEachCell(size_, [&](Cell cell) {
            const Spot spot = knowledge.spotOf(cell);
            if (knowledge.unknown(spot) && knowledge.unknownAround(spot) < 8 &&
                std::ranges::any_of(knowledge.steps(), [&](int step) {
                    return !knowledge.unknown(spot + step) && knowledge.fact(spot + step) != Fact::Rim;
                }))
                result.stuck.push_back(cell);
        });
        return result;
    }

    /// Swaps a mine and a safe cell. Each failure in a row makes it likelier that one of them is far off.
    void swapNear(Cell centre, int failures, Layout& layout) {
        const auto pick = [&](int reach) {
            const int x = centre.x - reach + random_.below(2 * reach + 1);
            return Cell{x, centre.y - reach + random_.below(2 * reach + 1)};
        };
        const int reach = 2 + random_.below(1 + std::min(failures / 16, std::max(size_.width, size_.height)));
        for (int tries = 0; tries < 64; ++tries) {
            const Cell one = pick(random_.below(2 + std::min(failures / 64, 2)));
            const Cell other = pick(reach);
            if (allowed_.valueOr(one, 0) != 0 && allowed_.valueOr(other, 0) != 0 &&
                (layout[one] == mine) != (layout[other] == mine)) {
                std::swap(layout[one], layout[other]);
                return;
            }
        }
    }

    Deal deal_;
    Size size_;
    const Budget& budget_;
    Random random_;
    Grid<std::uint8_t> allowed_;
    Census census_;
};

bool hasFewLayouts(int places, int mines) {
    // Trying this many takes a few hundredths of a second.
    constexpr double mostLayouts = 20'000;
    double layouts = 1;
    for (int laid = 0; laid < std::min(mines, places - mines) && layouts <= mostLayouts; ++laid)
        layouts = layouts * (places - laid) / (laid + 1);
    return layouts * std::max(places / 25.0, 1.0) <= mostLayouts;
}

} // namespace

bool noGuessIsImpossible(const Deal& wanted) {
    const auto [size, mines] = wanted.board;
    int neighbours = 0;
    forEachNeighbour(size, *wanted.first, [&](Cell) { ++neighbours; });
    // The first cell must then show a number, which proves a cell safe only if it accounts for every mine.
    if (mines > size.area() - 1 - neighbours && mines > neighbours)
        return mines < size.area() - 1 || wanted.logic > Method::Single;
    const std::vector<Cell> places = placesForMines(wanted);
    if (!hasFewLayouts(static_cast<int>(places.size()), mines))
        return false;
    Census census;
    std::vector<char> mined(places.size());
    std::fill_n(mined.begin(), mines, 1);
    do {
        std::vector<Cell> cells;
        for (std::size_t place = 0; place < places.size(); ++place)
            if (mined[place] != 0)
                cells.push_back(places[place]);
        Table table(layoutOf(size, cells));
        Knowledge knowledge(size, mines);
        const Method needed =
            solveByEasiest(table, knowledge, census, *wanted.first, Method::Count, fairEdges);
        if (table.cleared() && needed == wanted.logic.value_or(needed))
            return false;
    } while (std::ranges::prev_permutation(mined).found);
    return true;
}

std::optional<Deal> findNoGuessDeal(const Deal& wanted, const Budget& budget) {
    if (noGuessIsImpossible(wanted))
        return std::nullopt;
    return Search(wanted, budget).run();
}

} // namespace parlor::mines
