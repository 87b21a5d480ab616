#pragma once

#include "games/mice/coach/survey.h"
#include "games/mice/view/editor/canvas.h"
#include "play/background_task.h"
#include "ui/coach/grades.h"
#include "ui/widgets/scroll_box.h"

namespace parlor::mice {

/// Runs the prover in the background, says what it found, and has the canvas show the route and the reach.
/// Each word and the level's ease have a button, which shows that finding and its route.
class VerdictBar : public ui::Card {
public:
    explicit VerdictBar(Canvas& canvas);

    /// `ownWin` is taken as proof, if it wins.
    void check(const Level& tiles, const std::vector<Input>& ownWin);
    bool checking() const { return task_.busy(); }
    void showPlace(Cell cell);
    /// The fastest win that is known so far.
    std::optional<Route> route() const;

private:
    struct Verdict {
        Finding finding;
        bool isOwnWin = false;
    };

    template <class Work, class Take>
    void think(const Work& work, const Take& take);
    void seekVerdict();
    void seekNext();
    void thinkLonger();
    bool hasUnknown() const;
    void present(Grade grade, const QString& headline, const QString& text);
    void showFindings();
    void showChosen();
    void addButton(int topic, const QString& text);

    Canvas& canvas_;
    QBoxLayout* words_;
    QLayout* buttons_;
    ui::ScrollBox* scroller_ = nullptr;
    QLabel* place_;
    Level tiles_;
    std::vector<Input> ownWin_;
    double seconds_ = 0;
    std::optional<Verdict> verdict_;
    bool reachShown_ = false;
    std::vector<Power> unasked_;
    std::vector<WordNeed> needs_;
    std::optional<Ease> ease_;
    /// The index of a need, or one past the last for the ease. -1 is the verdict.
    int chosen_ = -1;
    std::vector<Input> shownWay_;
    play::BackgroundTask task_;
};

} // namespace parlor::mice
