#pragma once

#include "core/record.h"
#include "ui/services.h"

namespace parlor::app {

/// Gets the key of a game that the import has met.
using Imported = std::function<void(const std::string& game)>;

/// Imports replay files and folders behind a progress dialog, and then says how that went.
void importReplays(QWidget* window, ui::Services& services, const std::vector<GameKind>& kinds,
                   const std::vector<std::string>& paths, const Imported& imported);

} // namespace parlor::app
