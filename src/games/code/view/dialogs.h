#pragma once

#include "games/code/play/preferences.h"
#include "ui/widgets/dialog.h"

namespace parlor::code {

void askForPreferences(QWidget* parent, const Preferences& current,
                       std::function<void(const Preferences&)> chosen);

/// A table of the best result for each length and number of symbols.
ui::Dialog* makeBestResults(QWidget* parent, const store::Store& store);

} // namespace parlor::code
