#pragma once

#include "core/error.h"
#include "core/random.h"
#include "play/background_task.h"
#include "ui/animation.h"
#include "ui/sound.h"
#include "ui/widgets/basics.h"

namespace parlor::ui {

class Page;

/// What the window lends to its pages.
struct Services {
    store::Store& store;
    Sound& sound;
    Clock now;
    std::function<Seed()> newSeed;
    std::function<Day()> today;
    /// Shows a message over the page, until it is closed or the player moves on.
    std::function<void(const QString&, Tone)> notify;
    Handler menuChanged;
    /// Brings a page to the front. The window owns it from then on.
    std::function<void(Page&)> showPage;
    QAction* history = nullptr;
    QAction* home = nullptr;
    /// To the game that was showing before History or Statistics, or else to Home.
    QAction* back = nullptr;
    /// Opens the menus where there is no menu bar.
    QAction* menu = nullptr;
    QAction* mute = nullptr;
    /// For a game that is meant for one, in case the system does not show that there is a gamepad.
    Handler lookForGamepads;
    std::function<std::span<const GameKind>()> kinds;
    /// Starts that game's deal of the day, or shows its result if it has been played.
    std::function<void(const std::string& game, Day day)> playDaily;

    /// Asks where, writes `content` there, and says how that went.
    void saveAs(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                const std::function<std::string()>& content) const;
    /// Runs `attempt`, and shows and returns the message of its InputError.
    std::optional<std::string> reportErrors(const Handler& attempt) const;
};

/// Brings a background task's results to the window's thread.
play::Runner windowRunner(std::function<void(const std::string& cause)> failed);

} // namespace parlor::ui
