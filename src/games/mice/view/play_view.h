#pragma once

#include "core/session.h"
#include "games/mice/view/controller.h"
#include "games/mice/view/hud.h"
#include "games/mice/view/scene.h"
#include "ui/widgets/replay_bar.h"
#include "ui/widgets/stage.h"

namespace parlor::mice {

/// The HUD above the level. It feeds the held keys to `Listener::tick` sixty times a second.
class PlayView : public ui::Playfield {
public:
    struct Listener {
        std::function<Events(Keys)> tick;
        std::function<void()> ended;
        std::function<void()> lostFocus;
    };

    PlayView(const Session<Run>& session, const ui::Clock& clock, Listener listener);

    QSize fit(QSize room) const override;
    /// In logical pixels.
    QRectF levelRect() const;
    const Scene& scene() const { return *scene_; }
    const Hud& hud() const { return *hud_; }

    void showNewRun(Setting setting);
    void showPause(const ui::PanelContent& content);
    void goOn();
    void stop() { frames_.stop(); }
    /// Plays the ticks that are due. Its timer calls it for every frame.
    void advance();
    void playTick(Keys keys);
    /// For a replay, which keeps its own clock. `share` is as in Scene::paint.
    void showReplayFrame(ui::Approach approach, double share);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int tileSideIn(QSize room) const;
    QRect deviceLevelRect() const;
    void placePausePanel();
    void paintFrame(QPainter& painter) const;
    void paintFlyingLetter(QPainter& painter) const;

    const Session<Run>& session_;
    ui::Clock clock_;
    Listener listener_;
    Controller controller_;
    std::optional<Scene> scene_;
    std::optional<Hud> hud_;
    ui::Panel* pausePanel_;
    QTimer frames_;
    int ticksSinceEnd_ = 0;
    double tickShare_ = 0;
    Cell flyingFrom_;
    ui::Animation flight_;
};

} // namespace parlor::mice
