#pragma once

#include "play/practice_log.h"

#include <deque>

namespace parlor::play {

/// One line of a game's course.
struct CourseEntry {
    Topic topic;
    bool lessonDone = false;
    /// The most positions solved in a drill.
    int bestDrill = 0;
    TopicRecord record;
    bool weak = false;
};

/// What is to be practised on a day.
struct Agenda {
    std::vector<store::Practice> mistakes;
    std::vector<Topic> topics;

    bool empty() const { return mistakes.empty() && topics.empty(); }
};

/// "2.1 s, 90% of 40", or empty.
std::string tallyText(const Tally& tally);
std::string agendaText(const Agenda& agenda);

/// The rules of lessons, drills and the day's practice, for every game and every front end. It stores how the
/// player does.
class Trainer {
public:
    enum class Activity { Lesson, Drill, Practice };
    enum class State {
        Asking,
        Solved,     ///< The exercise is done, and `next` leads on.
        Explaining, ///< The solution is showing, a step at a time.
        Finished,
    };

    Trainer(const Environment& environment, const std::string& game, std::unique_ptr<Tutor> tutor);

    template <class Own = Tutor>
    Own& tutor() const {
        return static_cast<Own&>(*tutor_);
    }
    const std::vector<Topic>& topics() const { return topics_; }
    /// These two throw InputError.
    std::vector<CourseEntry> course() const;
    Agenda agenda() const;

    /// The one thing that is most worth doing: the practice that is due, or else the next lesson, or a drill.
    std::string adviceText() const;
    void startAdvised();
    void startLesson(std::size_t topic);
    /// As many new positions as the player solves in its time. The clock runs only while one is asked.
    void startDrill(std::size_t topic);
    void startPractice(const Agenda& agenda);

    /// Does nothing unless a position is asked. Throws InputError for a text that is no move.
    void attempt(std::string_view move);
    /// Gives the position up, and shows its solution.
    void reveal();
    /// To the solution's next step, or to the next position.
    void next();
    /// Ends a drill whose time is up. Returns whether it did.
    bool checkTime();
    void setPaused(bool paused);

    Activity activity() const { return activity_; }
    State state() const { return state_; }
    std::size_t topic() const { return current_.topic; }
    /// To the last move. After a drill's right answer the next position is up already.
    const std::optional<Answer>& answer() const { return answer_; }
    /// While it is Explaining.
    std::size_t solutionStep() const { return solutionStep_; }
    /// Counts the positions that have been set.
    int asked() const { return asked_; }
    int solved() const { return tally_.successes; }
    Milliseconds drillTime() const;
    Milliseconds timeLeft() const;

    /// Where the player is, such as "Lesson 3: 2 of 4".
    std::string caption() const;
    /// All that there is to say in this state.
    HintStep words() const;
    /// Of the activity that has finished.
    std::vector<NamedText> figures() const;

private:
    struct Question {
        std::size_t topic = 0;
        /// A drill's position is made when its turn comes.
        Exercise exercise;
        std::optional<store::Practice> mistake;
    };

    void start(Activity activity, std::deque<Question> questions);
    void ask();
    void score(bool right);
    void finish();
    Agenda firstThingDue() const;
    std::string progressKey(const char* kind, const Topic& topic) const;

    Environment environment_;
    std::string game_;
    std::unique_ptr<Tutor> tutor_;
    std::vector<Topic> topics_;
    PracticeLog log_;
    Activity activity_ = Activity::Lesson;
    State state_ = State::Finished;
    std::deque<Question> waiting_;
    Question current_;
    int asked_ = 0;
    /// Only the first answer to a position counts.
    bool scored_ = false;
    std::optional<Answer> answer_;
    std::vector<HintStep> solution_;
    std::size_t solutionStep_ = 0;
    Tally tally_;
    Stopwatch clock_;
    Milliseconds askedAt_{};
    std::int64_t bestBefore_ = 0;
};

} // namespace parlor::play
