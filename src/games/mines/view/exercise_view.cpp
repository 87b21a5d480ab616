#include "games/mines/view/exercise_view.h"

#include "games/mines/words/hints.h"

namespace parlor::mines {

ExerciseView::ExerciseView(ui::ExercisePage& page, Field::Listener controls)
    : page_(page), tutor_(page.trainer().tutor<MinesTutor>()),
      nextMark_(ui::makeNextMarkAction(&page, [this] { card_->field().goToNextMark(); })) {
    controls.act = [this](Intent intent, Cell cell) {
        constexpr std::array actions{Action::Open, Action::Open, Action::Flag, Action::Chord};
        lastCell_ = cell;
        page_.attempt(Game::moveText({actions.at(static_cast<std::size_t>(intent)), cell}));
    };
    card_ = new FieldCard(std::make_unique<SessionSource>(tutor_.session()), page.services().now,
                          std::move(controls));
}

Markings ExerciseView::markings() const {
    const Game& game = tutor_.session().game();
    const bool explaining = page_.trainer().state() == play::Trainer::State::Explaining;
    if (explaining && !tutor_.showsMines())
        return markingsOf(tutor_.solution(), tutor_.solution().deduction
                                                 ? stepsBeforeTheReason + page_.trainer().solutionStep()
                                                 : hintSteps(tutor_.solution(), Medium::Window).size() - 1);
    Markings markings = explaining ? markingsOf(tutor_.line()) : Markings();
    if (const std::optional<Judgement>& tried = tutor_.tried())
        markings = markingsOfAttempt(*tried);
    // A lesson's first board shows which numbers its words are about.
    if (page_.trainer().activity() == play::Trainer::Activity::Lesson && page_.trainer().asked() == 1)
        for (const Cell cell : tutor_.keyNumbers())
            markings.signs.emplace(cell, Sign::Lit);
    forEachCell(game.size(), [&](Cell cell) {
        if (tutor_.showsMines() && game.layout()[cell] == mine && game.sight(cell) == Sight::Covered)
            markings.signs.emplace(cell, Sign::CountedMine);
    });
    return markings;
}

void ExerciseView::showState() {
    card_->showMinesLeft(tutor_.session().game().counter());
    card_->field().showMove(tutor_.session().game().size().clamp(lastCell_));
    card_->field().showMarkings(markings());
}

} // namespace parlor::mines
