#pragma once

#include "games/mice/formats/pack.h"
#include "ui/services.h"

#include <QWidget>

#include <functional>

namespace parlor::mice {

/// Each calls its last argument once the player has agreed.
void askForSize(QWidget* parent, Size size, const std::function<void(Size)>& chosen);
/// The tip and the medal times. `usual` are the times that follow from the prover's route, if it has one.
void askForDetails(QWidget* parent, const Design& design, std::optional<MedalTimes> usual,
                   const std::function<void(const Design&)>& changed);
/// Only letters that the level has.
void askForLetters(QWidget* parent, const Level& level, const std::string& letters,
                   const std::function<void(const std::string&)>& chosen);
/// The title and the author. `changed` may throw InputError.
void askForPackDetails(QWidget* parent, const QString& heading, const Pack& pack,
                       const std::function<void(const Pack&)>& changed);

void copyText(const ui::Services& services, const std::string& text);

/// The title, without what a file's name cannot hold.
QString fileNameFor(const std::string& title);

} // namespace parlor::mice
