#pragma once

#include "play/challenge.h"
#include "play/current_try.h"

namespace parlor::play {

enum class Mode {
    Idle, ///< Nothing has been dealt yet.
    Playing,
    Watching,
    Practising, ///< A review has stopped its replay, and asks for a better move.
    Testing,    ///< A level from the editor, of which nothing is stored.
};

enum class Change {
    Leaving,  ///< The game is about to make way for another, or for an earlier state of itself.
    Began,    ///< Another game is showing.
    Jumped,   ///< The same game is in another position, after an undo, a redo or a seek.
    Moving,   ///< A move may be about to be made.
    Moved,    ///< One move was made, by the player or by a replay.
    Replayed, ///< A replay has reached `replayPlace`.
    Paused,   ///< The clock was stopped, or started again.
    Hint,     ///< A hint is being looked for, or has a step to show.
    Review,   ///< A review is being made, or is ready.
    Status,   ///< Nothing on the board has changed.
};

/// A step that costs the player something. Nothing happens unless the front end calls `proceed`.
struct Confirmation {
    enum class Cost { DailyTry, Ranking, RankingOfWhatFollows };

    Cost cost;
    std::function<void()> proceed;
};
/// Nothing if the step has been taken.
using Request = std::optional<Confirmation>;

inline const store::Setting<bool> askBeforeHelpSetting{"ask-before-help", true};
inline const store::Setting<std::string> playerNameSetting{"player.name"};

/// The rules of play, for every game and every front end. It owns the game and its saving, and alone decides
/// what is assisted, what ranks and what a result earns. What deals, resumes or watches throws InputError,
/// and then leaves the game as it was.
class GameController {
public:
    explicit GameController(std::unique_ptr<GamePlay> play);

    void listen(std::function<void(Change)> listener) { listener_ = std::move(listener); }

    template <class Play = GamePlay>
    Play& play() const {
        return static_cast<Play&>(*play_);
    }
    const AnySession& session() const { return play_->session(); }
    Mode mode() const { return mode_; }
    bool watching() const { return mode_ == Mode::Watching || mode_ == Mode::Practising; }
    /// Whether the player's moves go into the game.
    bool takesMoves() const {
        return (mode_ == Mode::Playing || mode_ == Mode::Testing) && !session().over();
    }
    /// The game that is being played, as last saved, or else the one that is showing.
    const Record& record() const { return try_ ? try_->record() : unsaved_; }
    bool ranks() const { return try_ && record().ranks(); }
    /// Whose first try this is.
    std::optional<Day> day() const { return try_ ? try_->day() : std::nullopt; }

    /// Gives up the game that is under way.
    [[nodiscard]] Request newGame(const DealSpec& deal, Origin origin = Origin::Random);
    [[nodiscard]] Request retry();
    /// Leaves the game that is under way on offer. Today's deal of a puzzle is played as `playDaily` would.
    void open(const DealSpec& deal, Origin origin = Origin::Chosen);
    void openId(const GameId& id) { open(play_->dealNamed(id)); }
    /// Starts or goes on with the first try at the day's deal, or else deals it again.
    void playDaily(Day day);
    /// Today's deal is played as the day's try, if that is still to be made.
    void accept(const Challenge& challenge);
    /// Today's try, if it has already answered this challenge.
    std::optional<store::DailyTry> answerTo(const Challenge& challenge) const;
    /// The friend's result on the deal that is being played, or null.
    const Challenge* challenge() const;
    /// Takes up an unfinished or abandoned game, paused. If it was damaged, what is returned says so.
    std::optional<std::string> resume(store::StoredGame game);
    void test(const DealSpec& deal);

    /// Ends any pause. Throws InputError if that is no legal move.
    void move(std::string_view text);
    [[nodiscard]] Request undo();
    void redo();
    void setPaused(bool paused);
    /// A puzzle's moves save themselves. Call this about once a second for the clock, and for real time.
    void save();

    /// Of the game that has just ended.
    const Award& award() const { return award_; }
    /// Adds what the coach has found out about the game that has just ended.
    void addFigures(const Figures& figures);
    bool canShare() const { return try_ && session().over() && play_->canBeShared(); }
    /// `kinds` are for the streak, and `linkTo` is as in Sharing.
    std::string share(std::span<const GameKind> kinds, decltype(Sharing::linkTo) linkTo = {});
    /// Gives the award's entry the player's name, or with none takes it back.
    void signAward(const std::optional<std::string>& name);

    /// Runs `give` once it has made the game an assisted one. A finished game and a replay lose nothing.
    [[nodiscard]] Request help(const std::function<void()>& give);
    /// The first step of a hint, or the next one. Throws InputError if there can be none.
    [[nodiscard]] Request hint();
    /// The last step of a hint at once.
    [[nodiscard]] Request fullHint();
    void dropHint();
    /// From 0. Nothing while there is no hint to show.
    std::optional<std::size_t> hintStep() const { return hintStep_; }
    bool atLastHintStep() const { return hintStep_ && *hintStep_ + 1 == play_->hintSteps().size(); }
    bool seekingHint() const { return hintTask_.busy(); }

    void watch(Record record);
    void seek(const ReplayPlace& place);
    const ReplayPlace& replayPlace() const { return replayPlace_; }
    /// Makes the replay, as far as it has come, the player's own assisted game.
    void playOn();
    /// Of the replay that is being watched.
    void startReview();
    void dropReview() { reviewTask_.cancel(); }
    /// From 0 to 1 while a review is being made.
    std::optional<double> reviewProgress() const;
    void setPractising(bool practising);

    bool canUndo() const { return mode_ == Mode::Playing && session().canUndo(); }
    bool canRedo() const { return mode_ == Mode::Playing && session().canRedo(); }
    bool canRetry() const;
    bool canPause() const { return takesMoves() && (session().underWay() || !play_->isPuzzle()); }
    bool canHint() const;
    bool canReview() const;
    /// Whether the last game is still being read for the player's skills.
    bool measuringSkills() const { return skillTask_.busy(); }

private:
    AnySession& mutableSession() { return play_->mutableSession(); }
    Instant now() const { return play_->environment().now(); }
    void notify(Change change) const;
    void leave();
    void deal(const DealSpec& deal, Origin origin, std::optional<CurrentTry::Leaving> previous,
              std::optional<Day> day = {});
    void showUnsaved(Record record, Mode mode);
    void begin(Mode mode);
    Request confirmGivingUp(const std::function<void()>& step) const;
    Request confirmAssistance(const std::function<void()>& step) const;
    void markAssisted();
    void makeMove(std::string_view text);
    void finish();
    Request advanceHint(std::size_t firstStep);

    std::unique_ptr<GamePlay> play_;
    std::function<void(Change)> listener_;
    Mode mode_ = Mode::Idle;
    /// There is one exactly while the mode is Playing.
    std::shared_ptr<CurrentTry> try_;
    std::optional<Challenge> challenge_;
    Record unsaved_;
    ReplayPlace replayPlace_;
    Award award_;
    std::optional<std::size_t> hintStep_;
    /// Asking again during the search counts, and is not lost.
    std::size_t wantedHintStep_ = 0;
    BackgroundTask hintTask_;
    BackgroundTask reviewTask_;
    /// It goes on into the next game.
    BackgroundTask skillTask_;
};

} // namespace parlor::play
