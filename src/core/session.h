#pragma once

#include "core/any_session.h"
#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <optional>

namespace parlor {

/// Rules that advance every tick. They keep their own time, merge repeated moves, and have no undo.
template <class Rules>
concept RealTime = requires(const Rules game, typename Rules::Move move) {
    { game.playedTime() } -> std::same_as<Milliseconds>;
    move.absorb(move);
};

/// One game being played: its state, and the moves that led there. The window, the text player and a replay
/// all reach the rules through it.
template <GameRules Rules>
class Session : public AnySession {
public:
    using Move = typename Rules::Move;
    using Effect = typename Rules::Effect;

    explicit Session(Rules dealt) : game_(std::move(dealt)) {}

    /// Rebuilds a session by replaying the steps on the deal. Throws InputError.
    static Session replay(Rules dealt, std::span<const Step> steps) {
        Session session(std::move(dealt));
        session.repeat(steps);
        return session;
    }

    const Rules& game() const { return game_; }
    /// The last move that has not been undone. There must be one.
    const Move& lastMove() const { return moves_.back(); }
    GameId id() const override { return game_.id(); }
    Outcome outcome() const override { return game_.outcome(); }
    bool canUndo() const override { return !RealTime<Rules> && !moves_.empty(); }
    bool canRedo() const override { return !undone_.empty(); }

    Milliseconds elapsed(Instant now) const override {
        if constexpr (RealTime<Rules>)
            return game_.playedTime();
        return AnySession::elapsed(now);
    }

    /// Returns nothing, and changes nothing, if the game is paused or the rules refuse the move.
    std::optional<Effect> play(const Move& move, Instant now) {
        if (paused() || game_.refusal(move))
            return std::nullopt;
        const Milliseconds at = elapsed(now);
        if (absorbed(move)) {
            rewordLastStep(game_.moveText(moves_.back()));
            return game_.play(move);
        }
        undone_.clear();
        log(at, game_.moveText(move));
        Effect effect = advance(move);
        runClock(now);
        return effect;
    }

private:
    // Undo replays the moves since the last saved state. A smaller interval is faster but takes more memory.
    static constexpr std::size_t movesBetweenSaves = 128;

    bool started() const override { return game_.started(); }
    bool playText(std::string_view move, Instant now) override {
        return play(game_.parseMove(move), now).has_value();
    }

    bool absorbed(const Move& move) {
        if constexpr (RealTime<Rules>)
            return !moves_.empty() && moves_.back().absorb(move);
        return false;
    }

    Effect advance(const Move& move) {
        Effect effect = game_.play(move);
        moves_.push_back(move);
        if (!RealTime<Rules> && moves_.size() % movesBetweenSaves == 0)
            saved_.push_back(game_);
        return effect;
    }

    void takeBack() override {
        undone_.push_back(moves_.back());
        if (moves_.size() % movesBetweenSaves == 0)
            saved_.pop_back();
        moves_.pop_back();
        // The first move can complete the deal and change its ID. States saved before that are out of date.
        if (!saved_.empty() && saved_.back().id() != game_.id())
            resaveFrom(game_.asDealt());
        game_ = saved_.empty() ? game_.asDealt() : saved_.back();
        for (const Move& move : std::span(moves_).subspan(saved_.size() * movesBetweenSaves))
            game_.play(move);
    }

    void resaveFrom(Rules state) {
        for (std::size_t count = 1; count <= saved_.size() * movesBetweenSaves; ++count) {
            state.play(moves_[count - 1]);
            if (count % movesBetweenSaves == 0)
                saved_[count / movesBetweenSaves - 1] = state;
        }
    }

    void putBack() override {
        advance(undone_.back());
        undone_.pop_back();
    }

    Rules game_;
    std::vector<Move> moves_;
    std::vector<Move> undone_;
    std::vector<Rules> saved_;
};

/// For GameKind::moveTexts. `describe` gets the game after each move, and the move.
template <GameRules Rules, class Describe>
std::vector<std::string> describeMoves(Rules dealt, std::span<const Step> steps, Describe describe) {
    Session<Rules> session(std::move(dealt));
    std::vector<std::string> texts;
    for (const Step& step : steps) {
        const Rules& game = session.game();
        session.repeat(step);
        texts.push_back(step.isMove() ? describe(game, game.parseMove(step.text)) : std::string());
    }
    return texts;
}

} // namespace parlor
