#pragma once

#include "games/code/play/preferences.h"
#include "ui/widgets/dialog.h"

namespace parlor::code {

void askForPreferences(QWidget* parent, const Preferences& current,
                       std::function<void(const Preferences&)> chosen);

struct SecretQuestion {
    QString title;
    QString text;
    /// The length and the symbols.
    QString rules;
    QString verb;
};
/// If `chosen` throws InputError, the dialog stays and shows why.
void askForSecret(QWidget* parent, const SecretQuestion& question,
                  const std::function<void(const std::string&)>& chosen);

/// A table of the best result for each length and number of symbols.
ui::Dialog* makeBestResults(QWidget* parent, const store::Store& store);

} // namespace parlor::code
