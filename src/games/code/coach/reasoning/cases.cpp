#include "games/code/coach/reasoning/cases.h"

#include <algorithm>
#include <bit>

namespace parlor::code {
namespace {

/// How much is left open. Whether a symbol occurs at all weighs as much as a few places.
int opennessOf(const Knowledge& known) {
    int open = 0;
    for (int symbol = 0; symbol < known.symbols; ++symbol)
        open += known.room(symbol) + (known.least[symbol] == 0 && known.most[symbol] > 0 ? 3 : 0);
    return open;
}

} // namespace

void Cases::Signature::add(const Signature& other) {
    places |= other.places;
    for (int symbol = 0; symbol < mostSymbols; ++symbol)
        counts[symbol] |= other.counts[symbol];
}

Cases::Cases(const Space& space, std::span<const Row> rows) : space_(space), all_((1U << rows.size()) - 1) {
    const CodeList& codes = space.all();
    cases_.reserve(codes.codes.size());
    for (const Packed code : codes.codes)
        cases_.push_back({code, 0});
    std::vector<std::uint8_t> slots;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        space.score(codes.planes, packed(rows[row].guess), slots);
        const int wanted = slotOf(rows[row].answer);
        for (std::size_t index = 0; index < cases_.size(); ++index)
            cases_[index].rows |= (slots[index] == wanted ? 1U : 0U) << row;
    }
    summarise();
}

Cases::Signature Cases::signatureOf(Packed code) const {
    Signature signature;
    signature.counts.fill(1);
    for (int place = 0; place < space_.length(); ++place) {
        const Symbol symbol = space_.symbolAt(code, place);
        signature.places |= std::uint64_t{1} << (place * mostSymbols + symbol);
        signature.counts[symbol] <<= 1;
    }
    return signature;
}

void Cases::summarise() {
    fitting_.assign(all_ + 1, {});
    for (const Case& each : cases_)
        fitting_[each.rows].add(signatureOf(each.code));
    // A code that fits a set of rows also fits each subset of it.
    for (RowSet row = 1; row <= all_; row *= 2)
        for (RowSet set = row; set <= all_; set = (set + 1) | row)
            fitting_[set ^ row].add(fitting_[set]);
}

Knowledge Cases::knowledgeOf(const Signature& signature) const {
    Knowledge known{space_.length(), space_.symbols()};
    for (int place = 0; place < known.length; ++place)
        known.places[place] = signature.places >> place * mostSymbols & ((1U << mostSymbols) - 1);
    for (int symbol = 0; symbol < known.symbols; ++symbol) {
        known.least[symbol] = std::countr_zero(signature.counts[symbol]);
        known.most[symbol] = std::bit_width(signature.counts[symbol]) - 1;
    }
    return known;
}

std::optional<Conflict> Cases::conflict() const {
    const auto clash = [this](RowSet rows) { return fitting_[rows].places == 0; };
    if (!clash(all_))
        return std::nullopt;
    Conflict conflict{all_};
    for (RowSet rows = all_; rows-- > 0;)
        if (std::popcount(rows) < std::popcount(conflict.rows) && clash(rows))
            conflict.rows = rows;
    for (RowSet row = 1; row <= all_; row *= 2)
        conflict.suspects |= clash(all_ ^ row) ? 0 : row;
    return conflict;
}

Knowledge Cases::proved() const {
    return knowledgeOf(fitting_[all_]);
}

std::optional<Trial> Cases::easiestTrial(const Knowledge& known) {
    if (opennessOf(proved()) == opennessOf(known))
        return std::nullopt;
    Signature allowed;
    for (int place = 0; place < known.length; ++place)
        allowed.places |= std::uint64_t{known.places[place]} << place * mostSymbols;
    for (int symbol = 0; symbol < mostSymbols; ++symbol)
        allowed.counts[symbol] = (2U << known.most[symbol]) - (1U << known.least[symbol]);
    std::erase_if(cases_, [&](const Case& each) {
        Signature both = signatureOf(each.code);
        both.add(allowed);
        return both.places != allowed.places || both.counts != allowed.counts;
    });
    summarise();

    Trial best{all_, proved()};
    const auto effort = [](const Trial& trial) {
        return std::pair(std::popcount(trial.rows), opennessOf(trial.concluded));
    };
    for (RowSet rows = 0; rows < all_; ++rows) {
        if (std::popcount(rows) > std::popcount(best.rows))
            continue;
        if (const Trial trial{rows, knowledgeOf(fitting_[rows])};
            opennessOf(trial.concluded) < opennessOf(known) && effort(trial) < effort(best))
            best = trial;
    }
    // It says only what a person would note: the symbols of each place, and whether each occurs.
    Knowledge noted = known;
    for (int symbol = 0; symbol < known.symbols; ++symbol) {
        noted.needs(symbol, std::min(best.concluded.least[symbol], 1));
        if (best.concluded.most[symbol] == 0)
            noted.limit(symbol, 0);
    }
    noted.places = best.concluded.places;
    return Trial{best.rows, noted};
}

} // namespace parlor::code
