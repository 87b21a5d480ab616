#pragma once

#include "ui/services.h"

// Back Up and Restore: each asks for a file, works behind a progress dialog, and says how it went.
namespace parlor::app {

void chooseBackup(QWidget* window, ui::Services& services, const std::vector<GameKind>& kinds);
/// `restored` runs afterwards, also if the restore was stopped or failed half way.
void chooseRestore(QWidget* window, ui::Services& services, const std::vector<GameKind>& kinds,
                   const ui::Handler& restored);

} // namespace parlor::app
