#include "play/trainer.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace parlor::play {
namespace {

constexpr std::size_t mostMistakesInADay = 6;
constexpr std::size_t mostTopicsInADay = 2;
constexpr int positionsOfAWeakTopic = 4;
constexpr int positionsAfterALesson = 2;

/// The first lesson that is not done, or else the topic that has been drilled least.
std::size_t nextTopicOf(const std::vector<CourseEntry>& entries) {
    const auto attention = [](const CourseEntry& entry) {
        return entry.lessonDone ? entry.record.inDrills.tries : -1;
    };
    return std::ranges::min_element(entries, {}, attention) - entries.begin();
}

} // namespace

std::string tallyText(const Tally& tally) {
    if (tally.successes == 0)
        return tally.tries == 0 ? "" : say("{:.0f}% of {}", 0.0, groupedNumber(tally.tries));
    return say("{}, {:.0f}% of {}", secondsText(tally.meanTime(), 1), 100 * tally.sureness(),
               groupedNumber(tally.tries));
}

std::string agendaText(const Agenda& agenda) {
    if (agenda.empty())
        return say("Nothing is due. Your mistakes and your weakest patterns come back here on later days.");
    std::vector<std::string> sentences;
    if (!agenda.mistakes.empty())
        sentences.push_back(sayCount("{} mistake from your own games is due.",
                                     "{} mistakes from your own games are due.",
                                     std::ssize(agenda.mistakes)));
    std::vector<std::string> titles;
    std::ranges::transform(agenda.topics, std::back_inserter(titles), &Topic::title);
    if (!titles.empty())
        sentences.push_back(say("Most worth practising: {}.", joined(titles, "; ")));
    return joined(sentences, " ");
}

Trainer::Trainer(const Environment& environment, const std::string& game, std::unique_ptr<Tutor> tutor)
    : environment_(environment), game_(game), tutor_(std::move(tutor)), topics_(tutor_->topics()),
      log_(environment, game) {}

std::string Trainer::progressKey(const char* kind, const Topic& topic) const {
    return fmt::format("{}.{}.{}", game_, kind, topic.key);
}

std::vector<CourseEntry> Trainer::course() const {
    PracticeRecord record = log_.read();
    std::vector<Topic> weakest = record.weakest(topics_);
    weakest.resize(std::min(weakest.size(), mostTopicsInADay));
    std::vector<CourseEntry> entries;
    entries.reserve(topics_.size());
    for (const Topic& topic : topics_)
        entries.push_back({topic, environment_.store.progress(progressKey("lesson", topic)) > 0,
                           static_cast<int>(environment_.store.progress(progressKey("drill", topic))),
                           record.topics[topic.key],
                           std::ranges::count(weakest, topic.key, &Topic::key) > 0});
    return entries;
}

Agenda Trainer::agenda() const {
    PracticeRecord record = log_.read();
    Agenda agenda{record.dueMistakes, record.weakest(topics_)};
    std::erase_if(agenda.mistakes, [this](const store::Practice& mistake) {
        return std::ranges::count(topics_, mistake.skill, &Topic::key) == 0;
    });
    agenda.mistakes.resize(std::min(agenda.mistakes.size(), mostMistakesInADay));
    agenda.topics.resize(std::min(agenda.topics.size(), mostTopicsInADay));
    std::erase_if(agenda.topics, [&](const Topic& topic) { return record.topics[topic.key].drilledToday; });
    return agenda;
}

Agenda Trainer::firstThingDue() const {
    Agenda due = agenda();
    due.topics.resize(std::min<std::size_t>(due.topics.size(), due.mistakes.empty() ? 1 : 0));
    return due;
}

std::string Trainer::adviceText() const {
    Agenda due = firstThingDue();
    if (due.empty())
        due.topics = {topics_.at(nextTopicOf(course()))};
    return agendaText(due);
}

void Trainer::startAdvised() {
    if (const Agenda due = firstThingDue(); !due.empty()) {
        startPractice(due);
        return;
    }
    const std::vector<CourseEntry> entries = course();
    const std::size_t topic = nextTopicOf(entries);
    entries.at(topic).lessonDone ? startDrill(topic) : startLesson(topic);
}

void Trainer::startLesson(std::size_t topic) {
    std::deque<Question> questions;
    for (const Exercise& exercise : topics_.at(topic).lesson)
        questions.push_back({topic, exercise});
    questions.insert(questions.end(), positionsAfterALesson, {topic});
    start(Activity::Lesson, std::move(questions));
}

void Trainer::startDrill(std::size_t topic) {
    bestBefore_ = environment_.store.progress(progressKey("drill", topics_.at(topic)));
    start(Activity::Drill, {{topic}});
}

void Trainer::startPractice(const Agenda& agenda) {
    const auto indexOf = [this](const std::string& key) {
        return static_cast<std::size_t>(std::ranges::find(topics_, key, &Topic::key) - topics_.begin());
    };
    std::deque<Question> questions;
    for (const store::Practice& mistake : agenda.mistakes)
        questions.push_back({indexOf(mistake.skill), {mistake.exercise}, mistake});
    for (const Topic& topic : agenda.topics)
        questions.insert(questions.end(), positionsOfAWeakTopic, {indexOf(topic.key)});
    start(Activity::Practice, std::move(questions));
}

void Trainer::start(Activity activity, std::deque<Question> questions) {
    activity_ = activity;
    waiting_ = std::move(questions);
    asked_ = 0;
    tally_ = {};
    clock_ = Stopwatch();
    answer_.reset();
    ask();
}

void Trainer::ask() {
    clock_.stop(environment_.now());
    if (waiting_.empty()) {
        finish();
        return;
    }
    current_ = waiting_.front();
    if (activity_ != Activity::Drill)
        waiting_.pop_front();
    const std::string& key = topics_[current_.topic].key;
    if (current_.exercise.setup.empty())
        current_.exercise.setup = tutor_->drill(key, environment_.newSeed() + asked_);
    try {
        tutor_->set(key, current_.exercise);
    } catch (const InputError&) {
        // A stored mistake has no checksum. One that is garbled gives way to a new position of its kind.
        current_.exercise.setup = tutor_->drill(key, environment_.newSeed());
        tutor_->set(key, current_.exercise);
    }
    ++asked_;
    scored_ = false;
    state_ = State::Asking;
    askedAt_ = clock_.elapsed(environment_.now());
    clock_.start(environment_.now());
}

void Trainer::score(bool right) {
    if (std::exchange(scored_, true))
        return;
    // A break in the middle of an untimed position should not count as slowness.
    const Milliseconds time =
        std::min(clock_.elapsed(environment_.now()) - askedAt_, topics_[current_.topic].fluentTime * 8);
    const Tally one{1, right ? 1 : 0, right ? time : Milliseconds()};
    tally_ = {tally_.tries + 1, tally_.successes + one.successes, tally_.time + one.time};
    if (current_.mistake)
        log_.noteRepeat(*current_.mistake, right);
    else if (activity_ != Activity::Lesson)
        log_.count(topics_[current_.topic].key, store::Practice::Source::Drill, one);
}

void Trainer::attempt(std::string_view move) {
    if (checkTime() || state_ != State::Asking)
        return;
    answer_ = tutor_->attempt(move);
    const Answer::Kind kind = answer_->kind;
    if (kind == Answer::Kind::Right || kind == Answer::Kind::Wrong)
        score(kind == Answer::Kind::Right);
    if (kind == Answer::Kind::Right && activity_ == Activity::Drill) {
        ask();
    } else if (kind == Answer::Kind::Right) {
        state_ = State::Solved;
    } else if (kind == Answer::Kind::Wrong && activity_ == Activity::Drill) {
        // Otherwise clicking at random would beat thinking.
        constexpr int wrongAnswersToARound = 12;
        const Answer wrong = *answer_;
        reveal();
        answer_ = wrong;
        clock_ = Stopwatch(clock_.elapsed(environment_.now()) + drillTime() / wrongAnswersToARound);
    }
}

void Trainer::reveal() {
    if (state_ != State::Asking)
        return;
    score(false);
    clock_.stop(environment_.now());
    answer_.reset();
    solution_ = tutor_->solve();
    solutionStep_ = 0;
    state_ = State::Explaining;
}

void Trainer::next() {
    if (state_ != State::Solved && state_ != State::Explaining)
        return;
    answer_.reset();
    if (state_ == State::Explaining && solutionStep_ + 1 < solution_.size())
        ++solutionStep_;
    else if (activity_ == Activity::Drill && timeLeft() == Milliseconds())
        finish();
    else
        ask();
}

/// A minute, or more for a topic in which few positions would fit.
Milliseconds Trainer::drillTime() const {
    constexpr int leastPositions = 8;
    return std::chrono::ceil<std::chrono::minutes>(topics_[current_.topic].fluentTime * leastPositions);
}

Milliseconds Trainer::timeLeft() const {
    return std::max(drillTime() - clock_.elapsed(environment_.now()), Milliseconds());
}

bool Trainer::checkTime() {
    const bool isUp = activity_ == Activity::Drill && state_ == State::Asking && timeLeft() == Milliseconds();
    if (isUp)
        finish();
    return isUp;
}

void Trainer::setPaused(bool paused) {
    if (state_ == State::Asking)
        paused ? clock_.stop(environment_.now()) : clock_.start(environment_.now());
}

void Trainer::finish() {
    state_ = State::Finished;
    answer_.reset();
    clock_.stop(environment_.now());
    const Topic& topic = topics_[current_.topic];
    if (activity_ == Activity::Lesson)
        environment_.store.change({store::RaiseProgress{progressKey("lesson", topic), 1}});
    else if (activity_ == Activity::Drill)
        environment_.store.change({store::RaiseProgress{progressKey("drill", topic), tally_.successes}});
}

std::string Trainer::caption() const {
    const std::int64_t all = asked_ + std::ssize(waiting_);
    if (activity_ == Activity::Drill)
        return say("Drill: {} solved", tally_.successes);
    return activity_ == Activity::Lesson ? say("Lesson {}: {} of {}", current_.topic + 1, asked_, all)
                                         : say("Practice {} of {}", asked_, all);
}

HintStep Trainer::words() const {
    const Topic& topic = topics_[current_.topic];
    const bool missed = answer_ && answer_->kind == Answer::Kind::Wrong;
    if (state_ == State::Finished && activity_ == Activity::Drill)
        return {
            say("Time is up"),
            {tally_.successes > bestBefore_ ? say("That is your best round of this drill.") : topic.summary}};
    if (state_ == State::Finished)
        return activity_ == Activity::Lesson
                   ? HintStep{say("Lesson done"), {topic.summary}}
                   : HintStep{say("Practice done"), {say("What you missed comes back tomorrow.")}};
    if (state_ == State::Solved)
        return {sayAs("not wrong", "Right"), {answer_.value().text}};
    if (state_ == State::Explaining) {
        HintStep step = solution_[solutionStep_];
        if (missed)
            step.paragraphs.insert(step.paragraphs.begin(), answer_->text);
        return step;
    }
    if (missed)
        return {say("Try again"), {answer_->text, tutor_->task()}};
    HintStep step{current_.mistake ? say("From a game of yours") : topic.title};
    if (answer_ && answer_->kind == Answer::Kind::Refused)
        step.paragraphs.push_back(answer_->text);
    if (!current_.exercise.teaching.empty())
        step.paragraphs.push_back(current_.exercise.teaching);
    step.paragraphs.push_back(tutor_->task());
    return step;
}

std::vector<NamedText> Trainer::figures() const {
    std::vector<NamedText> figures{
        {say("Right at the first try"), say("{} of {}", tally_.successes, tally_.tries)}};
    if (activity_ == Activity::Lesson)
        return figures;
    if (tally_.successes > 0)
        figures.push_back({say("Mean time"), secondsText(tally_.meanTime(), 1)});
    if (activity_ == Activity::Drill)
        figures.push_back(
            {say("Best round"), groupedNumber(std::max<std::int64_t>(bestBefore_, tally_.successes))});
    return figures;
}

} // namespace parlor::play
