#pragma once

#include "games/code/coach/search/cost.h"
#include "games/code/coach/search/symmetry.h"

#include <functional>

namespace parlor::code {

/// A whole strategy for a set of secrets.
struct Tree {
    Packed guess = 0;
    /// Of the answer that leads here.
    int slot = 0;
    int secrets = 1;
    std::vector<Tree> next;

    /// With no limit, the guesses summed over all its secrets.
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

/// One for each of the tree's `next`, which it makes if they are missing.
std::vector<Branch> branchesOf(const Space& space, const Branch& branch);

/// Makes the branch's tree anew, with a guess from `choose` for each set of more than two.
void grow(const Space& space, const Branch& branch, const std::function<Packed(const Branch&)>& choose);

} // namespace parlor::code
