#pragma once

#include "core/error.h"
#include "core/random.h"
#include "ui/animation.h"
#include "ui/sound.h"
#include "ui/widgets/basics.h"

namespace parlor::ui {

/// What the window lends to a game's screen.
struct Services {
    store::Store& store;
    Sound& sound;
    Clock now;
    std::function<Seed()> newSeed;
    /// Shows a message above the screen, until it is closed or the player moves on.
    std::function<void(const QString&, Tone)> notify;
    Handler menuChanged;
    QAction* history = nullptr;
    QAction* home = nullptr;
    QAction* mute = nullptr;
    /// For a game that is meant for one, in case the system does not show that there is a gamepad.
    Handler lookForGamepads;

    /// Runs `attempt`, and shows and returns the message of its InputError.
    std::optional<std::string> noticing(const Handler& attempt) const {
        try {
            attempt();
            return std::nullopt;
        } catch (const InputError& error) {
            notify(qtext(error.what()), Tone::Danger);
            return error.what();
        }
    }
};

} // namespace parlor::ui
