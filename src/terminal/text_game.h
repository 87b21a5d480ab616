#pragma once

#include "core/session.h"
#include "terminal/command.h"

#include <memory>

namespace parlor::terminal {

/// A game as the text player sees it.
class TextGame {
public:
    virtual ~TextGame() = default;

    virtual AnySession& session() = 0;
    virtual Summary summary() const = 0;
    /// Throws InputError, and changes nothing, if the line is no legal move.
    virtual void play(std::string_view line) = 0;
    virtual bool hasCoach() const { return false; }
    /// The next step of a hint, in a game that is not over. It may add keys of its own.
    virtual std::string hint(JsonLine& /*object*/) { throw InputError(say("This game has no hints.")); }
    /// The aim and the moves.
    virtual std::string help() const = 0;
    virtual std::string picture(const Console& console) const = 0;
    /// Adds the game's own keys.
    virtual void describe(JsonLine& object) const = 0;
    /// Another game with the same settings.
    virtual std::unique_ptr<TextGame> redealt(Seed seed) const = 0;
};

/// The part of a TextGame that is the same for all rules. `refusalText` and `summaryOf` come from the game's
/// words.
template <GameRules Rules>
class SessionTextGame : public TextGame {
public:
    explicit SessionTextGame(Rules dealt) : session_(std::move(dealt)) {}

    AnySession& session() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }

    void play(std::string_view line) override {
        if (session_.over())
            throw InputError(say(R"(The game is over. Type "new", "retry", "undo" or "quit".)"));
        const typename Rules::Move move = game().parseMove(line);
        if (!session_.play(move, monotonicNow()))
            throw InputError(refusalText(*game().refusal(move), game()));
    }

protected:
    Outcome outcome() const { return session_.outcome(); }
    const Rules& game() const { return session_.game(); }
    Milliseconds elapsed() const { return session_.elapsed(monotonicNow()); }
    /// For a deal that is settled only by its first real move.
    void replaceDeal(Rules dealt) { session_ = Session<Rules>::replay(std::move(dealt), session_.steps()); }

private:
    Session<Rules> session_;
};

/// All that one game adds to parlor-cli. A game that cannot be played as text leaves out `deal` and `open`.
struct GameCommands {
    GameKind kind;
    Command command; ///< Its name is the game's key.
    std::vector<Parameter> settings;
    std::function<std::unique_ptr<TextGame>(const Arguments&, Seed)> deal;
    std::function<std::unique_ptr<TextGame>(const GameId&)> open;
};

} // namespace parlor::terminal
