#pragma once

#include "core/session.h"
#include "games/mice/view/hud.h"
#include "games/mice/view/scene.h"
#include "games/mice/view/tick_input.h"
#include "games/mice/view/touch_keys.h"
#include "play/game_play.h"
#include "ui/animation.h"
#include "ui/pad_steering.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/playfield.h"

namespace parlor::mice {

/// The HUD above the level. It feeds the held keys to `Listener::tick` sixty times a second, from the first
/// key on.
class PlayView : public ui::Playfield, public ui::PadTaker {
public:
    struct Listener {
        std::function<void(Keys)> tick;
        /// In percent.
        std::function<int()> speed;
        std::function<void()> lostFocus;
        /// The player has taken over from `hold` or `demonstrate`.
        std::function<void()> tookOver;
    };

    PlayView(const Session<Run>& session, const ui::Clock& clock, const ui::KeyMap& keys, Listener listener);

    QSize fit(QSize room) override;
    QRect roomForResult() const override { return rect(); }
    /// In logical pixels.
    QRectF levelRect() const;
    const Scene& scene() const { return *scene_; }
    const Hud& hud() const { return *hud_; }
    TouchKeys& touchKeys() const { return *touchKeys_; }

    /// A replay needs no keys for touch.
    void setWatching(bool watching) { watching_ = watching; }
    /// `idea` shows for the first seconds.
    void showNewRun(Scenery scenery, const QString& idea);
    void showPause(const ui::PanelContent& content);
    void goOn();
    void stop() { frames_.stop(); }

    /// Stops the run, with this message, until the player moves.
    void hold(const QString& message);
    /// A ghost plays these from where the mouse stands, and leaves its path behind. The run is held
    /// meanwhile.
    void demonstrate(const std::vector<Input>& inputs);
    bool demonstrating() const { return demo_ != nullptr; }
    void showPaths(Trail coach, Trail own);
    void showGhost(Trail ghost) { overlay_.ghost = std::move(ghost); }
    /// Each shows with the next frame.
    void showLead(std::optional<int> ticks) { standing_.lead = ticks; }
    void showTotal(std::optional<int> ticks) { standing_.total = ticks; }
    const Standing& standing() const { return standing_; }
    const Overlay& overlay() const { return overlay_; }
    bool takePad(ui::PadButton button, bool down) override;

    /// Plays the ticks that are due. Its timer calls it for every frame.
    void advance();
    /// Call these around each tick, also of a replay.
    void beforeTick() { scene_->beforeTick(); }
    void showTick(const Events& events) { scene_->react(events); }
    void showReplayFrame(const play::ReplayPlace& place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Demo {
        Demo(const Run& from, Scenery scenery) : run(from), scene(run, scenery), hud(run) {}

        Run run;
        Scene scene;
        Hud hud;
        std::deque<Keys> keys;
    };

    void takeOver();
    void advanceDemo();
    QSize frame() const;
    Size tilesIn(QSize room) const;
    int tileSideIn(QSize room) const;
    QRect deviceLevelRect() const;
    void arrange();
    QString banner() const;
    void updateChanges();
    void paintFrame(QPainter& painter) const;
    void paintFlyingLetter(QPainter& painter, const Flight& flight) const;

    const Session<Run>& session_;
    ui::Clock clock_;
    Listener listener_;
    TickInput input_;
    std::optional<Scene> scene_;
    std::optional<Hud> hud_;
    Scenery scenery_ = Scenery::Meadow;
    Overlay overlay_;
    Standing standing_;
    std::unique_ptr<Demo> demo_;
    QString heldFor_;
    QString idea_;
    QString shownBanner_;
    TouchKeys* touchKeys_;
    bool touched_ = false;
    bool watching_ = false;
    ui::Panel* pausePanel_;
    QTimer frames_;
    int ticksSinceEnd_ = 0;
    double tickShare_ = 0;
    bool wasFlying_ = false;
};

} // namespace parlor::mice
