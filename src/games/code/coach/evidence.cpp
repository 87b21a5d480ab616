#include "games/code/coach/evidence.h"

#include <algorithm>
#include <bit>

namespace parlor::code {
namespace {

/// Six of a symbol count as five, so that the bits fit a word. InPlace says all about such a code.
constexpr int countBits = 6;

constexpr std::uint64_t placeBit(int place, int symbol) {
    return std::uint64_t{1} << (place * mostSymbols + symbol);
}

template <class Holds>
RowSet fewestRows(RowSet all, Holds holds) {
    RowSet best = all;
    for (RowSet rows = all; rows-- > 0;)
        if (std::popcount(rows) < std::popcount(best) && holds(rows))
            best = rows;
    return best;
}

} // namespace

Evidence::Evidence(const Space& space, std::span<const Row> rows)
    : length_(space.length()), symbols_(space.symbols()), repeats_(space.repeats()),
      all_((1U << rows.size()) - 1), allowed_(all_ + 1) {
    const CodeList& codes = space.all();
    std::vector<RowSet> met(codes.codes.size());
    std::vector<std::uint8_t> slots;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        space.score(codes.planes, packed(rows[row].guess), slots);
        const int wanted = slotOf(rows[row].answer);
        for (std::size_t index = 0; index < met.size(); ++index)
            met[index] |= (slots[index] == wanted ? 1U : 0U) << row;
    }
    for (std::size_t index = 0; index < met.size(); ++index) {
        const Block& block = codes.planes.blocks[index / lanes];
        Signature& signature = allowed_[met[index]];
        for (int place = 0; place < length_; ++place)
            signature.places |= placeBit(place, block.symbolAt[place][index % lanes]);
        for (int symbol = 0; symbol < symbols_; ++symbol)
            signature.counts |= std::uint64_t{1}
                                << (symbol * countBits +
                                    std::min<int>(block.countOf[symbol][index % lanes], countBits - 1));
    }
    // A code that fits a set of rows also fits each subset of it.
    for (RowSet row = 1; row <= all_; row *= 2) {
        for (RowSet set = row; set <= all_; set = (set + 1) | row) {
            allowed_[set ^ row].places |= allowed_[set].places;
            allowed_[set ^ row].counts |= allowed_[set].counts;
        }
    }
}

bool Evidence::allows(int place, Symbol symbol) const {
    return (allowed_[all_].places & placeBit(place, symbol)) != 0;
}

std::optional<Conflict> Evidence::conflict() const {
    const auto clash = [this](RowSet rows) { return allowed_[rows].places == 0; };
    if (!clash(all_))
        return std::nullopt;
    Conflict conflict{fewestRows(all_, clash)};
    for (RowSet row = 1; row <= all_; row *= 2)
        conflict.suspects |= clash(all_ ^ row) ? 0 : row;
    return conflict;
}

bool Evidence::shows(RowSet rows, const Fact& fact) const {
    const Symbol symbol = fact.symbols[0];
    const unsigned counts = allowed_[rows].counts >> symbol * countBits & ((1U << countBits) - 1);
    const auto inPlace = [&] {
        return allowed_[rows].places >> fact.number * mostSymbols & ((1U << mostSymbols) - 1);
    };
    switch (fact.kind) {
    case Fact::Kind::InPlace: return inPlace() == 1U << symbol;
    case Fact::Kind::NotInPlace: return (inPlace() >> symbol & 1) == 0;
    case Fact::Kind::Absent: return counts == 1;
    case Fact::Kind::Exactly: return counts == 1U << fact.number;
    case Fact::Kind::AtLeast: return std::countr_zero(counts) >= fact.number;
    }
    return false;
}

std::vector<Fact> Evidence::factsFrom(RowSet rows) const {
    std::vector<Fact> facts;
    for (int index = 0; index < symbols_; ++index) {
        const Code symbol{static_cast<Symbol>(index)};
        facts.push_back({Fact::Kind::Absent, symbol});
        for (int place = 0; place < length_; ++place)
            for (const Fact::Kind kind : {Fact::Kind::InPlace, Fact::Kind::NotInPlace})
                facts.push_back({kind, symbol, place});
        for (int count = repeats_ ? countBits - 2 : 1; count > 0; --count) {
            facts.push_back({Fact::Kind::AtLeast, symbol, count});
            if (repeats_)
                facts.push_back({Fact::Kind::Exactly, symbol, count});
        }
    }
    std::erase_if(facts, [&](const Fact& fact) { return !shows(rows, fact) || shows(0, fact); });
    return facts;
}

std::optional<Fact> Evidence::bestFact(bool fresh) const {
    std::vector<Fact> facts = factsFrom(all_);
    if (facts.empty())
        return std::nullopt;
    for (Fact& fact : facts)
        fact.rows = fewestRows(all_, [&](RowSet rows) { return shows(rows, fact); });
    Fact best = std::ranges::max(facts, {}, [&](const Fact& fact) {
        constexpr std::array worth{10, 9, 7, 6, 2};
        constexpr int worthOfNews = 9;
        return worth.at(static_cast<std::size_t>(fact.kind)) - 2 * std::popcount(fact.rows) +
               (fresh && !shows(all_ / 2, fact) ? worthOfNews : 0);
    });
    for (const Fact& fact : facts)
        if (best.kind == Fact::Kind::Absent && fact.kind == best.kind && fact.rows == best.rows &&
            fact.symbols[0] > best.symbols.back())
            best.symbols.push_back(fact.symbols[0]);
    return best;
}

} // namespace parlor::code
