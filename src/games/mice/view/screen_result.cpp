#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/view/medal_art.h"
#include "games/mice/view/progress.h"
#include "games/mice/view/screen.h"
#include "games/mice/words/words.h"

// The screen's part at a run's end: the result, the medal and the next level.
namespace parlor::mice {
namespace {

using namespace ui;

std::vector<Figure> sumOf(const Run& run) {
    const Score score = run.score();
    return {{qsay("Level complete"), qtext(groupedNumber(Score::base))},
            {qsay("Time {}", clockText(run.ticks())), "−" + qtext(groupedNumber(score.timeCost))},
            {qtext(sayCount("{} heart", "{} hearts", run.hearts())),
             "+" + qtext(groupedNumber(score.heartBonus))},
            {qsay("Score"), qtext(groupedNumber(score.total())), Weight::Bold}};
}

} // namespace

void Screen::finish() {
    if (watching())
        return;
    retireTip();
    watcher_.drop();
    save();
    ghostId_.clear();
    const Run& run = session_.game();
    showControls();
    PanelContent content{.emblem = portrait(Pose::Flinch),
                         .headline = qtext(outcomeHeadline(run.outcome())),
                         .text = qsay("Snakes, spikes and falls each cost a heart."),
                         .actions = {restart_, reviewAction(), watchAction(), menu_}};
    if (run.outcome() == Outcome::Won)
        rewardWin(content);
    if (testing_)
        content.actions = {edit_, restart_};
    stage_->showResult(content);
    if (run.outcome() == Outcome::Won)
        stage_->celebrate();
}

void Screen::rewardWin(PanelContent& content) {
    const Run& run = session_.game();
    const int number = levelNumber();
    const Progress before = storedProgress(services().store);
    content.emblem = portrait(Pose::Cheer);
    content.figures = sumOf(run);
    content.text = number > 0 ? qsay("This run does not count toward your progress.") : QString();
    if (number == 0 || number > before.maxUnlockedLevel)
        return;

    raiseProgress(services().store, {number + 1, ranked() ? run.score().total() : 0});
    const bool last = number == builtInCount();
    content.actions = {last ? selectLevel_ : next_, restart_, reviewAction(), watchAction()};
    const Medal medal = ranked() ? medalFor(number, run.ticks()) : Medal::None;
    if (!ranked())
        content.text = qsay("An assisted run unlocks the next level, and wins no medal.");
    else if (medal != Medal::Gold)
        content.text = qtext(medalTimesText(number));
    else
        content.text.clear();
    if (last)
        content.headline = qsay("All twelve beaten!");
    QStringList highlights;
    if (medal != Medal::None) {
        content.emblem = medalDrawing(medal);
        constexpr std::array cheers{toSay("Bronze medal!"), toSay("Silver medal!"), toSay("Gold medal!")};
        highlights += qsay(cheers.at(static_cast<std::size_t>(medal) - 1));
    }
    if (ranked() && run.score().total() > before.highScore)
        highlights += qsay("A new high score!");
    content.highlight = highlights.join(' ');
}

} // namespace parlor::mice
