#pragma once

#include "core/random.h"
#include "core/session.h"
#include "play/background_task.h"
#include "store/store.h"

namespace parlor::play {

/// What a front end lends to play.
struct Environment {
    store::Store& store;
    Medium medium = Medium::Window;
    std::function<Instant()> now = monotonicNow;
    std::function<Seed()> newSeed = freshSeed;
    std::function<Day()> today = localToday;
    Runner runner;
};

/// A deal to play.
struct DealSpec {
    std::string id;
    std::string level;     ///< The deal's content, where the ID only names it.
    std::string levelName; ///< Of a level from a file.
};

/// What a finished game earns.
struct Award {
    /// Such as an unlocked level. An assisted game earns these too.
    store::Changes progress;
    /// A new best result.
    std::optional<store::Entry> entry;
    /// From 1, where the entry has a place in a list of names.
    std::optional<int> place;
};

/// A place in a replay: after this many steps, at this time of the game's clock.
struct ReplayPlace {
    std::size_t steps = 0;
    Milliseconds time{};
    /// Whether the replay was moved there, and has not played on to it.
    bool jumped = true;
};

/// What GameController asks of one game. A game derives from SessionPlay, and overrides what it has.
class GamePlay {
public:
    GamePlay(Environment environment, GameKind kind)
        : environment_(std::move(environment)), kind_(std::move(kind)) {}
    virtual ~GamePlay() = default;
    GamePlay(const GamePlay&) = delete;
    GamePlay& operator=(const GamePlay&) = delete;

    const Environment& environment() const { return environment_; }
    store::Store& store() const { return environment_.store; }
    const GameKind& kind() const { return kind_; }

    virtual const AnySession& session() const = 0;
    virtual Summary summary() const = 0;
    /// A puzzle waits for its player, and knowing its deal is help. A game in real time is neither.
    virtual bool isPuzzle() const = 0;

    /// For a button on Home, or with the empty choice for New Game.
    virtual DealSpec newDeal(const std::string& choice) = 0;
    /// With this game's own settings, whatever is stored.
    virtual DealSpec dealLikeThis(Seed seed) const = 0;
    /// Throws InputError.
    virtual DealSpec dealNamed(const GameId& id) const { return {id.text()}; }
    /// The same for all deals that show each other's answer. Empty for one that counts on every try.
    virtual std::string dealKey() const { return isPuzzle() ? session().id().text() : std::string(); }
    /// False where there is no record for help to cost.
    virtual bool keepsRecords() const { return true; }
    /// False where time counts for nothing, so that the clock needs no saving between moves.
    virtual bool clockCounts() const { return true; }
    /// False for a game that has hardly begun, which is dropped and not kept as given up.
    virtual bool worthKeeping() const { return !session().steps().empty(); }
    /// Whether a setting makes the next move an assisted one.
    virtual bool assistIsOn() const { return false; }
    /// False where a friend could not play the deal by its ID, or would have nothing to beat.
    virtual bool canBeShared() const { return true; }
    virtual std::string_view track() const { return {}; }

    /// Why there are no hints in this game, if there are none.
    virtual std::optional<std::string> hintRefusal() const { return say("This game has no hints."); }
    /// Of the hint that was found last.
    virtual std::vector<HintStep> hintSteps() const { return {}; }
    /// What a replay shows of the game as far as it has come.
    virtual std::vector<NamedText> liveFigures() const { return {}; }
    virtual bool hasReview() const { return false; }
    /// Of the record that was judged last.
    virtual Review review(const Record& /*record*/) const { return {}; }

protected:
    // Only the controller changes a game.
    friend class GameController;

    virtual AnySession& mutableSession() = 0;
    /// Makes the session anew from the record's deal and these steps. Throws InputError before it changes
    /// anything.
    virtual void load(const Record& record, std::span<const Step> steps) = 0;
    /// Throws InputError, and changes nothing, if that is no legal move.
    virtual void move(std::string_view text, Instant now) = 0;
    virtual void endPause() {}
    /// Called at the end of a game. It stores nothing itself.
    virtual Award award(bool /*ranks*/) const { return {}; }

    /// The delivery keeps the hint.
    virtual Search hintSearch() { return {}; }
    /// False where the search may find nothing. The game is then assisted only once `hintHelps`.
    virtual bool hintCostsAtOnce() const { return true; }
    /// Of the hint that was found last.
    virtual bool hintHelps() const { return true; }
    /// Whether the hint is still right after the last move.
    virtual bool keepHint() { return false; }
    /// The delivery keeps the judgements.
    virtual Search reviewSearch(const Record& /*record*/) { return {}; }

    /// Of a game that has ended with no help. The delivery notes how well the player saw each skill.
    virtual Search skillSearch(const Record& /*record*/) { return {}; }
    /// What the last such search found for the game's statistics.
    virtual Figures skillFigures() const { return {}; }
    /// Puts a replay at that place. False if there is nothing new to lay out.
    virtual bool jumpTo(const Record& record, const ReplayPlace& place);
    /// The next step that a replay makes on its way to that place, if it is not there yet.
    virtual std::optional<Step> stepTowards(const Record& record, const ReplayPlace& place) const;

private:
    Environment environment_;
    GameKind kind_;
};

/// The part of a GamePlay that is the same for all rules. The game's words supply `refusalText`.
template <GameRules Rules>
class SessionPlay : public GamePlay {
public:
    /// `blank` stands in until the first deal.
    SessionPlay(const Environment& environment, GameKind kind, Rules blank)
        : GamePlay(environment, std::move(kind)), session_(std::move(blank)) {}

    const Session<Rules>& session() const override { return session_; }
    const Rules& game() const { return session_.game(); }
    /// What the last move did.
    const typename Rules::Effect& effect() const { return effect_; }
    bool isPuzzle() const override { return !RealTime<Rules>; }

protected:
    Session<Rules>& mutableSession() override { return session_; }

    void move(std::string_view text, Instant now) override {
        const typename Rules::Move wanted = game().parseMove(text);
        if (const auto refusal = game().refusal(wanted))
            throw InputError(refusalText(*refusal, game()));
        effect_ = session_.play(wanted, now).value();
    }

private:
    Session<Rules> session_;
    typename Rules::Effect effect_{};
};

} // namespace parlor::play
