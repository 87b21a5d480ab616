#include "games/mice/view/scene.h"

#include "games/mice/view/art/backdrop.h"
#include "games/mice/words/words.h"
#include "ui/widgets/basics.h"

#include <cmath>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr int particleTicks = 28;
constexpr int powerNameTicks = 150;
constexpr int fadingTicks = 15;
constexpr int flinchTicks = 18;
constexpr int landingTicks = 5;
constexpr int flightTicks = 14;
constexpr int stretchTicks = 9;
// Two and a half blinks a second, which stays under the three that can harm.
constexpr int blinkTicks = 12;

template <class Thing>
QPointF between(const Thing& before, const Thing& now, double share) {
    return QPointF(std::lerp(before.x, now.x, share), std::lerp(before.y, now.y, share)) / tileSide;
}

double bannerTextSize(const QRect& view) {
    return std::max(view.width() / 64.0, 13.0);
}

/// How much a player needs to see it.
int importanceOf(const Level& tiles, Cell cell) {
    const Tile tile = tiles[cell];
    if (tile == Tile::Empty)
        return isFloor(tileAt(tiles, {cell.x, cell.y + 1})) ? 3 : 0;
    if (tile == Tile::Wall)
        return 0;
    return tile == Tile::Destructible || tile == Tile::Ledge ? 5 : 100;
}

QPointF centreOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

} // namespace

Scene::Scene(const Run& run, Scenery scenery)
    : run_(run), scenery_(scenery), mouseBefore_(run.mouse()), snakesBefore_(run.snakes()) {
    camera_ = mousePlace(0) - QPointF(window().width, window().height) / 2;
    follow(mousePlace(0));
}

Size Scene::window() const {
    const Size level = run_.level().size();
    return {std::min(level.width, mostInView_.width), std::min(level.height, mostInView_.height)};
}

void Scene::limitWindow(Size most) {
    mostInView_ = most;
    follow(mousePlace(0));
}

void Scene::beforeTick() {
    ++clock_;
    mouseBefore_ = run_.mouse();
    snakesBefore_ = run_.snakes();
    while (!particles_.empty() && clock_ - particles_.front().born > particleTicks)
        particles_.pop_front();
}

void Scene::forgetThePast() {
    shownOrigin_.reset();
    clock_ += powerNameTicks; // The longest that anything lingers.
    beforeTick();
    react({});
}

void Scene::react(const Events& events) {
    if (run_.mouse().speedX != 0)
        facing_ = run_.mouse().speedX > 0 ? 1 : -1;
    const Look& look = currentLook();
    const QColor sparkle = look.pieces[2];
    const QColor dust = faded(coloursOf(scenery_, look).spike, 0.7);
    const QPointF feet = mousePlace(1);
    for (const Event& event : events) {
        if (event.what != EventKind::Jumped && event.what != EventKind::Landed &&
            event.what != EventKind::ScoreChanged)
            shownOrigin_.reset();
        switch (event.what) {
        case EventKind::Landed: landedAt_ = clock_; [[fallthrough]];
        case EventKind::Jumped: scatter(feet, 5, 0.025, 0, dust); break;
        case EventKind::Sprung:
            sprungAt_ = clock_;
            spring_ = event.cell;
            break;
        case EventKind::BlockBroken: scatter(centreOf(event.cell), 10, 0.11, 0.008, crateColour()); break;
        case EventKind::LetterTaken:
            takenAt_ = clock_;
            takenFrom_ = event.cell;
            [[fallthrough]];
        case EventKind::CheckpointReached:
        case EventKind::LetterReturned: scatter(centreOf(event.cell), 8, 0.05, 0, sparkle); break;
        case EventKind::PowerFired:
            poweredAt_ = clock_;
            lastPower_ = event.power;
            [[fallthrough]];
        case EventKind::LevelComplete: scatter(feet - QPointF(0, 0.8), 22, 0.1, 0.001, sparkle); break;
        case EventKind::Hurt:
            hurtAt_ = clock_;
            scatter(feet - QPointF(0, 0.8), 8, 0.08, 0.004, look.pieces[0]);
            break;
        case EventKind::Respawned: mouseBefore_ = run_.mouse(); break;
        default: break;
        }
    }
}

void Scene::scatter(QPointF place, int count, double force, double weight, const QColor& colour) {
    for (int index = 0; index < count && !motionReduced(); ++index) {
        const double angle = random_.below(628) / 100.0;
        const double speed = force * (0.45 + random_.below(55) / 100.0);
        const double size = 0.07 + random_.below(8) / 100.0;
        particles_.push_back({place, QPointF(std::cos(angle), std::sin(angle) - weight * 80) * speed, weight,
                              size, colour, clock_});
    }
}

QPointF Scene::mousePlace(double share) const {
    return between(mouseBefore_, run_.mouse(), share);
}

MouseSprite Scene::mouseSprite() const {
    const int idleFrame = motionReduced() ? 0 : clock_;
    MouseSprite figure = figureOf(run_, facing_, idleFrame / 7);
    const auto strike = [&](Pose pose, int frame) { figure = {pose, frame, figure.facing, figure.build}; };
    if (run_.outcome() == Outcome::Won)
        strike(Pose::Cheer, idleFrame / 4 % poseFrames);
    else if (run_.outcome() == Outcome::Lost || clock_ - hurtAt_ < flinchTicks)
        strike(Pose::Flinch, 0);
    else if (run_.grounded() && clock_ - landedAt_ < landingTicks)
        strike(Pose::Land, 0);
    return figure;
}

std::optional<Flight> Scene::flight(double share) const {
    const double progress = (clock_ - takenAt_ + share) / flightTicks;
    return progress < 1 && !motionReduced() ? std::optional(Flight{takenFrom_, progress}) : std::nullopt;
}

/// The camera moves only when the mouse leaves the middle of the view.
void Scene::follow(QPointF mouse) {
    const auto along = [](double camera, double target, int window, int level) {
        return std::clamp(std::clamp(camera, target - window * 0.62, target - window * 0.38), 0.0,
                          1.0 * (level - window));
    };
    camera_ = {along(camera_.x(), mouse.x(), window().width, run_.level().size().width),
               along(camera_.y(), mouse.y(), window().height, run_.level().size().height)};
}

QRect Scene::cellsInView() const {
    return {qFloor(camera_.x()) - 1, qFloor(camera_.y()) - 1, window().width + 3, window().height + 3};
}

std::optional<Cell> Scene::stretchedSpring() const {
    return clock_ - sprungAt_ < stretchTicks ? std::optional(spring_) : std::nullopt;
}

double Scene::quietestPlace(const QRect& view, bool belowPowerName) const {
    constexpr int places = 24;
    const int side = view.width() / window().width;
    const Level& level = run_.level();
    // By whole screens, so that the banner seldom moves while the mouse runs.
    const int firstColumn = qFloor(camera_.x()) / screenSize.width * screenSize.width;
    const int lastColumn = std::min(firstColumn + 2 * screenSize.width, level.size().width - 1);
    const auto hiddenAt = [&](int place) {
        const QRectF band =
            bannerBand(view, 1.0 * place / places).translated(0, camera_.y() * side - view.top());
        if (belowPowerName && bannerBand(view, 1.0 * place / places).intersects(bannerBand(view, 0)))
            return INT32_MAX;
        int hidden = 4 * std::min(place, places - place);
        for (int y = qFloor(band.top() / side);
             y <= std::min(qFloor(band.bottom() / side), level.size().height - 1); ++y)
            for (int x = firstColumn; x <= lastColumn && y >= 0; ++x)
                hidden += importanceOf(level, {x, y}) +
                          (level.valueOr({x, y + 1}, Tile::Empty) == Tile::Start ? 100 : 0);
        return hidden;
    };
    std::array<int, places + 1> hidden{};
    for (int place = 0; place <= places; ++place)
        hidden.at(place) = hiddenAt(place);
    return static_cast<double>(std::ranges::min_element(hidden) - hidden.begin()) / places;
}

QPointF Scene::Particle::placeAt(double now) const {
    const double age = now - born;
    return place + speed * age + QPointF(0, weight * age * age / 2);
}

std::optional<QPointF> Scene::ghostPlace(double share, const Overlay& overlay) const {
    const auto tick = static_cast<std::size_t>(run_.ticks());
    if (tick == 0 || tick >= overlay.ghost.size() || overlay.waiting)
        return std::nullopt;
    const QPointF before = overlay.ghost[tick - 1].place;
    return before + (overlay.ghost[tick].place - before) * share;
}

std::vector<QRectF> Scene::moving(double share, const Overlay& overlay) const {
    std::vector extents{mouseExtent(mousePlace(share), mouseSprite().build)};
    if (const std::optional<QPointF> ghost = ghostPlace(share, overlay))
        extents.push_back(mouseExtent(*ghost, overlay.ghost[run_.ticks()].figure.build));
    const QRect cells = cellsInView();
    for (std::size_t index = 0; index < run_.snakes().size(); ++index)
        if (const QPointF place = between(snakesBefore_[index], run_.snakes()[index], share);
            cells.contains(place.toPoint()))
            extents.push_back(snakeExtent(place));
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (isLetter(run_.tiles().valueOr({x, y}, Tile::Empty)))
                extents.push_back(letterExtent({x, y}));
    if (const std::optional<Cell> spring = stretchedSpring())
        extents.push_back(springExtent(*spring));
    QRectF dust;
    for (const Particle& particle : particles_) {
        const QPointF place = particle.placeAt(clock_ + share);
        dust |= inset(QRectF(place, place), -particle.size);
    }
    if (!dust.isEmpty())
        extents.push_back(dust);
    return extents;
}

std::vector<QRect> Scene::takeChanges(const QRect& view, double share, const Overlay& overlay) {
    constexpr std::size_t mostParts = 100; // Beyond this, a region costs more than it saves.
    const int side = view.width() / window().width;
    follow(mousePlace(share));
    const QPoint origin = view.topLeft() - (camera_ * side).toPoint();
    std::vector<QRect> parts;
    for (const QRectF& extent : moving(share, overlay))
        parts.push_back(
            inset(QRectF(extent.topLeft() * side + origin, extent.size() * side), -2).toAlignedRect());
    if (clock_ <= poweredAt_ + powerNameTicks && clock_ + 1 >= poweredAt_ + powerNameTicks - fadingTicks)
        parts.emplace_back(view.topLeft(), QSize(view.width(), qCeil(4 * bannerTextSize(view))));
    std::vector<QRect> changes = std::exchange(shownMoving_, parts);
    changes.insert(changes.end(), parts.begin(), parts.end());
    return std::exchange(shownOrigin_, origin) == origin && parts.size() <= mostParts ? changes
                                                                                      : std::vector{view};
}

/// It is larger than the view, and moves more slowly than the level, as far things do.
void Scene::paintScrolledBackdrop(QPainter& painter, const QRect& view) {
    constexpr double pace = 0.2;
    constexpr double mostSpare = 0.4;
    const int side = sprites_.side();
    const Size level = run_.level().size();
    const QSize travel = QSize(level.width - window().width, level.height - window().height) * side;
    const QSize spare = motionReduced() ? QSize(0, 0) : (travel * pace).boundedTo(view.size() * mostSpare);
    // By whole pixels of the level's own, so that it never moves while the level stands still.
    const QPoint scrolled = (camera_ * side).toPoint();
    const QPoint shift(scrolled.x() * spare.width() / std::max(travel.width(), 1),
                       scrolled.y() * spare.height() / std::max(travel.height(), 1));
    backdrop_.prepare(currentLook(), view.size() + spare);
    const QPixmap& picture = backdrop_.picture(
        0, view.size() + spare,
        [&](QPainter& canvas, const QRectF& whole) { paintBackdrop(canvas, whole, sprites_.colours()); },
        Qt::black);
    painter.drawPixmap(view.topLeft(), picture, QRect(shift, view.size()));
}

void Scene::paint(QPainter& painter, const QRect& view, double share, const Overlay& overlay) {
    const Look& look = currentLook();
    const int side = view.width() / window().width;
    sprites_.prepare(look, scenery_, side);
    follow(mousePlace(share));
    paintScrolledBackdrop(painter, view);

    const double now = clock_ + share;
    const QRect cells = cellsInView();
    painter.save();
    painter.setClipRect(view, Qt::IntersectClip);
    painter.translate(view.topLeft() - (camera_ * side).toPoint());
    sprites_.paintTiles(
        painter, run_.level(), run_.tiles(), cells,
        {motionReduced() ? 0 : now / ticksPerSecond, run_.simulation().home(), stretchedSpring()});
    paintPath(painter, overlay.ownPath, side, look.light, look);
    paintPath(painter, overlay.coachPath, side, look.pieces[2], look);
    paintCreatures(painter, cells, share, overlay);
    paintParticles(painter, now);
    painter.restore();
    paintPowerName(painter, view, now);
}

void Scene::paintCreatures(QPainter& painter, const QRect& cells, double share, const Overlay& overlay) {
    const int side = sprites_.side();
    for (std::size_t index = 0; index < run_.snakes().size(); ++index) {
        const Snake& snake = run_.snakes()[index];
        const QPointF place = between(snakesBefore_[index], snake, share);
        const int frame = motionReduced() ? 3 : (run_.ticks() / 4 + static_cast<int>(index) * 5) % poseFrames;
        if (cells.contains(place.toPoint()))
            sprites_.paintSnake(painter, (place * side).toPoint(), snake.direction, frame);
    }
    if (const std::optional<QPointF> ghost = ghostPlace(share, overlay)) {
        painter.setOpacity(0.4);
        sprites_.paintMouse(painter, (*ghost * side).toPoint(), overlay.ghost[run_.ticks()].figure);
        painter.setOpacity(1);
    }
    if (overlay.waiting)
        sprites_.paintMouse(painter, (overlay.waiting->place * side).toPoint(), overlay.waiting->figure);
    const int safeTicks = run_.outcome() == Outcome::Playing ? run_.safeTicksLeft() : 0;
    const bool dim = safeTicks > 0 && (motionReduced() || safeTicks / blinkTicks % 2 == 1);
    painter.setOpacity((dim ? 0.4 : 1) * (overlay.waiting ? 0.65 : 1));
    sprites_.paintMouse(painter, (mousePlace(share) * side).toPoint(), mouseSprite());
    painter.setOpacity(1);
}

void Scene::paintParticles(QPainter& painter, double now) const {
    for (const Particle& particle : particles_) {
        const double age = now - particle.born;
        const double radius = particle.size * std::max(1 - age / particleTicks, 0.0);
        fillCircle(painter, particle.placeAt(now) * sprites_.side(), radius * sprites_.side(),
                   particle.colour);
    }
}

void Scene::paintPowerName(QPainter& painter, const QRect& view, double now) const {
    const double left = poweredAt_ + powerNameTicks - now;
    if (left <= 0 || run_.outcome() != Outcome::Playing)
        return;
    painter.setOpacity(motionReduced() ? 1 : std::min(left / fadingTicks, 1.0));
    paintBanner(painter, view, qsay("{}: {}", ruleOf(lastPower_).word, powerEffectText(lastPower_)), 0);
    painter.setOpacity(1);
}

QRectF bannerBand(const QRect& view, double place) {
    const double size = bannerTextSize(view);
    const double height = size * (view.width() < 500 ? 2.7 : 2.1);
    return {1.0 * view.left(),
            std::lerp(view.top() + size * 0.5, view.bottom() - size * 0.35 - height, place),
            1.0 * view.width(), height};
}

void paintBanner(QPainter& painter, const QRect& view, const QString& text, double place) {
    const Look& look = currentLook();
    const double size = bannerTextSize(view);
    const QFont type = font(size, Weight::Bold);
    const QRectF band = bannerBand(view, place);
    const QRectF tag =
        centredIn(band, {std::min(QFontMetricsF(type).horizontalAdvance(text) + 2 * size, band.width()),
                         band.height()});
    fillRounded(painter, tag, look.finish == Finish::Bevel ? 0 : tag.height() / 2, look.accent);
    paintFitted(painter, tag.adjusted(size / 2, 0, -size / 2, 0), text, type, look.onAccent);
}

} // namespace parlor::mice
