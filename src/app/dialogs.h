#pragma once

#include "ui/game_entry.h"
#include "ui/services.h"
#include "ui/sound.h"
#include "ui/widgets/dialog.h"

// The dialogs that belong to no one game.
namespace parlor::app {

/// Illustrated rules, with a tab for each game.
ui::Dialog* makeHelpDialog(QWidget* parent, const std::vector<ui::GameEntry>& games, std::size_t first);
ui::Dialog* makeAboutDialog(QWidget* parent);
ui::Dialog* makeVolumeDialog(QWidget* parent, ui::Sound& sound);

/// Each day's results, from which a past day's deal can be played.
ui::Dialog* makeCalendar(QWidget* parent, const ui::Services& services);

} // namespace parlor::app
