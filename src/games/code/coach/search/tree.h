#pragma once

#include "games/code/coach/search/cost.h"
#include "games/code/coach/search/symmetry.h"

#include <functional>

namespace parlor::code {

/// A whole strategy for a set of secrets.
struct Tree {
    Packed guess = 0;
    /// The slot of the answer that leads here.
    int slot = 0;
    int secrets = 1;
    std::vector<Tree> next;

    /// The tree's Cost. With no limit, that is the guesses summed over all its secrets.
    Cost cost(int guessesLeft = unlimited) const;
    int worst() const;
};

/// A place in a tree, with what a search needs to know of it.
struct Branch {
    Tree* tree;
    std::vector<Packed> secrets;
    Symmetry symmetry;
    int guessesLeft;
};

/// A branch for each subtree in the tree's `next`. It creates the subtrees if they are missing.
std::vector<Branch> branchesOf(const Space& space, const Branch& branch);

/// Rebuilds the branch's tree, with a guess from `choose` for each set of more than two secrets.
void grow(const Space& space, const Branch& branch, const std::function<Packed(const Branch&)>& choose);

} // namespace parlor::code
