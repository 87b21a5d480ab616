#include "games/mines/coach/guessing/endgame.h"

#include "games/mines/coach/guessing/forced.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace parlor::mines {
namespace {

using Mines = std::uint64_t;

Mines lowBits(int count) {
    return count >= 64 ? ~Mines{0} : (Mines{1} << count) - 1;
}

/// Calls `visit` with each way to put `mines` into the bits from `first` to below `end`, added to `rest`.
template <class Visit>
void forEachPlacing(int mines, int first, int end, Mines rest, const Visit& visit) {
    if (mines == 0)
        visit(rest);
    for (int bit = first; mines > 0 && bit + mines <= end; ++bit)
        forEachPlacing(mines - 1, bit + 1, end, rest | Mines{1} << bit, visit);
}

} // namespace

/// Lists a region's fillings as bit masks, and appends its cells to `spots_`.
std::vector<Mines> Endgame::fillingsOf(const Census& census, int region, int fewestMines, int mostMines) {
    const Sweep& sweep = census.sweeps()[region];
    std::vector<std::uint8_t> wanted(sweep.reaching.size());
    for (const Sweep::End& end : sweep.ends)
        wanted[end.node] = end.mines >= fewestMines && end.mines <= mostMines ? 1 : 0;
    for (const Sweep::Edge& edge : std::views::reverse(sweep.edges))
        wanted[edge.from] |= wanted[edge.to];

    std::vector<std::pair<std::uint32_t, Mines>> paths{{0, 0}};
    std::vector<std::pair<std::uint32_t, Mines>> longer;
    for (const Sweep::Layer& layer : sweep.layers) {
        const auto first = static_cast<int>(spots_.size());
        std::ranges::copy(census.frontier().pools()[layer.pool].spots, std::back_inserter(spots_));
        longer.clear();
        for (const auto& [node, mines] : paths)
            for (const Sweep::Edge& edge :
                 std::ranges::equal_range(sweep.edgesOf(layer), node, {}, &Sweep::Edge::from))
                if (wanted[edge.to] != 0)
                    forEachPlacing(edge.mines, first, first + layer.cells, mines,
                                   [&](Mines more) { longer.emplace_back(edge.to, more); });
        std::swap(paths, longer);
    }
    std::vector<Mines> fillings;
    fillings.reserve(paths.size());
    for (const auto& [node, mines] : paths)
        fillings.push_back(mines);
    return fillings;
}

bool Endgame::listRegion(const Knowledge& knowledge, const Census& census, int region, int mostLayouts) {
    const Sweep& sweep = census.sweeps()[region];
    int cells = 0;
    for (const Sweep::Layer& layer : sweep.layers)
        cells += layer.cells;
    if (cells > mostCells || sweep.ways.front() > mostLayouts)
        return false;
    spots_.clear();
    prepare(knowledge, fillingsOf(census, region, sweep.fewest, sweep.fewest));
    return true;
}

bool Endgame::listBoard(const Knowledge& knowledge, const Census& census, int mostLayouts) {
    if (knowledge.unknownCount() > mostCells || census.log2Layouts() > std::log2(mostLayouts))
        return false;
    // The fewest and the most mines that the regions not yet listed and the interior can hold.
    int fewestLater = 0;
    int mostLater = census.frontier().interior();
    const auto mostIn = [](const Sweep& sweep) {
        return sweep.fewest + static_cast<int>(sweep.ways.size()) - 1;
    };
    for (const Sweep& sweep : census.sweeps()) {
        fewestLater += sweep.fewest;
        mostLater += mostIn(sweep);
    }
    const int mines = knowledge.minesLeft();
    const int spare = mines - fewestLater;
    const int room = mostLater - mines;

    spots_.clear();
    std::vector<Mines> layouts{0};
    for (int region = 0; region < census.frontier().regionCount(); ++region) {
        const Sweep& sweep = census.sweeps()[region];
        fewestLater -= sweep.fewest;
        mostLater -= mostIn(sweep);
        std::vector<Mines> longer;
        for (const Mines filling : fillingsOf(census, region, mostIn(sweep) - room, sweep.fewest + spare))
            for (const Mines layout : layouts)
                if (const int rest = mines - std::popcount(layout | filling);
                    rest >= fewestLater && rest <= mostLater)
                    longer.push_back(layout | filling);
        layouts = std::move(longer);
    }
    const auto first = static_cast<int>(spots_.size());
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot)
        if (knowledge.unknown(spot) && census.frontier().poolAt(spot) == Frontier::noPool)
            spots_.push_back(spot);
    std::vector<Mines> whole;
    for (const Mines layout : layouts)
        forEachPlacing(mines - std::popcount(layout), first, static_cast<int>(spots_.size()), layout,
                       [&](Mines each) { whole.push_back(each); });
    prepare(knowledge, whole);
    return true;
}

void Endgame::prepare(const Knowledge& knowledge, const std::vector<Mines>& layouts) {
    std::vector<SmallVector<int>> neighbours(spots_.size());
    for (std::size_t cell = 0; cell < spots_.size(); ++cell)
        for (const int step : knowledge.steps())
            if (knowledge.unknown(spots_[cell] + step))
                neighbours[cell].add(
                    static_cast<int>(std::ranges::find(spots_, spots_[cell] + step) - spots_.begin()));

    Random random(0);
    layouts_.clear();
    numbers_.assign(layouts.size() * spots_.size(), 0);
    for (const Mines mines : layouts) {
        const auto firstNumber = static_cast<std::uint32_t>(layouts_.size() * spots_.size());
        layouts_.push_back({mines, static_cast<std::uint32_t>(random.next()), firstNumber});
        for (Mines rest = mines; rest != 0; rest &= rest - 1)
            for (const int neighbour : neighbours[std::countr_zero(rest)])
                ++numbers_[firstNumber + neighbour];
    }
    // Each level of the search pushes at most all the layouts.
    stack_.resize(std::max(stack_.size(), layouts.size() * (spots_.size() + 1)));
    known_.clear();
    findTwins(knowledge);
}

void Endgame::findTwins(const Knowledge& knowledge) {
    const auto bitOf = [&](Spot spot) {
        return knowledge.unknown(spot) ? Mines{1} << (std::ranges::find(spots_, spot) - spots_.begin()) : 0;
    };
    twins_.clear();
    for (const Spot spot : spots_) {
        for (const auto& [along, across] : {std::pair{1, knowledge.stride()}, {knowledge.stride(), 1}}) {
            if (!knowledge.unknown(spot + along))
                continue;
            const std::array walls = wallsOf(spot, along, across);
            if (std::ranges::any_of(walls, [&](Spot wall) {
                    return knowledge.fact(wall) == Fact::Number || knowledge.fact(wall) == Fact::Safe;
                }))
                continue;
            twins_.push_back({bitOf(spot) | bitOf(spot + along)});
            for (const Spot wall : walls)
                twins_.back().walls |= bitOf(wall);
        }
    }
}

/// The cells worth guessing. Only one of two twins is tried, and no other cell if they are never both mines.
Mines Endgame::worthTrying(Layouts layouts, Mines uncertain, Mines mines) const {
    Mines options = uncertain;
    for (const auto [cells, walls] : twins_) {
        if ((cells & ~uncertain) != 0 || (walls & ~mines) != 0)
            continue;
        const Mines second = cells & (cells - 1);
        if (std::ranges::none_of(
                layouts, [both = cells](const Layout& layout) { return (layout.mines & both) == both; }))
            return second;
        options &= ~second;
    }
    return options;
}

bool Endgame::tells(Layouts layouts, int cell) const {
    int seen = -1;
    for (const Layout& layout : layouts) {
        if ((layout.mines >> cell & 1U) != 0)
            continue;
        if (seen >= 0 && numberIn(layout, cell) != seen)
            return true;
        seen = numberIn(layout, cell);
    }
    return false;
}

// `winsAfter`, `winsByGuessing` and `wins` return how many layouts perfect play wins, if that is more than
// `toBeat`. Otherwise they return an upper bound that is at most `toBeat`.

int Endgame::winsAfter(Layouts layouts, int cell, int toBeat, Mines unopened) {
    std::array<int, 9> sizes{};
    for (const Layout& layout : layouts)
        sizes[numberIn(layout, cell)] += static_cast<int>(~layout.mines >> cell & 1U);
    std::array<Layout*, 9> ends{};
    const std::size_t usedBefore = stackUsed_;
    for (std::size_t number = 0; number < sizes.size(); ++number) {
        ends[number] = stack_.data() + stackUsed_;
        stackUsed_ += sizes[number];
    }
    for (const Layout& layout : layouts)
        if ((layout.mines >> cell & 1U) == 0)
            *ends[numberIn(layout, cell)]++ = layout;
    workLeft_ -= std::ssize(layouts);

    int most = static_cast<int>(stackUsed_ - usedBefore);
    // Small parts are quickly solved, and then narrow the search of the large ones.
    const auto smallest = [&] {
        return std::ranges::min_element(sizes, {}, [](int size) { return size > 1 ? size : INT32_MAX; });
    };
    for (int* size = smallest(); *size > 1 && most > toBeat; size = smallest()) {
        const Layout* end = ends[size - sizes.data()];
        const Layouts part(end - *size, end);
        most -= std::exchange(*size, 0);
        most += wins(part, toBeat - most, unopened & ~(Mines{1} << cell));
    }
    stackUsed_ = usedBefore;
    return most;
}

int Endgame::winsByGuessing(Layouts layouts, int toBeat, Mines uncertain, Mines options, int& bestCell) {
    std::array<int, mostCells> minesIn{};
    for (const Layout& layout : layouts)
        for (Mines rest = layout.mines & options; rest != 0; rest &= rest - 1)
            ++minesIn[std::countr_zero(rest)];
    std::array<int, mostCells> order{};
    auto* end = order.begin();
    for (Mines rest = options; rest != 0; rest &= rest - 1)
        *end++ = minesIn[std::countr_zero(rest)] * mostCells + std::countr_zero(rest);
    std::sort(order.begin(), end);
    workLeft_ -= 4 * std::ssize(layouts);

    // With no cell that tells anything, one layout is won whatever is done.
    int best = 1;
    bestCell = order.front() % mostCells;
    for (const int entry : std::span(order.begin(), end)) {
        const int cell = entry % mostCells;
        const int safeIn = static_cast<int>(layouts.size()) - minesIn[cell];
        if (safeIn <= std::max(best, toBeat) || workLeft_ < 0)
            return std::max(best, safeIn);
        if (!std::has_single_bit(options) && !tells(layouts, cell))
            continue;
        if (const int found = winsAfter(layouts, cell, std::max(best, toBeat), uncertain); found > best) {
            best = found;
            bestCell = cell;
        }
    }
    return best;
}

int Endgame::wins(Layouts layouts, int toBeat, Mines unopened) {
    Mines some = 0;
    Mines all = ~Mines{0};
    std::uint64_t hash = 0;
    for (const Layout& layout : layouts) {
        some |= layout.mines;
        all &= layout.mines;
        hash += layout.hash * (layout.mines * 0x9E3779B97F4A7C15U | 1U);
    }
    for (Mines safe = unopened & ~some; safe != 0; safe &= safe - 1)
        if (tells(layouts, std::countr_zero(safe)))
            return winsAfter(layouts, std::countr_zero(safe), toBeat, (unopened & some) | safe);
    if (layouts.size() == 2)
        return 1;

    if (const auto found = known_.find(hash);
        found != known_.end() && (found->second.exact || found->second.wins <= toBeat))
        return found->second.wins;
    int cell = 0;
    const int won =
        winsByGuessing(layouts, toBeat, some & ~all, worthTrying(layouts, some & ~all, all), cell);
    if (workLeft_ >= 0)
        known_[hash] = {won, won > toBeat};
    return won;
}

std::optional<Endgame::Choice> Endgame::best(std::int64_t work) {
    workLeft_ = work;
    int cell = 0;
    const Mines all = lowBits(static_cast<int>(spots_.size()));
    const int won = winsByGuessing(layouts_, 0, all, worthTrying(layouts_, all, 0), cell);
    return workLeft_ < 0 ? std::nullopt : std::optional(Choice{spots_[cell], won});
}

std::optional<int> Endgame::winsAfter(Spot spot, std::int64_t work) {
    workLeft_ = work;
    const auto cell = static_cast<int>(std::ranges::find(spots_, spot) - spots_.begin());
    const int won = winsAfter(layouts_, cell, 0, lowBits(static_cast<int>(spots_.size())));
    return workLeft_ < 0 ? std::nullopt : std::optional(won);
}

} // namespace parlor::mines
