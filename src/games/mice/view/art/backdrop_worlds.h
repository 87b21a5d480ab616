#pragma once

#include "games/mice/view/art/scenery.h"

#include <QPainter>

// Each paints `backdropCanvas` over a sky that is already there.
namespace parlor::mice {

void paintMeadow(QPainter& painter, const SceneryColours& colours);
void paintMarsh(QPainter& painter, const SceneryColours& colours);
void paintCellar(QPainter& painter, const SceneryColours& colours);
void paintOrchard(QPainter& painter, const SceneryColours& colours);

void paintPantry(QPainter& painter, const SceneryColours& colours);
void paintAttic(QPainter& painter, const SceneryColours& colours);

void paintMoon(QPainter& painter, const SceneryColours& colours);
void paintCrystal(QPainter& painter, const SceneryColours& colours);

void paintRooftops(QPainter& painter, const SceneryColours& colours);
void paintClockwork(QPainter& painter, const SceneryColours& colours);

} // namespace parlor::mice
