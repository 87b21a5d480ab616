#pragma once

#include "games/code/rules/game.h"
#include "ui/animation.h"
#include "ui/look/art_cache.h"

#include <QWidget>

namespace parlor::code {

/// What the player has in front of them besides the game.
struct Draft {
    Code typed;
    Notation notation = Notation::Letters;
};

/// The secret, and below it a row for each allowed guess.
class RowsView : public QWidget {
public:
    RowsView(QWidget* parent, const Game& game, const Draft& draft, const ui::Clock& clock);

    /// Its size, in pegs.
    static QSizeF shapeFor(const Settings& settings);
    QRectF rowRect(int row) const;

    void showTyped();
    void showAnswer();
    void showRefusal();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double unit() const;
    QRectF pegRect(const QRectF& row, int place) const;
    void paintCachedPeg(QPainter& painter, const QRectF& rect, Symbol symbol);
    void paintSecret(QPainter& painter);
    void paintRow(QPainter& painter, int row);
    void paintAnswer(QPainter& painter, int row) const;

    const Game& game_;
    const Draft& draft_;
    ui::ArtCache art_;
    ui::Animation typing_;
    ui::Animation answering_;
    ui::Animation shaking_;
};

} // namespace parlor::code
