#pragma once

#include <QStringList>
#include <QWidget>

// What a person would find wrong with a window or dialog as it stands, a line for each flaw.
namespace parlor::test {

/// Words that are clipped, shortened or covered, whether a label holds them or a view paints them.
QStringList cutOffTexts(QWidget* top);

/// Controls that Tab does not reach, that show no focus or that have no name, and keys with two meanings.
QStringList keyboardFlaws(QWidget* top);
/// In a small window, each button that is too small for a finger.
QStringList touchFlaws(QWidget* top);

} // namespace parlor::test
