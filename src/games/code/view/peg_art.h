#pragma once

#include "games/code/rules/code.h"
#include "ui/look/paint.h"

namespace parlor::code {

void paintPeg(QPainter& painter, const QRectF& rect, Symbol symbol, char character, const ui::Look& look);
/// Over a peg that the player has ruled out.
void paintStrike(QPainter& painter, const QRectF& rect, const ui::Look& look);
/// On a peg that stays for the next guess.
void paintHold(QPainter& painter, const QRectF& rect, const ui::Look& look);
void paintHole(QPainter& painter, const QRectF& rect, const ui::Look& look);
/// A place of the secret, while it is one.
void paintHiddenPeg(QPainter& painter, const QRectF& rect, const ui::Look& look);
/// An answer peg in the shape of its sign: 'O', 'X' or '-'.
void paintSign(QPainter& painter, const QRectF& rect, char sign, const ui::Look& look);

/// Guesses with their true answers, for Home and Help. Codes are letters; "?" is the hidden secret.
ui::Drawing sketch(const std::string& secret, std::vector<std::string> rows);

} // namespace parlor::code
