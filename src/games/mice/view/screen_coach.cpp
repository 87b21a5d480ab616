#include "games/mice/view/screen.h"
#include "games/mice/words/verdicts.h"

#include <QActionGroup>
#include <QMenu>

// The screen's part in "Show me", ghosts, assists and the review.
namespace parlor::mice {
namespace {

using namespace ui;

constexpr int slowestPercent = 50;
const store::Setting<int> speedSetting{"mice.speed", 100, slowestPercent, 100};

std::vector<Input> inputsOf(std::span<const Step> steps) {
    std::vector<Input> inputs;
    std::ranges::transform(steps, std::back_inserter(inputs), parseInput, &Step::text);
    return inputs;
}

} // namespace

void Screen::makeCoachActions() {
    store::Store& store = services().store;
    renameHint(qsay("&Show Me"));
    reviewer().offerNoPractice();
    race_ = makeSwitch(this, qsay("Race My &Best Run"), store, {"mice.race", true});
    connect(race_, &QAction::triggered, this, [this] { showGhost(); });
    addToCoachMenu(race_);

    auto* assists = new QMenu(qsay("Assists"), this);
    auto* speeds = new QActionGroup(this);
    speed_ = store.get(speedSetting);
    for (int percent = 100; percent >= slowestPercent; percent -= 10) {
        QAction* action = speeds->addAction(makeAction(this, qsay("{}% Speed", percent), {}, [this, percent] {
            services().store.set(speedSetting, speed_ = percent);
            view_->setSpeed(percent);
        }));
        action->setCheckable(true);
        action->setChecked(percent == speed_);
    }
    guarded_ = makeSwitch(this, qsay("&No Damage"), store, {"mice.no-damage"});
    assists->addActions(speeds->actions() << makeSeparator(this) << guarded_);
    addToCoachMenu(assists->menuAction());
    view_->setSpeed(speed_);
}

/// Under the assist, hearts never run out.
Simulation Screen::stateForCoach() const {
    Simulation state = session_.game().simulation();
    if (guarded_->isChecked())
        state.vitals.hearts = mostHearts;
    return state;
}

void Screen::hint() {
    constexpr double secondsToThink = 8;
    constexpr int polishWork = 60'000;
    setPaused(false);
    view_->hold(qsay("Looking for a way…"));
    thinker().ask(
        [state = stateForCoach()](Budget budget) {
            budget.deadline = deadlineIn(secondsToThink);
            Finding finding = prove(state, Damage::Allowed, budget);
            if (finding.route)
                finding.route = polish(state, *finding.route, polishWork, budget);
            return finding;
        },
        [this](const Finding& finding) {
            if (finding.obstacle) {
                showStranded();
            } else if (!finding.route) {
                view_->hold(qsay("The coach found no way from here. Move to go on"));
            } else {
                std::vector<Input> inputs = finding.route->inputs;
                for (Input& input : inputs)
                    input.keys.guarded = guarded_->isChecked();
                view_->demonstrate(inputs);
            }
        });
}

void Screen::forgetHint() {
    view_->showPaths({}, {});
}

void Screen::showStranded() {
    stranded_ = true;
    ui::Screen::setPaused(true);
    showControls();
    view_->showPause({.emblem = portrait(Pose::Flinch),
                      .headline = qsay("No way on"),
                      .text = qsay("The cheese cannot be reached from here."),
                      .actions = {restart_, pause_, testing_ ? edit_ : menu_}});
}

/// A level that could never be won is its maker's affair, and is played in peace.
void Screen::watchForDeadEnd() {
    constexpr double secondsToProve = 5;
    const Run& run = session_.game();
    const Whereabouts now{run.mouseTile(), run.simulation().vitals.powers().bits(), run.hearts(), run.bank()};
    if (stranded_ || watcher_.busy() || run.ticks() % (2 * ticksPerSecond) != 0 ||
        std::exchange(watchedAt_, now) == now)
        return;
    watcher_.ask(
        [state = stateForCoach()](Budget budget) {
            budget = {deadlineIn(secondsToProve), budget.stopped};
            constexpr int rounds = 6;
            const auto isHopeless = [&](const Simulation& from) {
                return prove(from, Damage::Allowed, budget, rounds).obstacle.has_value();
            };
            return isHopeless(state) ? std::optional(!isHopeless(Simulation(state.level()))) : std::nullopt;
        },
        [this](std::optional<bool> wasWinnable) {
            stranded_ = wasWinnable.has_value();
            if (wasWinnable.value_or(false) && underWay())
                showStranded();
        });
}

void Screen::showGhost() {
    const std::string id = session_.id().text();
    const bool wanted = race_->isChecked() && !watching() && !testing_;
    if (wanted && ghostId_ != id) {
        ghost_.clear();
        services().noticing([&] {
            const store::History history(services().store);
            const Bests bests = history.bests(std::string(gameKey));
            const auto best = bests.find(id);
            if (const std::optional<Record> run =
                    best != bests.end() ? history.find(best->second.fastestGame) : std::nullopt)
                ghost_ = trailOf(session_.game().asDealt(), inputsOf(run->steps));
        });
        ghostId_ = id;
    }
    view_->showGhost(wanted ? ghost_ : Trail());
}

void Screen::startReview(const Record& record) {
    thinker().ask(
        [record, level = session_.game().level()](const Budget& budget) {
            std::vector<Stint> stints = judgeRun(level, record.steps, budget);
            Review review = reviewOf(record, stints);
            review.summary += ' ' + say("Yellow dots are the coach's way, and white ones yours.");
            return std::pair(std::move(stints), std::move(review));
        },
        [this](const std::pair<std::vector<Stint>, Review>& found) {
            stints_ = found.first;
            showReview(found.second, {});
        });
}

void Screen::markVerdict(std::optional<std::size_t> verdict, Reviewer::Showing /*showing*/) {
    if (!reviewer().active() || stints_.empty() || !playback_) {
        view_->showPaths({}, {});
        return;
    }
    const Stint& stint = stints_[verdict.value_or(0)];
    const Run from = playback_->sessionAt(stint.fromTick).game();
    const int ticks = (verdict ? stint : stints_.back()).toTick - stint.fromTick;
    view_->showPaths(stint.best ? trailOf(from, stint.best->inputs, ticks) : Trail(),
                     trailOf(from, inputsOf(std::span(record().steps).subspan(stint.step)), ticks));
}

} // namespace parlor::mice
