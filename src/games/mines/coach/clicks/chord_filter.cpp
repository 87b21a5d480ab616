#include "games/mines/coach/clicks/chord_filter.h"

#include <bit>
#include <cstdlib>

namespace parlor::mines {
namespace {

int countComponents(std::span<const unsigned> links, unsigned members) {
    int components = 0;
    for (; members != 0; ++components) {
        for (unsigned pending = members & -members; pending != 0;) {
            members &= ~pending;
            pending = (pending & (pending - 1)) | (links[std::countr_zero(pending)] & members);
        }
    }
    return components;
}

class ChordFilter {
public:
    explicit ChordFilter(ChordProblem problem)
        : problem_(std::move(problem)), dropped_(problem_.chords.size()), flaggers_(problem_.mineCount) {
        for (const Chord& chord : problem_.chords)
            for (const int each : chord.mines)
                ++flaggers_[each];
    }

    ChordProblem run() && {
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t index = 0; index < problem_.chords.size(); ++index) {
                const Chord& chord = problem_.chords[index];
                if (dropped_[index] != 0 || (!isReplaceable(chord) && canPay(chord)))
                    continue;
                drop(static_cast<int>(index));
                changed = true;
            }
        }
        std::vector<int> renumbered;
        std::vector<Chord> kept;
        for (std::size_t index = 0; index < problem_.chords.size(); ++index) {
            renumbered.push_back(static_cast<int>(kept.size()));
            if (dropped_[index] == 0)
                kept.push_back(problem_.chords[index]);
        }
        for (Chord& chord : kept)
            for (const int neighbour : std::exchange(chord.neighbours, {}))
                chord.neighbours.add(renumbered[neighbour]);
        problem_.chords = std::move(kept);
        return std::move(problem_);
    }

private:
    void drop(int index) {
        dropped_[index] = 1;
        for (const int each : problem_.chords[index].mines)
            --flaggers_[each];
        for (const int neighbour : problem_.chords[index].neighbours)
            for (const int other : std::exchange(problem_.chords[neighbour].neighbours, {}))
                if (other != index)
                    problem_.chords[neighbour].neighbours.add(other);
    }

    /// The most clicks that it can cost to chord `other` in place of `chord`.
    int costOfSwap(const Chord& chord, const Chord& other) const {
        int cost = 0;
        for (const int each : other.mines)
            cost += chord.mines.contains(each) ? 0 : 1;
        for (const int each : chord.mines)
            cost -= flaggers_[each] == 1 ? 1 : 0;
        for (const int target : chord.targets)
            cost += other.targets.contains(target) ? 0 : 1;
        for (const int hub : chord.hubs)
            cost += other.hubs.contains(hub) ? 0 : 1;
        for (const int neighbour : chord.neighbours)
            cost += areLinked(problem_.chords[neighbour], other) ? 0 : 1;
        return cost;
    }

    bool isReplaceable(const Chord& chord) const {
        return std::ranges::any_of(chord.neighbours, [&](int neighbour) {
            return costOfSwap(chord, problem_.chords[neighbour]) <= 0;
        });
    }

    /// The chord's neighbours that have this mine, target or hub, a bit each.
    template <class List>
    unsigned neighboursWith(const Chord& chord, List Chord::*list, int item) const {
        unsigned bits = 0;
        for (int place = 0; place < chord.neighbours.size(); ++place)
            bits |= (problem_.chords[chord.neighbours[place]].*list).contains(item) ? 1U << place : 0;
        return bits;
    }

    /// What each of the chord's neighbours and then each of its hubs is linked to among those, a bit each.
    std::array<unsigned, 17> linksAround(const Chord& chord) const {
        const int count = chord.neighbours.size();
        std::array<unsigned, 17> links{};
        for (int one = 0; one < count; ++one)
            for (int other = 0; other < count; ++other)
                if (areLinked(problem_.chords[chord.neighbours[one]],
                              problem_.chords[chord.neighbours[other]]))
                    links[one] |= 1U << other;
        for (int hub = 0; hub < chord.hubs.size(); ++hub) {
            links[count + hub] = neighboursWith(chord, &Chord::hubs, chord.hubs[hub]);
            for (int one = 0; one < count; ++one)
                links[one] |= (links[count + hub] >> one & 1U) << (count + hub);
        }
        return links;
    }

    /// Whether it saves a click beside any choice of its neighbours.
    bool canPay(const Chord& chord) const {
        SmallVector<unsigned, 9> openers;
        for (const int target : chord.targets)
            openers.add(neighboursWith(chord, &Chord::targets, target));
        // A mine that a chord further off may flag can be free.
        SmallVector<unsigned> sharers;
        for (const int each : chord.mines)
            if (const unsigned bits = neighboursWith(chord, &Chord::mines, each);
                std::popcount(bits) + 1 == flaggers_[each])
                sharers.add(bits);
        const int count = chord.neighbours.size();
        const unsigned hubs = ((1U << chord.hubs.size()) - 1) << count;
        const std::array links = linksAround(chord);
        for (unsigned chosen = 0; chosen < 1U << count; ++chosen) {
            const auto isAlone = [chosen](unsigned bits) { return (bits & chosen) == 0; };
            if (countComponents(links, chosen | hubs) - 1 + std::ranges::count_if(openers, isAlone) >
                1 + std::ranges::count_if(sharers, isAlone))
                return true;
        }
        return false;
    }

    ChordProblem problem_;
    std::vector<std::uint8_t> dropped_;
    /// For each mine, how many of the remaining chords touch it.
    std::vector<int> flaggers_;
};

} // namespace

bool areLinked(const Chord& one, const Chord& other) {
    return (std::abs(one.cell.x - other.cell.x) <= 1 && std::abs(one.cell.y - other.cell.y) <= 1) ||
           std::ranges::any_of(one.hubs, [&](int hub) { return other.hubs.contains(hub); });
}

ChordProblem withoutNeedlessChords(ChordProblem problem) {
    return ChordFilter(std::move(problem)).run();
}

} // namespace parlor::mines
