#pragma once

#include "games/mines/play/files.h"

#include <QWidget>

#include <functional>
#include <string>

namespace parlor::mines {

/// If `open` throws InputError, the dialog stays and shows it.
void askForPosition(QWidget* parent, const QString& current,
                    std::function<void(const std::string& text)> open);

/// `open` may throw InputError, which the dialog shows.
void askForMineCount(QWidget* parent, const UncountedPosition& position, std::function<void(int)> open);

} // namespace parlor::mines
