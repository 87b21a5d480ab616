#pragma once

#include "games/mines/play/files.h"

#include <QWidget>

#include <functional>
#include <string>

namespace parlor::mines {

/// `open` may throw InputError, which the dialog shows.
void askForMineCount(QWidget* parent, const UncountedPosition& position, std::function<void(int)> open);

} // namespace parlor::mines
