#include "games/code/view/entry.h"

#include "games/code/play/code_tutor.h"
#include "games/code/play/kind.h"
#include "games/code/view/peg_art.h"
#include "games/code/view/view.h"
#include "games/code/words/words.h"
#include "ui/course/course_page.h"

namespace parlor::code {
namespace {

using ui::qsay;

QString bestLine(const store::Store& store) {
    const Settings settings = storedPreferences(store).settings;
    const std::optional<store::Entry> best = bestResult(store, settings);
    const std::string text = best ? bestText(static_cast<int>(best->value), Milliseconds(best->tieBreak))
                                  : say("No best result yet");
    const std::string variant = variantOf(settings);
    return ui::qtext(variant == variantOf({}) ? text : kind().variantName(variant) + '\n' + text);
}

ui::Help help() {
    return {
        .topics =
            {{qsay("Guess the secret"),
              qsay("Parlor hides a row of symbols, and they may repeat. Find it before your guesses run "
                   "out. The settings change its length and its symbols."),
              sketch("ECAB", {"?", "AABB", "CFAB"})},
             {qsay("Read the answer"),
              qsay("O is a symbol in the right place. X is one that is in the code, but elsewhere. A dash "
                   "is neither. Against the secret ECAB, the guess CFAB earns O O X and a dash."),
              sketch("ECAB", {"ECAB", "CFAB"})},
             {qsay("Each symbol counts once"),
              qsay("The secret AABB has two As, so only two of the three in BAAA earn a sign. The order of "
                   "the signs never tells which place they are for."),
              sketch("AABB", {"AABB", "BAAA"})},
             {qsay("Three ways to play"),
              qsay("In Deduce, the given rows leave exactly one code. In Parlor Guesses, you keep the secret "
                   "and type O and X. After a game, Review tells skill from luck."),
              sketch("ECAB", {"AABB", "CDAE", "?"})},
             {qsay("Puzzles and lessons"),
              qsay("Sixty Deduce puzzles grow harder in steps, and a hint walks you through each. The course "
                   "teaches the steps, and brings back your own mistakes."),
              sketch("ECAB", {"DDFF", "CDAE", "?"})}},
        .controls = {
            {qsay("Letters or digits"), qsay("Put a symbol in the row")},
            {qsay("Enter"), qsay("Submit a full row")},
            {qsay("Backspace"), qsay("Take back one symbol")},
            {ui::qtext(sayAs("key", "Delete")), qsay("Clear the row")},
            {qsay("Up, or double-click a row"), qsay("Copy an earlier guess. Single pegs can be dragged")},
            {qsay("Space, or double-click the peg"), qsay("Hold a peg for the next guess")},
            {qsay("- and a symbol, or right-click its key"), qsay("Strike it out, as a note")},
            {qsay("Full stop, or click a hidden peg"), qsay("Strike symbols out of one place")},
            {qsay("Ctrl+K"), qsay("Course and drills")},
            {qsay("H or ?, P"), qsay("A hint, and what is still possible")},
            {qsay("Ctrl+Z, Ctrl+Y, Ctrl+R"),
             qsay("Undo, redo and retry, in a game that then sets no record")}}};
}

} // namespace

ui::GameEntry entry() {
    return {.kind = kind(),
            .tagline = qsay("Break the secret code."),
            .picture = sketch("ECAB", {"AABB", "CDAE", "CFAB", "ECAB"}),
            .starters = {{qsay("New Game"), "new"},
                         {ui::qtext(modeName(Mode::Deduce)), "deduce"},
                         {ui::qtext(modeName(Mode::Answer)), "answer"}},
            .best = bestLine,
            .help = help,
            .makePlay = ui::make<CodePlay>,
            .makeView = ui::make<View>,
            .advise = [](const play::Environment& environment) {
                return ui::adviceOfCourse(environment, gameKey, std::make_unique<CodeTutor>());
            }};
}

} // namespace parlor::code
