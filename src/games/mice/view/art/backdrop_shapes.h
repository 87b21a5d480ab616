#pragma once

#include "core/random.h"

#include <QPainter>

// What the backdrops of several worlds are made of.
namespace parlor::mice {

/// Every backdrop is drawn on a canvas of this size.
constexpr QRectF backdropCanvas(0, 0, 1280, 768);

/// A rolling skyline.
struct Ridge {
    double level;
    double height;
    double wave;
    double phase;

    double at(double x) const;
};

void paintRidge(QPainter& painter, const Ridge& ridge, const QColor& top, const QColor& bottom);
void paintGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour, double strength);
/// A shaft of light that widens from `source` and has faded away by `end`.
void paintShaft(QPainter& painter, QPointF source, QPointF end, double sourceWidth, double endWidth,
                const QColor& colour);
/// Stars, dust or sparks: `count` points of light, some fainter than `colour`.
void paintSpecks(QPainter& painter, Random& random, const QRect& area, int count, const QColor& colour);

} // namespace parlor::mice
