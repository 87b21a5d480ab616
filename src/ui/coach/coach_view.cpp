#include "ui/coach/coach_view.h"

#include "ui/game_page.h"

namespace parlor::ui {

CoachView::CoachView(GamePage& page)
    : page_(page), task_(page.controller().play().environment().runner),
      more_(makeAction(this, qsay("Tell Me More"), {}, [this] { page_.confirm(controller().hint()); })) {}

play::GameController& CoachView::controller() const {
    return page_.controller();
}

CoachPanel& CoachView::panel() const {
    return page_.panel();
}

void CoachView::show(play::Change change) {
    const bool outdated = change == play::Change::Moved || change == play::Change::Jumped;
    if (outdated && !controller().hintStep() && !page_.reviewing())
        page_.closeCoach();
}

void CoachView::showHint() {
    controller().seekingHint() ? showThinking(qsay("Hint")) : panel().present(hintContent());
}

CoachContent CoachView::hintContent() const {
    const std::vector<HintStep> steps = controller().play().hintSteps();
    const std::size_t step = controller().hintStep().value();
    CoachContent content{.caption =
                             steps.size() == 1 ? qsay("Hint") : qsay("Hint {} of {}", step + 1, steps.size()),
                         .headline = qtext(steps[step].headline),
                         .paragraphs = qtexts(steps[step].paragraphs)};
    if (!controller().atLastHintStep())
        content.actions.push_back({more_});
    return content;
}

void CoachView::showThinking(const QString& caption) const {
    panel().present({.caption = caption, .headline = qsay("Thinking…")});
}

} // namespace parlor::ui
