#pragma once

#include "games/code/view/rows_view.h"

namespace parlor::code {

/// Turns keys, clicks and drops into changes of the row that is being made.
class DraftEditor {
public:
    struct Listener {
        /// With the name and pitch of its sound, if it has one.
        std::function<void(const char* effect, int pitch)> edited;
        std::function<void(int place)> typed;
    };

    DraftEditor(const Game& game, Draft& draft, Listener listener)
        : game_(game), draft_(draft), listener_(std::move(listener)) {}

    /// Call when the rows have changed.
    void reset();
    bool parlorGuesses() const { return game_.settings().mode == Mode::Answer; }
    std::optional<Symbol> symbolAt(Spot spot) const;
    std::optional<Symbol> symbolOfKey(const QKeyEvent& event) const;

    void type(Symbol symbol);
    void addSign(char sign);
    /// Fills in the answer, if Parlor holds the secret.
    void answerBySecret();
    /// Throws InputError if what was typed of an answer is none, or can mean two things.
    void checkTypedAnswer() const;
    /// Throws InputError as `parseAnswer` does.
    void pasteAnswer(std::string_view text);
    void takeBack();
    void clear();
    void hold();
    void strike(Symbol symbol);
    /// The next symbol that is typed or clicked is struck out, or back in.
    void beginStrike();
    /// Symbols that are typed or clicked are then struck out of that place, or back in. A second call ends
    /// it.
    void pencil(int place);
    void pencilNextPlace() { pencil(draft_.pencilling.value_or(draft_.nextPlace().value_or(0))); }
    bool pencilling() const { return draft_.pencilling.has_value(); }
    /// What the keys do now, where that is not to type a guess.
    QString prompt() const;
    /// Goes through the earlier rows: it copies them, or where Parlor guesses, picks one to correct.
    void stepThroughRows(int by);
    void takeRow(std::optional<int> row);

    /// False for a key that edits nothing.
    bool pressKey(const QKeyEvent& event);
    void click(Spot spot, Click click);
    /// A peg of the row that is dropped anywhere else is taken out.
    void drop(Symbol symbol, std::optional<int> fromPlace, std::optional<Spot> spot);

private:
    bool typeAnswer(int key);
    bool pressRowKey(int key);
    void edited(const char* effect, int pitch = 0) const { listener_.edited(effect, pitch); }

    const Game& game_;
    Draft& draft_;
    Listener listener_;
    bool striking_ = false;
    /// The keys of an answer such as "1A2B", so far.
    std::string typedAnswer_;
    std::optional<int> copiedRow_;
};

} // namespace parlor::code
