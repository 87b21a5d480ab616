#include "ui/course/exercise_page.h"

#include "ui/coach/grades.h"
#include "ui/coach/panel_beside.h"
#include "ui/widgets/replay_bar.h"

#include <QAction>
#include <QEvent>

namespace parlor::ui {
namespace {

using Activity = play::Trainer::Activity;
using State = play::Trainer::State;

Drawing emblemFor(const play::Trainer& trainer) {
    if (trainer.state() == State::Finished)
        return svgDrawing("art/trophy");
    if (trainer.state() == State::Solved)
        return gradeEmblem(Grade::Best);
    const std::optional<play::Answer>& answer = trainer.answer();
    return answer && answer->kind == play::Answer::Kind::Wrong ? gradeEmblem(Grade::Mistake) : Drawing();
}

} // namespace

ExercisePage::ExercisePage(Services& services, const std::string& game, play::Trainer& trainer,
                           const ExerciseViewMaker& makeView, const Handler& back)
    : Page(services, qsay("Course and drills"), game, qsay("Back to the Course"), back), trainer_(trainer),
      panel_(new CoachPanel({})), timeBar_(new ProgressBar),
      reveal_(makeAction(this, qsay("Show Me"), {Qt::Key_H},
                         [this] {
                             trainer_.reveal();
                             showState();
                         })),
      next_(makeAction(this, qsay("Next"), {Qt::Key_Return, Qt::Key_Enter},
                       [this] {
                           trainer_.next();
                           showState();
                       })),
      drill_(makeAction(this, qsay("Drill It"), {},
                        [this] {
                            trainer_.startDrill(trainer_.topic());
                            begin();
                        })),
      nextLesson_(makeAction(this, qsay("Next Lesson"), {},
                             [this] {
                                 trainer_.startLesson(trainer_.topic() + 1);
                                 begin();
                             })),
      view_(makeView(*this)), area_(new BoardArea(&view_->board(), services.now)) {
    timeBar_->setParent(this);
    timeBar_->hide();
    header().add(makeIconButton(services.mute), Fold::WhenNarrow);
    setContent(withPanelBeside(area_, panel_));
    for (QAction* action : {drill_, nextLesson_})
        addAction(action);
    clock_.setInterval(200);
    clock_.callOnTimeout([this] { trainer_.checkTime() ? showState() : showClock(); });
}

ExercisePage::~ExercisePage() {
    delete area_; // The board refers to the view.
}

void ExercisePage::begin() {
    shownPosition_ = 0;
    area_->hideResult(); // It stops the last activity's confetti.
    services().showPage(*this);
    showState();
}

void ExercisePage::attempt(const std::string& move) {
    if (trainer_.state() != State::Asking)
        return;
    trainer_.attempt(move);
    if (const std::optional<play::Answer>& answer = trainer_.answer()) {
        constexpr std::array effects{"refuse", "expose", "letter", "refuse"};
        services().sound.playEffect(effects.at(static_cast<std::size_t>(answer->kind)));
    }
    showState();
}

std::vector<QList<QAction*>> ExercisePage::buttons() const {
    if (trainer_.state() != State::Finished)
        return {{trainer_.state() == State::Asking ? reveal_ : next_}};
    if (trainer_.activity() == Activity::Practice)
        return {{backAction()}};
    if (trainer_.activity() == Activity::Lesson && trainer_.topic() + 1 < trainer_.topics().size())
        return {{backAction()}, {drill_}, {nextLesson_}};
    return {{backAction()}, {drill_}};
}

void ExercisePage::showState() {
    const State state = trainer_.state();
    const bool timed = trainer_.activity() == Activity::Drill && state != State::Finished;
    if (std::exchange(shownPosition_, trainer_.asked()) != trainer_.asked())
        view_->showNewPosition();
    view_->showState();
    const HintStep words = trainer_.words();
    CoachContent content{.caption = qtext(trainer_.caption()),
                         .emblem = emblemFor(trainer_),
                         .headline = qtext(words.headline),
                         .paragraphs = qtexts(words.paragraphs),
                         .actions = buttons(),
                         .picture = timed && !isCompact() ? timeBar_ : nullptr};
    for (const auto& [name, value] : state == State::Finished ? trainer_.figures() : std::vector<NamedText>())
        content.figures.push_back({qtext(name), qtext(value)});
    drill_->setText(trainer_.activity() == Activity::Drill ? qsay("Another Round") : qsay("Drill It"));
    reveal_->setEnabled(state == State::Asking);
    next_->setEnabled(state == State::Solved || state == State::Explaining);
    for (QAction* action : {drill_, nextLesson_})
        setShortcuts(action, action == content.actions.back().last()
                                 ? QList<QKeySequence>{Qt::Key_Return, Qt::Key_Enter}
                                 : QList<QKeySequence>());
    panel_->present(content);
    if (state == State::Finished)
        area_->celebrate();
    timed ? clock_.start() : clock_.stop();
    showClock();
    setFocus();
}

void ExercisePage::showClock() {
    const Milliseconds left = std::chrono::ceil<std::chrono::seconds>(trainer_.timeLeft());
    timeBar_->showShare(static_cast<double>(trainer_.timeLeft().count()) /
                        static_cast<double>(trainer_.drillTime().count()));
    header().setSubtitle(clock_.isActive() ? qsay("{} left", minutesText(left)) : QString());
}

void ExercisePage::enter() {
    trainer_.setPaused(false);
    if (trainer_.activity() == Activity::Drill && trainer_.state() != State::Finished)
        clock_.start();
    setFocus();
}

void ExercisePage::suspend() {
    trainer_.setPaused(true);
    clock_.stop();
}

bool ExercisePage::event(QEvent* event) {
    if (isVisible() && (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked))
        trainer_.setPaused(event->type() == QEvent::WindowBlocked);
    return Page::event(event);
}

} // namespace parlor::ui
