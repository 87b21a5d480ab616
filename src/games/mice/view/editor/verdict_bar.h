#pragma once

#include "games/mice/formats/draft.h"
#include "games/mice/view/editor/canvas.h"
#include "play/background_task.h"
#include "ui/coach/grades.h"
#include "ui/widgets/scroll_box.h"

namespace parlor::mice {

/// Runs the prover in the background, says what it found, and has the canvas show the route and the reach.
class VerdictBar : public ui::Card {
public:
    explicit VerdictBar(Canvas& canvas);

    void check(const Draft& draft);
    bool checking() const { return task_.busy(); }
    void showPlace(Cell cell);

private:
    void present(Grade grade, const QString& headline, const QString& text);
    void mapReach(const Level& tiles);

    Canvas& canvas_;
    QBoxLayout* words_;
    ui::ScrollBox* scroller_;
    QLabel* place_;
    play::BackgroundTask task_;
};

} // namespace parlor::mice
