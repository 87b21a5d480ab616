#pragma once

#include "games/bubbles/rules/deal.h"
#include "ui/widgets/dialog.h"

namespace parlor::bubbles {

void askForSettings(QWidget* parent, const store::Store& store, std::function<void(const Settings&)> chosen);

} // namespace parlor::bubbles
