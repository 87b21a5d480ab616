#include "games/mice/view/play_view.h"

#include "ui/access/focus_ring.h"

#include <QApplication>
#include <QPainterPath>
#include <QScreen>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr QSize smallest(68 * gap, 42 * gap); // Room for the HUD, and for the pause panel.
constexpr int smallestTile = 15;
constexpr int largestTile = 96;
constexpr int ticksOfIdea = 5 * ticksPerSecond;
constexpr int ticksShownAfterEnd = 192; // Eight whole hops of the cheer.

} // namespace

PlayView::PlayView(const Session<Run>& session, const Clock& clock, const KeyMap& keys, Listener listener)
    : session_(session), clock_(clock), listener_(std::move(listener)), input_(keys),
      scene_(std::in_place, session.game(), Scenery::Meadow), hud_(std::in_place, session.game()),
      touchKeys_(
          new TouchKeys(this, [this](PadButton key,
                                     bool down) { down ? takePad(key, true) : input_.takePad(key, false); })),
      pausePanel_(new Panel(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(qsay("Level"));
    showFocusOn(this);
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.callOnTimeout([this] { advance(); });
}

/// The HUD, and in a narrow window the keys for touch, which elsewhere lie over the level.
QSize PlayView::frame() const {
    return {0, Hud::height() + (isNarrow() && !watching_ ? TouchKeys::stripHeight : 0)};
}

Size PlayView::tilesIn(QSize room) const {
    constexpr int fewest = 8;
    const Size level = session_.game().level().size();
    const QSize fitting =
        isCompact() ? (room - frame()) : QSize(screenSize.width, screenSize.height) * smallestTile;
    return {std::min({level.width, screenSize.width, std::max(fitting.width() / smallestTile, fewest)}),
            std::min({level.height, screenSize.height, std::max(fitting.height() / smallestTile, fewest)})};
}

int PlayView::tileSideIn(QSize room) const {
    const QSizeF pixels = QSizeF(room - frame()) * devicePixelRatioF();
    const Size tiles = tilesIn(room);
    const double side = std::min(pixels.width() / tiles.width, pixels.height() / tiles.height);
    return std::clamp(static_cast<int>(side), 2, qRound(largestTile * devicePixelRatioF()));
}

QSize PlayView::fit(QSize room) {
    const double side = tileSideIn(room) / devicePixelRatioF();
    const Size tiles = tilesIn(room);
    return (QSize(qCeil(tiles.width * side), qCeil(tiles.height * side)) + frame())
        .expandedTo(smallest.boundedTo(room));
}

QRect PlayView::deviceLevelRect() const {
    const QSize pixels = QSize(scene_->window().width, scene_->window().height) * tileSideIn(size());
    const double ratio = devicePixelRatioF();
    const QSizeF spare = QSizeF(size() - frame()) * ratio - pixels;
    return {QPoint(qFloor(spare.width() / 2), qRound(Hud::height() * ratio) + qFloor(spare.height() / 2)),
            pixels};
}

QRectF PlayView::levelRect() const {
    const QRectF pixels = deviceLevelRect();
    return {pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF()};
}

void PlayView::showNewRun(Scenery scenery, const QString& idea) {
    scenery_ = scenery;
    idea_ = idea;
    overlay_ = {};
    standing_ = {};
    demo_.reset();
    heldFor_.clear();
    scene_.emplace(session_.game(), scenery);
    hud_.emplace(session_.game());
    ticksSinceEnd_ = 0;
    refit();
    arrange();
    goOn();
}

void PlayView::goOn() {
    setFocusProxy(nullptr);
    setFocus();
    pausePanel_->hide();
    input_.forgetTaps();
    input_.startClock(clock_());
    frames_.start(std::clamp(static_cast<int>(1000 / screen()->refreshRate()), 6, 16));
    update();
}

void PlayView::showPause(const PanelContent& content) {
    stop();
    takeOver();
    pausePanel_->present(content);
    pausePanel_->show();
    arrange();
    setFocusProxy(pausePanel_);
    pausePanel_->takeFocus();
    update();
}

void PlayView::hold(const QString& message) {
    heldFor_ = message;
    demo_.reset();
    overlay_.waiting.reset();
    input_.releaseAll();
    update();
}

void PlayView::demonstrate(const std::vector<Input>& inputs) {
    hold(qsay("The coach's way. Move to take over"));
    demo_ = std::make_unique<Demo>(session_.game(), scenery_);
    demo_->scene.limitWindow(tilesIn(size()));
    for (const Input& input : inputs)
        demo_->keys.insert(demo_->keys.end(), input.ticks, input.keys);
    overlay_.coachPath = trailOf(session_.game(), inputs);
    overlay_.waiting = {scene_->mousePlace(1), scene_->mouseSprite()};
}

void PlayView::advanceDemo() {
    if (demo_->keys.empty()) {
        hold(qsay("Your turn. Move to go on"));
        return;
    }
    demo_->scene.beforeTick();
    demo_->scene.react(demo_->run.play({demo_->keys.front()}));
    demo_->keys.pop_front();
}

void PlayView::takeOver() {
    if (std::exchange(heldFor_, {}).isEmpty())
        return;
    demo_.reset();
    overlay_.waiting.reset();
    listener_.tookOver();
}

void PlayView::showPaths(Trail coach, Trail own) {
    overlay_.coachPath = std::move(coach);
    overlay_.ownPath = std::move(own);
    update();
}

bool PlayView::takePad(PadButton button, bool down) {
    if (session_.paused() || session_.over() || !frames_.isActive() || !input_.takePad(button, down))
        return false;
    if (down)
        takeOver();
    return true;
}

bool PlayView::event(QEvent* event) {
    // A key that moves the mouse goes before a shortcut that has the same letter on this layout.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && frames_.isActive() && !session_.over() &&
        !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && input_.moves(*key)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show)
        qApp->installEventFilter(this);
    if (event->type() == QEvent::Hide)
        qApp->removeEventFilter(this);
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        input_.releaseAll();
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) {
        const bool byFinger =
            static_cast<QInputEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen;
        if (std::exchange(touched_, byFinger) != byFinger)
            arrange();
    }
    return Playfield::event(event);
}

/// During a pause the focus is elsewhere, and a key that is down at its end must still count.
bool PlayView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyRelease)
        input_.release(*static_cast<QKeyEvent*>(event));
    else if (event->type() == QEvent::KeyPress && session_.paused() && watched->isWidgetType() &&
             isActiveWindow())
        input_.press(*static_cast<QKeyEvent*>(event));
    return false;
}

void PlayView::arrange() {
    scene_->limitWindow(tilesIn(size()));
    if (demo_)
        demo_->scene.limitWindow(tilesIn(size()));
    touchKeys_->setGeometry(0, height() - TouchKeys::stripHeight, width(), TouchKeys::stripHeight);
    touchKeys_->setVisible((isNarrow() || touched_) && !watching_);
    pausePanel_->setGeometry(centredIn(rect(), pausePanel_->fit(size() - QSize(2 * gap, gap))).toRect());
}

void PlayView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PlayView::advance() {
    for (int due = input_.takeTicks(clock_(), listener_.speed()); due > 0 && !session_.paused(); --due) {
        if (demo_) {
            advanceDemo();
        } else if (const Keys keys = input_.takeKeys();
                   !session_.over() && heldFor_.isEmpty() && (session_.underWay() || keys != Keys())) {
            listener_.tick(keys);
        } else {
            scene_->beforeTick();
            if (session_.over() && ++ticksSinceEnd_ >= ticksShownAfterEnd)
                stop();
        }
    }
    tickShare_ = input_.tickShare();
    updateChanges();
}

QString PlayView::banner() const {
    const Vitals& vitals = session_.game().simulation().vitals;
    const bool showsIdea =
        vitals.ticks < ticksOfIdea && vitals.powers() == Powers() && vitals.outcome == Outcome::Playing;
    return heldFor_.isEmpty() && showsIdea ? idea_ : heldFor_;
}

/// Most of a frame is as the last one was, and a browser is too slow to paint it all.
void PlayView::updateChanges() {
    const double ratio = devicePixelRatioF();
    QRegion changes = (demo_ ? demo_->hud : *hud_).takeChanges({0, 0, width(), Hud::height()});
    for (const QRect& part :
         (demo_ ? demo_->scene : *scene_).takeChanges(deviceLevelRect(), tickShare_, overlay_))
        changes += QRectF(QPointF(part.topLeft()) / ratio, QSizeF(part.size()) / ratio).toAlignedRect();
    const bool sameBanner = std::exchange(shownBanner_, banner()) == banner();
    const bool flies = scene_->flight(tickShare_).has_value();
    const bool flew = std::exchange(wasFlying_, flies);
    update(sameBanner && !flies && !flew ? changes : QRegion(rect()));
}

void PlayView::showReplayFrame(const play::ReplayPlace& place) {
    if (place.jumped)
        scene_->forgetThePast();
    const double ticks = static_cast<double>(place.time.count()) * ticksPerSecond / 1000;
    tickShare_ = std::clamp(ticks + 1 - session_.game().ticks(), 0.0, 1.0);
    update();
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(!session_.paused() && !session_.over() && input_.press(*event));
    if (event->isAccepted() && !event->isAutoRepeat())
        takeOver();
}

void PlayView::focusOutEvent(QFocusEvent* /*event*/) {
    listener_.lostFocus();
}

void PlayView::paintEvent(QPaintEvent* event) {
    const Look& look = currentLook();
    QPainter painter(this);
    for (const QRect& around : QRegion(rect()) - QRegion(inset(levelRect(), 1).toRect()))
        painter.fillRect(around, look.card);
    painter.save();
    useDevicePixels(painter);
    (demo_ ? demo_->scene : *scene_).paint(painter, deviceLevelRect(), tickShare_, overlay_);
    if (const QString text = banner(); !text.isEmpty())
        paintBanner(painter, deviceLevelRect(), text,
                    (demo_ ? demo_->scene : *scene_).quietestPlace(deviceLevelRect(), demo_ != nullptr));
    painter.restore();
    if (session_.paused())
        painter.fillRect(levelRect(), faded(look.shade, 0.5));
    (demo_ ? demo_->hud : *hud_)
        .paint(painter, QRectF(0, 0, width(), Hud::height()), devicePixelRatioF(), event->region(),
               standing_);
    if (const std::optional<Flight> flight = scene_->flight(tickShare_); flight && heldFor_.isEmpty())
        paintFlyingLetter(painter, *flight);
    paintFrame(painter);
}

/// The widget is opaque, for speed, so it paints its own round corners.
void PlayView::paintFrame(QPainter& painter) const {
    const Look& look = currentLook();
    const double radius = look.cardRadius;
    painter.setRenderHint(QPainter::Antialiasing);
    // It reaches past the edge, which at some scales lies within a pixel.
    QPainterPath corner({-1, -1});
    corner.lineTo(radius, -1);
    corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90);
    corner.lineTo(-1, radius);
    for (const auto& [x, y] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}})
        painter.fillPath(QTransform(1 - 2 * x, 0, 0, 1 - 2 * y, x * width(), y * height()).map(corner),
                         look.ground);
    paintCardEdge(painter, rect(), look);
}

void PlayView::paintFlyingLetter(QPainter& painter, const Flight& flight) const {
    const char letter = static_cast<char>(session_.game().level()[flight.from]);
    const double side = levelRect().width() / scene_->window().width;
    const QPointF from =
        levelRect().topLeft() + (QPointF(flight.from.x + 0.5, flight.from.y + 0.5) - scene_->camera()) * side;
    const double flown = flight.progress * flight.progress;
    const QPointF centre = from + (hud_->placeOf(letter) - from) * flown;
    const double size = std::lerp(side, 26.0, flown);
    paintLetter(painter, centredIn({centre, centre}, {size, size}), letter);
}

} // namespace parlor::mice
