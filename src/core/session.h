#pragma once

#include "core/error.h"
#include "core/game.h"
#include "core/say.h"
#include "core/stopwatch.h"
#include "core/text.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace parlor {

/// One game being played: its state, the moves that led there, and the player's clock. The window and
/// the text player both reach the rules through it.
template <GameRules Rules>
class Session {
public:
    using Move = typename Rules::Move;
    using Effect = typename Rules::Effect;

    explicit Session(Rules dealt) : game_(std::move(dealt)) {}

    /// The game that a deal and its moves stand for. Throws InputError.
    static Session replay(Rules dealt, std::span<const std::string> moves) {
        Session session(std::move(dealt));
        for (const std::string& text : moves)
            if (!session.play(session.game_.parseMove(text), Instant{}))
                throw InputError(say("The move {} cannot be made in this game.", quotedText(text)));
        return session;
    }

    const Rules& game() const { return game_; }
    bool over() const { return game_.outcome() != Outcome::Playing; }
    bool underWay() const { return game_.started() && !over(); }
    bool paused() const { return paused_; }
    Milliseconds elapsed(Instant now) const { return clock_.elapsed(now); }

    /// Nothing, and no change, if the game is paused or the rules refuse the move.
    std::optional<Effect> play(const Move& move, Instant now) {
        if (paused_ || game_.refusal(move))
            return std::nullopt;
        Effect effect = game_.play(move);
        record(move);
        runClock(now);
        return effect;
    }

    void pause(Instant now) {
        paused_ = !over();
        runClock(now);
    }

    void resume(Instant now) {
        paused_ = false;
        runClock(now);
    }

    std::vector<std::string> moveTexts() const {
        std::vector<std::string> texts;
        texts.reserve(moves_.size());
        for (const Move& move : moves_)
            texts.push_back(game_.moveText(move));
        return texts;
    }

private:
    void record(const Move& move) {
        // A game that moves every tick lets a move absorb its repeats.
        if constexpr (requires { moves_.back().absorb(move); })
            if (!moves_.empty() && moves_.back().absorb(move))
                return;
        moves_.push_back(move);
    }

    void runClock(Instant now) {
        if (underWay() && !paused_)
            clock_.start(now);
        else
            clock_.stop(now);
    }

    Rules game_;
    std::vector<Move> moves_;
    Stopwatch clock_;
    bool paused_ = false;
};

} // namespace parlor
