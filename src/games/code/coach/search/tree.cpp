#include "games/code/coach/search/tree.h"

#include <algorithm>

namespace parlor::code {

Cost Tree::cost(int guessesLeft) const {
    if (guessesLeft <= 0)
        return secrets * missed;
    Cost sum = secrets;
    for (const Tree& tree : next)
        sum += tree.cost(oneFewer(guessesLeft));
    return sum;
}

int Tree::worst() const {
    int after = 0;
    for (const Tree& tree : next)
        after = std::max(after, tree.worst());
    return 1 + after;
}

std::vector<Branch> branchesOf(const Space& space, const Branch& branch) {
    Tree& tree = *branch.tree;
    std::array<std::vector<Packed>, mostSlots> parts;
    const std::vector<std::uint8_t> slots = space.slotsOf(branch.secrets, tree.guess);
    for (std::size_t index = 0; index < slots.size(); ++index)
        parts[slots[index]].push_back(branch.secrets[index]);
    if (tree.next.empty())
        for (int slot = 0; slot < space.winningSlot(); ++slot)
            if (!parts[slot].empty())
                tree.next.push_back({parts[slot][0], slot, static_cast<int>(parts[slot].size())});
    const Symmetry symmetry = branch.symmetry.after(tree.guess);
    std::vector<Branch> branches;
    for (Tree& next : tree.next)
        branches.push_back({&next, std::move(parts[next.slot]), symmetry, oneFewer(branch.guessesLeft)});
    return branches;
}

void grow(const Space& space, const Branch& branch, const std::function<Packed(const Branch&)>& choose) {
    branch.tree->guess = branch.secrets.size() <= 2 ? branch.secrets[0] : choose(branch);
    branch.tree->next.clear();
    if (branch.secrets.size() > 1)
        for (const Branch& next : branchesOf(space, branch))
            grow(space, next, choose);
}

} // namespace parlor::code
