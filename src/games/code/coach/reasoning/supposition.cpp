#include "games/code/coach/reasoning/supposition.h"

#include <algorithm>
#include <bit>

namespace parlor::code {
namespace {

/// Nobody follows more deductions than these on a mere hypothesis.
constexpr std::size_t longestChain = 6;

bool isOpen(const Hypothesis& hypothesis, const Knowledge& known) {
    return hypothesis.assumedIn(known) != known && hypothesis.deniedIn(known) != known;
}

std::vector<Hypothesis> openHypotheses(const Knowledge& known) {
    std::vector<Hypothesis> hypotheses;
    for (const Symbol symbol : symbolsIn((1U << known.symbols) - 1)) {
        hypotheses.insert(hypotheses.end(),
                          {{Hypothesis::Kind::Present, symbol}, {Hypothesis::Kind::Absent, symbol}});
        for (int place = 0; place < known.length; ++place)
            hypotheses.push_back({Hypothesis::Kind::InPlace, symbol, place});
    }
    std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) { return !isOpen(hypothesis, known); });
    return hypotheses;
}

/// Goes round the arguments until one refutes the hypothesis, or none adds anything.
std::optional<Supposition> pursued(const Hypothesis& hypothesis, std::span<const Argument> arguments,
                                   Knowledge known, std::span<const Row> rows) {
    Supposition supposition{hypothesis};
    known = hypothesis.assumedIn(known).tidied();
    for (bool moved = true; moved;) {
        moved = false;
        for (const Argument& argument : arguments) {
            const std::optional<Deduction> deduction = argue(argument, known, rows);
            if (!deduction)
                continue;
            supposition.chain.push_back(*deduction);
            if (deduction->refutes())
                return supposition;
            known = deduction->concluded.tidied();
            moved = true;
        }
    }
    return std::nullopt;
}

Supposition shortened(Supposition supposition, const Knowledge& known, std::span<const Row> rows) {
    for (auto index = std::ssize(supposition.chain) - 2; index >= 0; --index) {
        Supposition fewer = supposition;
        fewer.chain.erase(fewer.chain.begin() + std::min(index, std::ssize(fewer.chain) - 1));
        supposition = retraced(fewer, known, rows).value_or(supposition);
    }
    return supposition;
}

/// Tries each pair of rows alone too, since the whole board tends to refute a hypothesis the long way round.
std::optional<Supposition> refuted(const Hypothesis& hypothesis, std::span<const Argument> arguments,
                                   const Knowledge& known, std::span<const Row> rows) {
    std::optional<Supposition> best = pursued(hypothesis, arguments, known, rows);
    if (!best)
        return best;
    best = shortened(*best, known, rows);
    for (std::size_t other = 0; other < rows.size() && std::popcount(best->rows()) > 2; ++other) {
        for (std::size_t row = 0; row < other; ++row) {
            std::vector<Argument> within;
            std::ranges::copy_if(arguments, std::back_inserter(within), [&](const Argument& argument) {
                return (argument.rows() & ~(1U << row | 1U << other)) == 0;
            });
            if (const std::optional<Supposition> found = pursued(hypothesis, within, known, rows))
                best = shortened(*found, known, rows);
        }
    }
    return best;
}

/// Lower is better. A third row is more to keep in mind than a further deduction.
int effortOf(const Supposition& supposition, const Knowledge& known) {
    const Hypothesis& hypothesis = supposition.hypothesis;
    const bool tellsMuch =
        hypothesis.kind != Hypothesis::Kind::InPlace || std::popcount(known.places[hypothesis.place]) == 2;
    return 2 * static_cast<int>(supposition.chain.size()) + (std::popcount(supposition.rows()) > 2 ? 8 : 0) -
           (tellsMuch ? 5 : 0);
}

} // namespace

Knowledge Hypothesis::assumedIn(Knowledge known) const {
    switch (kind) {
    case Kind::InPlace: known.put(place, symbol); break;
    case Kind::Present: known.needs(symbol, 1); break;
    case Kind::Absent: known.limit(symbol, 0); break;
    }
    return known;
}

Knowledge Hypothesis::deniedIn(Knowledge known) const {
    switch (kind) {
    case Kind::InPlace: known.strike(place, symbol); break;
    case Kind::Present: known.limit(symbol, 0); break;
    case Kind::Absent: known.needs(symbol, 1); break;
    }
    return known;
}

RowSet Supposition::rows() const {
    RowSet cited = 0;
    for (const Deduction& deduction : chain)
        cited |= deduction.argument.rows();
    return cited;
}

std::optional<Deduction> firstDeduction(std::span<const Argument> arguments, const Knowledge& known,
                                        std::span<const Row> rows) {
    for (const Argument& argument : arguments)
        if (std::optional<Deduction> deduction = argue(argument, known, rows))
            return deduction;
    return std::nullopt;
}

std::optional<Supposition> easiestSupposition(std::span<const Argument> arguments, const Knowledge& known,
                                              std::span<const Row> rows) {
    std::optional<Supposition> best;
    for (const Hypothesis& hypothesis : openHypotheses(known)) {
        std::optional<Supposition> found = refuted(hypothesis, arguments, known, rows);
        if (found && found->chain.size() <= longestChain &&
            (!best || effortOf(*found, known) < effortOf(*best, known)))
            best = std::move(found);
    }
    return best;
}

std::optional<Supposition> retraced(const Supposition& supposition, const Knowledge& known,
                                    std::span<const Row> rows) {
    if (!isOpen(supposition.hypothesis, known))
        return std::nullopt;
    Supposition again{supposition.hypothesis};
    Knowledge supposed = supposition.hypothesis.assumedIn(known).tidied();
    if (supposed.isImpossible())
        return again;
    for (const Deduction& earlier : supposition.chain) {
        const std::optional<Deduction> deduction = argue(earlier.argument, supposed, rows);
        if (!deduction)
            continue;
        again.chain.push_back(*deduction);
        if (deduction->refutes())
            return again;
        supposed = deduction->concluded.tidied();
    }
    return std::nullopt;
}

} // namespace parlor::code
