#pragma once

#include "play/game_play.h"
#include "ui/animation.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/figure_strip.h"

class QSlider;

namespace parlor::ui {

/// As in "1:05".
std::string minutesText(Milliseconds time);

/// The controls and the clock of a replay, for any game. Its `actions` go in the menu.
class ReplayBar : public QWidget {
public:
    struct Listener {
        std::function<void(const play::ReplayPlace&)> show;
        Handler playOn;
    };

    ReplayBar(Clock clock, QAction* history, Listener listener);

    /// The record must outlive the replay.
    void begin(const Record& record);
    void end();
    void pause();
    void seek(Milliseconds position);
    /// Pauses where this step is the next to be made.
    void seekBefore(std::size_t step);
    Milliseconds length() const;
    /// In a line above the controls, for a game that has any.
    void showFigures(const std::vector<NamedText>& figures);
    void allowPlayingOn(bool allowed) { playOn_->setEnabled(allowed); }

private:
    enum class Approach { Play, Jump };

    void play();
    void advance();
    void step(int direction);
    void setSpeed(int index);
    void moveTo(Instant position, Approach approach);

    Clock clock_;
    Listener listener_;
    const Record* record_ = nullptr;
    /// When each step is shown: a little after the start, and never two at once.
    std::vector<Milliseconds> marks_;
    Instant position_{};
    Instant lastFrame_{};
    int speed_ = 0;
    QTimer frames_;
    QAction* playOrPause_;
    QAction* playOn_;
    QSlider* slider_;
    QLabel* time_;
    FigureStrip* figures_;
    QPushButton* speedButton_;
};

} // namespace parlor::ui
