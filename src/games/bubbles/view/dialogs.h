#pragma once

#include "games/bubbles/rules/deal.h"
#include "ui/widgets/dialog.h"

namespace parlor::bubbles {

void askForSettings(QWidget* parent, const store::Store& store, std::function<void(const Settings&)> chosen);
/// The focus starts on puzzle `current`.
void askForPuzzle(QWidget* parent, const store::Store& store, int current,
                  const std::function<void(int)>& chosen);

} // namespace parlor::bubbles
