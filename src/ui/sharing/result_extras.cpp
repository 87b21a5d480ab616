#include "ui/sharing/result_extras.h"

#include "play/daily.h"
#include "ui/game_page.h"
#include "ui/sharing/dialogs.h"
#include "ui/system/platform.h"

namespace parlor::ui {

ResultExtras::ResultExtras(GamePage& page)
    : page_(page), share_(makeAction(&page, qsay("Share"), {},
                                     [&page] {
                                         copyShared(page.services(),
                                                    page.controller().share(page.services().kinds(), linkTo));
                                     })),
      nextDeal_(makeAction(&page, {}, {},
                           [this] { page_.services().playDaily(nextGame_, page_.services().today()); })),
      compare_(makeAction(&page, qsay("Compare Moves"), {}, [&page] {
          showComparison(page, page.controller().record(), page.controller().challenge()->game.value());
      })) {}

void ResultExtras::addDaily(PanelContent& content, Day day) {
    const Services& services = page_.services();
    const Day today = services.today();
    content.actions = {share_, page_.actions().review, page_.actions().newGame};
    if (const GameKind* next = play::nextDaily(services.store, today, services.kinds())) {
        nextGame_ = next->key;
        nextDeal_->setText(qsay("Next: {}", next->title));
        content.actions.prepend(nextDeal_);
    } else if (day == today) {
        content.text += ' ' + qsay("That was today's last deal. New ones come at midnight.");
    }
    if (services.store.dailyTry(day, page_.game()).value_or(store::DailyTry()).late)
        content.text += ' ' + qsay("It was played late, so it adds nothing to your streak.");
    content.figures.push_back(
        labelled({play::streakFigure(play::dailyStreak(services.store, today, services.kinds()))}).front());
}

void ResultExtras::addTo(PanelContent& content) {
    const play::GameController& controller = page_.controller();
    if (!controller.canShare())
        return;
    const play::Challenge* challenge = controller.challenge();
    if (challenge != nullptr)
        content.figures.clear();
    if (const std::optional<Day> day = controller.day())
        addDaily(content, *day);
    else
        content.actions.append(share_);
    if (challenge == nullptr)
        return;
    const play::Showing own = play::showingOf(controller.record());
    const GameKind& kind = controller.play().kind();
    const std::vector<LabelledValue> sides = labelled(play::sideBySide(own, *challenge, kind));
    if (!controller.day())
        content.actions = {share_, page_.actions().review, page_.actions().retry, page_.actions().newGame};
    content.figures.insert(content.figures.begin(), sides.begin(), sides.end());
    content.highlight = qtext(play::standingText(own, *challenge, kind));
    if (challenge->game)
        content.actions.prepend(compare_);
}

} // namespace parlor::ui
