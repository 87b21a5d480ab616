#pragma once

#include "core/language.h"
#include "store/store.h"

#include <QSize>

#include <array>

// The language and the size of the text. Each is fixed while the program runs, so a change starts it again.
namespace parlor::ui {

inline constexpr std::array textSizeChoices{100, 125, 150, 200};

/// Null where it follows the system.
const Language* chosenLanguage(const store::Store& store);
void chooseLanguage(store::Store& store, const Language* language);
/// For Parlor's texts, and for those of Qt's own dialogs and key names.
void useChosenLanguage(const store::Store& store);

/// In percent, or 0 where it follows the system.
int chosenTextSize(const store::Store& store);
void chooseTextSize(store::Store& store, int percent);
/// True if that changes the size.
bool noteSystemTextScale(store::Store& store, double factor);

/// By how much the whole window is enlarged, so that no text outgrows its place. It stops where the smallest
/// window would no longer fit the screen.
double zoomFor(const store::Store& store, double systemPoints, QSize screen, QSize smallestWindow);

} // namespace parlor::ui
