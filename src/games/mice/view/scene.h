#pragma once

#include "games/mice/view/trail.h"

#include <deque>

namespace parlor::mice {

/// What the coach lays over a run.
struct Overlay {
    Trail coachPath;
    Trail ownPath;
    /// Shown at the run's own tick.
    Trail ghost;
    /// While the run is the coach's, and so the ghost itself: where the player's mouse waits.
    std::optional<Footprint> waiting;
};

/// A letter on its way from its tile to the HUD.
struct Flight {
    Cell from;
    double progress = 0; ///< From 0 to 1.
};

/// The picture of a run: it follows the mouse, moves smoothly between ticks, and reacts to events.
class Scene {
public:
    Scene(const Run& run, Scenery scenery);

    /// How many tiles are in view at once.
    Size window() const;
    /// A small screen shows fewer tiles, so that they stay large enough to see.
    void limitWindow(Size most);
    /// Call before each tick of the run, and also for each tick of time after its end.
    void beforeTick();
    /// Call after the run has jumped to another tick.
    void forgetThePast();
    void react(const Events& events);

    /// `view` is in device pixels, and holds a whole number of them for each tile of `window`. `share` is
    /// how far the clock has come from the last tick but one to the last.
    void paint(QPainter& painter, const QRect& view, double share, const Overlay& overlay);
    /// The parts of `view` in which `paint` would now differ from what it gave at the last call of this.
    std::vector<QRect> takeChanges(const QRect& view, double share, const Overlay& overlay);
    /// In tiles.
    QPointF mousePlace(double share) const;
    QPointF camera() const { return camera_; }
    MouseSprite mouseSprite() const;
    /// Where a banner hides least of the level, from 0 at the top of the view to 1 at its bottom.
    /// It can leave the top to the name of a power.
    double quietestPlace(const QRect& view, bool belowPowerName = false) const;
    std::optional<Flight> flight(double share) const;

private:
    struct Particle {
        QPointF place; ///< In tiles.
        QPointF speed;
        double weight;
        double size;
        QColor colour;
        int born;

        QPointF placeAt(double now) const;
    };

    void scatter(QPointF place, int count, double force, double weight, const QColor& colour);
    void follow(QPointF mouse);
    QRect cellsInView() const;
    std::optional<Cell> stretchedSpring() const;
    void paintScrolledBackdrop(QPainter& painter, const QRect& view);
    std::optional<QPointF> ghostPlace(double share, const Overlay& overlay) const;
    /// All that moves or is animated, in tiles.
    std::vector<QRectF> moving(double share, const Overlay& overlay) const;
    void paintCreatures(QPainter& painter, const QRect& cells, double share, const Overlay& overlay);
    void paintParticles(QPainter& painter, double now) const;
    void paintPowerName(QPainter& painter, const QRect& view, double now) const;

    const Run& run_;
    Scenery scenery_;
    Sprites sprites_;
    ui::ArtCache backdrop_;
    QPointF camera_;
    Size mostInView_ = screenSize;
    Body mouseBefore_;
    std::vector<Snake> snakesBefore_;
    std::deque<Particle> particles_;
    Random random_{1};
    int clock_ = 0; ///< In ticks.
    int facing_ = 1;
    int landedAt_ = -1000;
    int hurtAt_ = -1000;
    int poweredAt_ = -1000;
    int takenAt_ = -1000;
    Cell takenFrom_;
    int sprungAt_ = -1000;
    Cell spring_;
    Power lastPower_ = Power::Jump;
    /// As of the last `takeChanges`. There is no origin after a change to the tiles.
    std::optional<QPoint> shownOrigin_;
    std::vector<QRect> shownMoving_;
};

/// A line of text across a level. `place` runs from 0 at the top to 1 at the bottom.
void paintBanner(QPainter& painter, const QRect& view, const QString& text, double place);
/// The rows that it covers.
QRectF bannerBand(const QRect& view, double place);

} // namespace parlor::mice
