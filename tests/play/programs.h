#pragma once

#include "play/game_controller.h"
#include "store/history.h"
#include "support/files.h"

namespace parlor::play {

/// One running Parlor with one game, and a clock that stands still.
template <class Play>
struct Program {
    Program(const test::TempFolder& folder, const std::function<Seed()>& newSeed, const Day& today)
        : store(folder.path()),
          controller(std::make_unique<Play>(Environment{store, Medium::Window, [] { return Instant(); },
                                                        newSeed, [&today] { return today; }})) {}

    Play& play() const { return controller.template play<Play>(); }
    std::vector<store::Listing> history(std::optional<Outcome> outcome = {}) const {
        return store::History(store).list({.outcome = outcome});
    }
    void catchUp() const {
        store.refresh();
        store.flush();
    }

    store::Store store;
    GameController controller;
};

inline void agree(const Request& request) {
    if (request)
        request->proceed();
}

} // namespace parlor::play
