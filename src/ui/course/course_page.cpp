#include "ui/course/course_page.h"

#include "ui/coach/grades.h"
#include "ui/game_page.h"
#include "ui/look/window_size.h"
#include "ui/widgets/scroll_box.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace parlor::ui {
namespace {

Drawing numberEmblem(std::size_t number) {
    return [number](QPainter& painter, const QRectF& rect, const Look& look) {
        fillCircle(painter, rect.center(), rect.width() / 2, look.well);
        paintText(painter, rect, QString::number(number), font(rect.width() * 0.48, Weight::Bold), look.ink);
    };
}

QLabel* makeTitle(const QString& text) {
    QLabel* title = makeLabel(text, 16, Weight::Bold);
    title->setWordWrap(true);
    return title;
}

std::vector<LabelledValue> figuresOf(const play::CourseEntry& entry) {
    std::vector<LabelledValue> figures;
    for (const auto& [name, tally] :
         {std::pair{qsay("In drills"), entry.record.inDrills}, {qsay("In games"), entry.record.inGames}})
        if (tally.tries > 0)
            figures.push_back({name, qtext(play::tallyText(tally))});
    if (entry.bestDrill > 0)
        figures.push_back({qsay("Best round"), QString::number(entry.bestDrill)});
    return figures;
}

} // namespace

CoursePage::CoursePage(Services& services, const std::string& game, std::unique_ptr<play::Tutor> tutor,
                       ExerciseViewMaker makeView, const Handler& back)
    : Page(services, qsay("Course and drills"), game, qsay("Back to the Game"), back),
      trainer_({services.store, Medium::Window, services.now, services.newSeed, services.today}, game,
               std::move(tutor)),
      makeView_(std::move(makeView)), agenda_(makeColumn(0)), grid_(new QGridLayout) {
    QBoxLayout* column = makeColumn(gap);
    column->addLayout(agenda_);
    column->addLayout(grid_);
    column->addStretch();
    auto* content = new ScrollBox(column);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setContent(content);
    followWindowSize(this, [this, column] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, margin / 2, margin, margin);
        column->setSpacing(margin);
        grid_->setSpacing(margin);
        arrange();
    });
}

void CoursePage::open(const Handler& start) {
    if (exercises_ == nullptr)
        exercises_ =
            new ExercisePage(services(), game(), trainer_, makeView_, [this] { services().showPage(*this); });
    start();
    exercises_->begin();
}

QWidget* CoursePage::makeAgendaCard(const play::Agenda& agenda) {
    QBoxLayout* words = makeColumn(gap / 2);
    words->addWidget(makeTitle(qsay("Today's practice")));
    words->addWidget(makeParagraph(qtext(play::agendaText(agenda))));
    QBoxLayout* row = makeRow(gap);
    row->addLayout(words, 1);
    if (!agenda.empty()) {
        suggested_ = makeButton(qsay("Practise"), Role::Primary,
                                [this, agenda] { open([&] { trainer_.startPractice(agenda); }); });
        row->addWidget(suggested_);
    }
    return cardAround(row);
}

QWidget* CoursePage::makeTopicCard(std::size_t index, const play::CourseEntry& entry, bool isNext) {
    const QString title = qtext(entry.topic.title);
    QBoxLayout* heading = makeRow(gap);
    heading->addWidget(new Picture(entry.lessonDone ? gradeEmblem(Grade::Best) : numberEmblem(index + 1),
                                   {4 * gap, 4 * gap}));
    heading->addWidget(makeTitle(title), 1);
    QPushButton* lesson = makeButton(qsay("Lesson"), isNext ? Role::Primary : Role::Normal,
                                     [this, index] { open([&] { trainer_.startLesson(index); }); });
    QPushButton* drill =
        makeButton(qsay("Drill"), Role::Normal, [this, index] { open([&] { trainer_.startDrill(index); }); });
    lesson->setAccessibleDescription(entry.lessonDone ? title + ", " + qsay("lesson done") : title);
    drill->setAccessibleDescription((QStringList{title} + spokenFigures(figuresOf(entry))).join(", "));
    QBoxLayout* buttons = makeRow(gap);
    buttons->addWidget(lesson, 1);
    buttons->addWidget(drill, 1);
    if (suggested_ == nullptr && isNext)
        suggested_ = lesson;

    QBoxLayout* column = makeColumn(gap);
    column->addLayout(heading);
    column->addWidget(makeParagraph(qtext(entry.topic.summary)));
    if (entry.weak)
        column->addWidget(makeLabel(qsay("Worth practising"), 14, Weight::Strong, Tone::Accent));
    column->addLayout(tableOf(figuresOf(entry)));
    column->addStretch();
    column->addLayout(buttons);
    return cardAround(column);
}

void CoursePage::reloadRecords() {
    std::vector<play::CourseEntry> course;
    play::Agenda agenda;
    if (services().reportErrors([&] {
            course = trainer_.course();
            agenda = trainer_.agenda();
        }))
        std::ranges::transform(trainer_.topics(), std::back_inserter(course),
                               [](const play::Topic& topic) { return play::CourseEntry{topic}; });
    clearLayout(agenda_);
    clearLayout(grid_);
    cards_.clear();
    suggested_ = nullptr;
    agenda_->addWidget(makeAgendaCard(agenda));
    const auto next = std::ranges::find(course, false, &play::CourseEntry::lessonDone) - course.begin();
    for (std::size_t index = 0; index < course.size(); ++index)
        cards_ += makeTopicCard(index, course[index], std::cmp_equal(index, next));
    arrange();
}

void CoursePage::arrange() {
    constexpr int mostColumns = 3;
    const int columns = isNarrow() ? 1 : (isCompact() ? 2 : mostColumns);
    for (QWidget* card : cards_)
        grid_->removeWidget(card);
    for (int index = 0; index < cards_.size(); ++index)
        grid_->addWidget(cards_[index], index / columns, index % columns);
    for (int column = 0; column < mostColumns; ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
}

void CoursePage::enter() {
    reloadRecords();
    (suggested_ != nullptr ? suggested_ : cards_.first()->findChild<QPushButton*>())->setFocus();
}

QAction* makeCourseAction(GamePage& game, std::function<std::unique_ptr<play::Tutor>()> makeTutor,
                          ExerciseViewMaker makeView) {
    const auto back = [&game] {
        game.controller().mode() == play::Mode::Idle ? game.services().home->trigger()
                                                     : game.services().showPage(game);
    };
    const auto show = [&game, back, makeTutor = std::move(makeTutor), makeView = std::move(makeView),
                       course = std::make_shared<CoursePage*>()] {
        if (*course == nullptr)
            *course = new CoursePage(game.services(), game.game(), makeTutor(), makeView, back);
        game.services().showPage(**course);
        return *course;
    };
    game.onPractise([show] { show()->startAdvised(); });
    QAction* action =
        withIcon(makeAction(&game, qsay("Course and &Drills"), {Qt::CTRL | Qt::Key_K}, show), "mortarboard");
    action->setIconText(qsay("Learn"));
    action->setToolTip(qsay("Course and drills"));
    return action;
}

PracticeAdvice adviceOfCourse(const play::Environment& environment, std::string_view game,
                              std::unique_ptr<play::Tutor> tutor) {
    return {qtext(play::Trainer(environment, std::string(game), std::move(tutor)).adviceText()),
            &GamePage::practise};
}

} // namespace parlor::ui
