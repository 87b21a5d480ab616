#include "games/mines/coach/explaining/group_search.h"

namespace parlor::mines {
namespace {

// Past these, cases are easier to follow.
constexpr int longestChain = 8;
constexpr std::size_t mostParts = 3;

Fact opposite(Fact kind) {
    return kind == Fact::Mine ? Fact::Safe : Fact::Mine;
}

int totalOf(const Notebook::Rest& rest, Fact kind) {
    return kind == Fact::Mine ? rest.number.need : rest.open.size() - rest.number.need;
}

/// What a quota still says of those of its cells that are among `cells`.
Quota within(const Quota& quota, const SmallVector<int>& cells) {
    Quota part{.count = quota.count};
    for (const int cell : quota.cells)
        cells.contains(cell) ? part.cells.add(cell) : void(--part.count);
    return part;
}

} // namespace

Group groupOf(const Quota& quota, Fact kind, Cell number, Size size) {
    Group group{.bound = kind == Fact::Mine ? Group::Bound::AtLeast : Group::Bound::AtMost,
                .mines = kind == Fact::Mine ? quota.count : quota.cells.size() - quota.count,
                .number = number};
    for (const int cell : quota.cells)
        group.cells.push_back(size.cellAt(cell));
    return group;
}

GroupSearch::GroupSearch(Notebook& notebook, std::vector<int> numbers)
    : notebook_(notebook), numbers_(std::move(numbers)) {
    std::erase_if(numbers_, [this](int number) { return notebook_.restOf(number).open.empty(); });
    for (const int number : numbers_)
        for (const Fact kind : {Fact::Mine, Fact::Safe}) {
            const Notebook::Rest rest = notebook_.restOf(number);
            keep({number, kind, {rest.open, totalOf(rest, kind)}, 1});
        }
}

/// False if a bound of the same number says as much.
bool GroupSearch::keep(Bound bound) {
    std::vector<int>& known = boundsOf_[bound.number];
    if (std::ranges::any_of(known, [&](int index) {
            return bounds_[index].kind == bound.kind &&
                   within(bounds_[index].quota, bound.quota.cells).count >= bound.quota.count;
        }))
        return false;
    known.push_back(static_cast<int>(bounds_.size()));
    bounds_.push_back(std::move(bound));
    return true;
}

std::vector<GroupSearch::Part> GroupSearch::partsFor(int number, Fact kind) const {
    const SmallVector<int> open = notebook_.restOf(number).open;
    std::vector<Part> parts;
    for (const int other : notebook_.numbersBeside(number)) {
        const auto known = boundsOf_.find(other);
        for (const int index : known == boundsOf_.end() ? std::vector<int>() : known->second) {
            const Part part{index, within(bounds_[index].quota, open)};
            if (bounds_[index].kind != kind || part.quota.count <= 0 || part.quota.cells == open)
                continue;
            const auto rank = [this](const Part& each) {
                return std::pair(-each.quota.count, bounds_[each.bound].effort);
            };
            const auto same = std::ranges::find_if(
                parts, [&](const Part& each) { return each.quota.cells == part.quota.cells; });
            if (same == parts.end())
                parts.push_back(part);
            else if (rank(part) < rank(*same))
                *same = part;
        }
    }
    return parts;
}

/// `partial` has the cells that its parts leave, of which at most `room` are of the parts' kind.
void GroupSearch::combine(const Bound& partial, int room, std::span<const Part> parts,
                          std::vector<Bound>& found) const {
    for (; !parts.empty() && partial.parts.size() < mostParts; parts = parts.subspan(1)) {
        const Part part{parts.front().bound, within(parts.front().quota, partial.quota.cells)};
        if (part.quota.count <= 0)
            continue;
        Bound larger{
            partial.number, partial.kind, {}, partial.effort + bounds_[part.bound].effort, partial.parts};
        larger.parts.push_back(part);
        for (const int cell : partial.quota.cells)
            if (!part.quota.cells.contains(cell))
                larger.quota.cells.add(cell);
        larger.quota.count = larger.quota.cells.size() - (room - part.quota.count);
        if (larger.quota.count > 0)
            found.push_back(larger);
        if (larger.quota.count < larger.quota.cells.size())
            combine(larger, room - part.quota.count, parts.subspan(1), found);
    }
}

bool GroupSearch::noteChains() {
    for (int length = 1; length <= longestChain; ++length) {
        std::vector<Bound> found;
        for (const int number : numbers_)
            for (const Fact kind : {Fact::Mine, Fact::Safe}) {
                const Notebook::Rest rest = notebook_.restOf(number);
                const Bound whole{number, opposite(kind), {rest.open}, 2};
                combine(whole, totalOf(rest, kind), partsFor(number, kind), found);
            }
        std::ranges::stable_sort(found, {}, &Bound::effort);
        bool anyNew = false;
        bool settled = false;
        for (Bound& bound : found) {
            const bool settles = bound.quota.count == bound.quota.cells.size();
            if (!keep(std::move(bound)))
                continue;
            anyNew = true;
            settled = settled || settles;
            if (settles)
                note(static_cast<int>(bounds_.size()) - 1);
        }
        if (settled || !anyNew)
            return settled;
    }
    return false;
}

Group GroupSearch::groupOf(const Bound& bound, const Quota& quota) const {
    Group group =
        mines::groupOf(quota, bound.kind, notebook_.prover().number(bound.number).cell, notebook_.size());
    group.fromEarlierStep = !bound.parts.empty();
    if (!group.fromEarlierStep && quota.cells == bound.quota.cells)
        group.bound = Group::Bound::Exactly;
    return group;
}

void GroupSearch::cite(const Part& part, Inference& step, std::vector<int>& after) {
    const Bound& source = bounds_[part.bound];
    step.groups.push_back(groupOf(source, part.quota));
    if (source.parts.empty())
        step.numbers.push_back(notebook_.restOf(source.number).number);
    else
        after.push_back(note(part.bound));
}

int GroupSearch::note(int bound) {
    if (const auto noted = stepOf_.find(bound); noted != stepOf_.end())
        return noted->second;
    const Bound& shown = bounds_[bound];
    Inference step{.rule = Rule::Groups, .numbers = {notebook_.restOf(shown.number).number}};
    std::vector<int> after;
    for (const Part& part : shown.parts)
        cite(part, step, after);
    if (shown.quota.count < shown.quota.cells.size())
        step.yields = groupOf(shown, shown.quota);
    else
        (shown.kind == Fact::Mine ? step.mines : step.safe) = notebook_.cellsOf(shown.quota.cells);
    // The groups then hold the most that they can, which fills the numbers that they come from.
    for (const Part& part : step.mines.empty() ? std::vector<Part>() : shown.parts) {
        const Bound& source = bounds_[part.bound];
        for (const int index : source.parts.empty() ? source.quota.cells : SmallVector<int>())
            if (const Cell cell = notebook_.size().cellAt(index);
                !part.quota.cells.contains(index) && std::ranges::find(step.safe, cell) == step.safe.end())
                step.safe.push_back(cell);
    }
    return stepOf_[bound] = notebook_.add(std::move(step), std::move(after));
}

bool GroupSearch::noteCount(Fact kind, bool withChains) {
    std::vector<Quota> quotas;
    std::vector<int> sources;
    for (int index = 0; index < std::ssize(bounds_); ++index) {
        if (bounds_[index].kind != kind || (!withChains && !bounds_[index].parts.empty()))
            continue;
        quotas.push_back(bounds_[index].quota);
        sources.push_back(index);
    }
    std::vector<int> rest = notebook_.openCells();
    int room =
        kind == Fact::Mine ? notebook_.minesLeft() : static_cast<int>(rest.size()) - notebook_.minesLeft();
    const std::vector<int> packed = packQuotas(quotas);
    for (const int index : packed) {
        room -= quotas[index].count;
        std::erase_if(rest, [&](int cell) { return quotas[index].cells.contains(cell); });
    }
    if (room != 0 || rest.empty())
        return false;
    Inference step{.rule = Rule::Count, .minesLeft = notebook_.minesLeft()};
    std::vector<int> after;
    for (const int index : packed)
        cite({sources[index], quotas[index]}, step, after);
    (kind == Fact::Mine ? step.safe : step.mines) = notebook_.cellsOf(rest);
    notebook_.add(std::move(step), std::move(after));
    return true;
}

bool GroupSearch::noteCount() {
    return noteCount(Fact::Mine, false) || noteCount(Fact::Safe, false) || noteCount(Fact::Mine, true) ||
           noteCount(Fact::Safe, true);
}

} // namespace parlor::mines
