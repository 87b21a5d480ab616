#pragma once

#include "games/mice/view/art/scenery.h"

#include <QPainter>

// Each paints `backdropCanvas` over a sky that is already there.
namespace parlor::mice {

void paintMeadow(QPainter& painter, const Scenery& scenery);
void paintMarsh(QPainter& painter, const Scenery& scenery);
void paintCellar(QPainter& painter, const Scenery& scenery);
void paintOrchard(QPainter& painter, const Scenery& scenery);

void paintPantry(QPainter& painter, const Scenery& scenery);
void paintAttic(QPainter& painter, const Scenery& scenery);

void paintMoon(QPainter& painter, const Scenery& scenery);
void paintCrystal(QPainter& painter, const Scenery& scenery);

} // namespace parlor::mice
