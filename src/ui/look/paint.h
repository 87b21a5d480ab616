#pragma once

#include "ui/look/look.h"

#include <QPainter>

#include <functional>

// Shapes that every view draws, each in the manner of the look's finish.
namespace parlor::ui {

/// A picture that can be drawn at any size.
using Drawing = std::function<void(QPainter&, const QRectF&, const Look&)>;

enum class Relief { Raised, Sunken };

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush);
/// The line lies wholly inside `rect`.
void strokeRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour, double width);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
QPen roundPen(const QColor& colour, double width);

void paintBevel(QPainter& painter, const QRectF& rect, double width, Relief relief, const Look& look);
void paintCard(QPainter& painter, const QRectF& rect, const Look& look);
void paintCardEdge(QPainter& painter, const QRectF& rect, const Look& look);
/// A sunken area within a card.
void paintWell(QPainter& painter, const QRectF& rect, const QColor& colour, const Look& look);
/// A bubble or a peg.
void paintMarble(QPainter& painter, const QRectF& rect, const QColor& colour, const Look& look);
/// The keyboard's place on a board.
void paintCursor(QPainter& painter, const QRectF& rect, const Look& look);

/// A built-in SVG, such as "art/flag", with its `currentColor` set to `ink`.
void paintSvg(QPainter& painter, const QRectF& rect, const QString& name, const QColor& ink = {});
bool hasSvg(const QString& name);
/// An SVG in the look's ink, centred in the largest square that fits.
Drawing svgDrawing(const QString& name);

QRectF centredIn(const QRectF& outer, QSizeF size);
/// The largest rectangle of this shape in the middle of `outer`.
QRectF fittedIn(const QRectF& outer, QSizeF shape);
QRectF inset(const QRectF& rect, double by);
QRectF scaled(const QRectF& rect, double factor);

} // namespace parlor::ui
