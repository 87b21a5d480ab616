#pragma once

#include "games/bubbles/rules/game.h"
#include "games/bubbles/view/marks.h"
#include "ui/animation.h"
#include "ui/look/art_cache.h"

namespace parlor::bubbles {

/// The picture of the bubbles, with the coach's marks. It catches up with a pop in an animation.
class Scene {
public:
    /// Where it is drawn, in device pixels.
    struct Place {
        QRect firstCell;
        double cardWidth = 0;
        double pixelRatio = 1;
    };

    /// `frame` is called for each frame of an animation.
    Scene(const Game& game, const ui::Clock& clock, const std::function<void()>& frame);

    const Marks& marks() const { return marks_; }
    void setMarks(Marks marks) { marks_ = std::move(marks); }
    void setPlace(const Place& place) { place_ = place; }

    /// A fresh deal grows into place.
    void showGame(bool fresh);
    void showPop(Game::Effect effect, Cell clicked);
    bool animating() const { return animation_.running(); }
    bool isPopping(Cell cell) const { return animating() && cell == lastClicked_; }
    void finishAnimation() { animation_.finish(); }

    void paint(QPainter& painter, const std::vector<Cell>& selection);
    /// The board after the advised move.
    void paintPreview(QPainter& painter);
    /// What the last pop earned, for a moment.
    void paintPoints(QPainter& painter) const;

private:
    Size boardSize() const { return game_.board().size(); }
    QRect rectOf(Cell cell) const;
    const QPixmap& pictureOf(Colour colour, int side);
    double opacityOf(Cell cell) const;
    void paintPlates(QPainter& painter, const std::vector<Cell>& selection) const;
    void paintBubbles(QPainter& painter);
    void paintBursts(QPainter& painter) const;
    void paintBadges(QPainter& painter) const;
    void paintTag(QPainter& painter, QRectF square, const QString& text) const;

    const Game& game_;
    Place place_;
    ui::ArtCache art_;
    Marks marks_;
    Game::Effect lastPop_;
    Cell lastClicked_;
    /// For each cell, where its bubble was before the last pop.
    Grid<Cell> origins_;
    ui::Animation animation_;
    ui::Animation points_;
};

} // namespace parlor::bubbles
