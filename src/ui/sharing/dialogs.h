#pragma once

#include "play/challenge.h"
#include "ui/services.h"

namespace parlor::ui {

class GamePage;

/// Puts it on the clipboard, and says so.
void copyShared(const Services& services, const std::string& text);

/// What came of a day's deal that has been played, beside a friend's result if there is one.
void showDailyResult(QWidget* parent, GamePage& page, const store::DailyTry& tried,
                     const std::optional<play::Challenge>& challenge = {});

/// The player's finished game beside the one that they raced.
void showComparison(GamePage& page, const Record& own, const Record& other);

} // namespace parlor::ui
