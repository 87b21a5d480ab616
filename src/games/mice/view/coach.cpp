#include "games/mice/view/coach.h"

#include "ui/game_page.h"

#include <QActionGroup>
#include <QMenu>

namespace parlor::mice {
namespace {

using namespace ui;
using play::Change;

} // namespace

Coach::Coach(GamePage& page, PlayView& board, Handler showPause)
    : CoachView(page), play_(controller().play<MicePlay>()), board_(board), showPause_(std::move(showPause)),
      raceBest_(makeSwitch(this, qsay("Race My &Best Run"), play_.store(), raceBestSetting)),
      raceGold_(makeSwitch(this, qsay("Race the &Gold Route"), play_.store(), raceGoldSetting)),
      raceReplay_(makeAction(this, qsay("Race This Run"), {}, [this] { raceTheReplay(); })),
      assists_(makeAssistsMenu()), rivals_(controller()),
      deadEndTask_(play_.environment().runner, Milliseconds(0)) {
    for (const QAction* choice : {raceBest_, raceGold_})
        connect(choice, &QAction::triggered, this, [this] {
            rivals_.forgetReplay();
            showGhost();
        });
}

void Coach::updateActions() {
    raceGold_->setEnabled(rivals_.hasGoldRoute());
    raceReplay_->setVisible(controller().watching());
}

void Coach::raceTheReplay() {
    const Record replay = controller().record();
    rivals_.choose(replay);
    controller().open({replay.id, replay.level, replay.levelName});
}

QAction* Coach::makeAssistsMenu() {
    auto* speeds = new QActionGroup(this);
    for (int percent = 100; percent >= slowestPercent; percent -= 10) {
        QAction* action = speeds->addAction(makeAction(this, qsay("{}% Speed", percent), {}, [this, percent] {
            play_.store().set(speedSetting, percent);
        }));
        action->setCheckable(true);
        action->setChecked(percent == play_.store().get(speedSetting));
    }
    auto* menu = new QMenu(qsay("Assists"), &page());
    menu->addActions(speeds->actions()
                     << makeSeparator(this)
                     << makeSwitch(this, qsay("&No Damage"), play_.store(), noDamageSetting));
    return menu->menuAction();
}

void Coach::show(Change change) {
    if (change == Change::Leaving) {
        deadEndTask_.cancel();
    } else if (change == Change::Began) {
        deadEndKnown_ = false;
        checkedAt_ = {};
        showGhost();
    } else if (change == Change::Moved && controller().takesMoves()) {
        followRace();
        watchForDeadEnd();
    } else if (change == Change::Moved && !controller().watching()) {
        deadEndTask_.cancel();
        followRace();
        rivals_.forgetBest();
    }
}

void Coach::showHint() {
    controller().setPaused(false);
    const Finding& finding = play_.hint();
    if (controller().seekingHint()) {
        board_.hold(qsay("Looking for a way…"));
    } else if (finding.obstacle) {
        showDeadEnd();
    } else if (!finding.route) {
        board_.hold(qsay("The coach found no way from here. Move to go on"));
    } else {
        std::vector<Input> inputs = finding.route->inputs;
        for (Input& input : inputs)
            input.keys.guarded = play_.store().get(noDamageSetting);
        board_.demonstrate(inputs);
    }
}

void Coach::followHint() {
    showHint();
}

void Coach::showDeadEnd() {
    deadEndKnown_ = deadEndUntold_ = true;
    play_.session().paused() ? showPause_() : controller().setPaused(true);
}

/// A level that could never be won is its maker's affair, and is played in peace.
void Coach::watchForDeadEnd() {
    const Run& run = play_.game();
    if (deadEndKnown_ || deadEndTask_.busy() || run.ticks() % (2 * ticksPerSecond) != 0)
        return;
    const Situation now{run.mouseTile(), run.simulation().vitals.powers().bits(), run.hearts(), run.bank()};
    if (std::exchange(checkedAt_, now) == now)
        return;
    deadEndTask_.run(play_.deadEndCheck(), [this](std::optional<bool> wasWinnable) {
        deadEndKnown_ = wasWinnable.has_value();
        if (wasWinnable.value_or(false) && controller().takesMoves())
            showDeadEnd();
    });
}

void Coach::showGhost() {
    std::vector<Input> rival;
    page().services().reportErrors([&] { rival = rivals_.rival(); });
    const std::string level = play_.session().id().text();
    if (rival != rival_ || level != rivalsLevel_) {
        rival_ = rival;
        rivalsLevel_ = level;
        ghost_ = rival.empty() ? Trail() : trailOf(play_.game().asDealt(), rival);
        freshRace_ = rival.empty() ? std::nullopt : std::optional(Race(play_.game().level(), rival));
    }
    race_ = freshRace_;
    if (race_ && play_.game().started())
        race_->catchUp(play_.game().asDealt(), inputsOf(play_.session().steps()));
    board_.showGhost(ghost_);
    board_.showLead(lead());
    board_.update();
}

void Coach::followRace() {
    if (race_)
        race_->follow(play_.game(), play_.effect());
    board_.showLead(lead());
}

/// The last step that has begun is the one in play.
std::size_t Coach::stepAt(const play::ReplayPlace& place) const {
    return play_.session().over() ? place.steps : std::max<std::size_t>(place.steps, 1) - 1;
}

void Coach::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    const std::vector<Segment>& segments = play_.segments();
    if (!page().reviewer().active() || segments.empty()) {
        clear();
        return;
    }
    const Segment& segment = segments[verdict.value_or(0)];
    const Run from = play_.runAt(segment.fromTick);
    const int ticks = (verdict ? segment : segments.back()).toTick - segment.fromTick;
    board_.showPaths(
        segment.best ? trailOf(from, segment.best->inputs, ticks) : Trail(),
        trailOf(from, inputsOf(std::span(controller().record().steps).subspan(segment.step)), ticks));
}

} // namespace parlor::mice
