#pragma once

#include "core/budget.h"
#include "games/mice/formats/pack.h"
#include "store/store.h"

namespace parlor::mice {

constexpr const char* packKind = "mice.pack";

/// A pack in the library: the player's own, or a friend's.
struct StoredPack {
    Pack pack;
    /// Empty for a pack that the store does not have.
    std::string revision;
    /// It stays the same from one revision to the next.
    std::string key;
};

std::optional<StoredPack> packIn(const store::Document& document);
/// By title.
std::vector<StoredPack> storedPacks(const store::Store& store);
/// Stores it in place of the revision that it has, and gives it a new one. Throws InputError if it is too
/// large.
void storePack(store::Store& store, StoredPack& pack);
/// Gives the library's copy if there is one, and else adds it.
StoredPack addToLibrary(store::Store& store, const Pack& pack);

/// Puts `after` in the place of `before` in each pack, and returns their titles. An empty `route` leaves
/// the one that unchanged tiles had.
std::vector<std::string> updatePacks(store::Store& store, const Design& before, const Design& after,
                                     const std::vector<Input>& route);

/// Where the level has no route that wins, it gets the fastest that the prover or `ownWin` gives. Its medal
/// times follow from that.
Design withGoldRoute(Design level, const std::vector<Input>& ownWin, const Budget& budget);
Pack withGoldRoutes(Pack pack, const Budget& budget);

Pack campaignAsPack();

} // namespace parlor::mice
