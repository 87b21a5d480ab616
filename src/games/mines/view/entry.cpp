#include "games/mines/view/entry.h"

#include "games/mines/play/kind.h"
#include "games/mines/play/mines_tutor.h"
#include "games/mines/view/hall_of_fame.h"
#include "games/mines/view/view.h"
#include "games/mines/words/words.h"
#include "ui/course/course_page.h"

namespace parlor::mines {
namespace {

using ui::qsay;

QString bestText(const store::Store& store) {
    for (const std::string& variant : rankedVariants())
        if (const std::vector<store::Entry> best = store.best(rankingOf(variant), 1); !best.empty())
            return qsay(levelNamed(variant) ? toSay("Best on {}: {}") : toSay("Best on {}:\n{}"),
                        kind().variantName(variant), secondsText(Milliseconds(best.front().value), 1));
    return qsay("No best time yet");
}

ui::Help help() {
    return {
        .topics =
            {{qsay("Open every safe cell"),
              qsay("A number counts the mines in the eight cells around it. An empty cell has none, so its "
                   "neighbours open by themselves. Your first click is always safe."),
              sketch({"001##", "012##", "01###"})},
             {qsay("Flag what must be a mine"),
              qsay("The ringed 1 touches only one covered cell, so the mine is there. A flag keeps you from "
                   "opening it, and the counter shows mines minus flags."),
              sketch({"00000", "01221", "01F##"}, Cell{1, 1})},
             {qsay("Chord to go faster"),
              qsay("When a number has all its flags, click it to open its other neighbours at once. Here the "
                   "ringed 1 has its flag, so the cells on its right are safe."),
              sketch({"011##", "01F##", "011##"}, Cell{2, 0})},
             {qsay("One mine ends the game"),
              qsay(
                  "All mines are then shown, and wrong flags are crossed out. The three fastest wins on each "
                  "level enter the Hall of Fame."),
              sketch({"01@#*", "012X#", "001F#"})},
             {qsay("Measure your play"),
              qsay("3BV is the fewest left clicks that clear the board, so 3BV/s is your speed. Efficiency "
                   "sets it against the clicks that you used."),
              sketch({"00111", "001F1", "00111"})},
             {qsay("Get better"),
              qsay("The course teaches the patterns on the board, and its drills time you. After a game, "
                   "Review shows "
                   "where your time and your clicks went."),
              sketch({"#F#F#", "11211", "00000"})}},
        .controls = {
            {qsay("Left click, Space"), qsay("Open a cell, or chord on a number")},
            {qsay("Right click, F"),
             qsay("Put a flag on or take it off. With Marks on: flag, question mark, plain")},
            {qsay("Middle or any two buttons, D"), qsay("Chord")},
            {qsay("H, C"),
             qsay("A hint, step by step, and each cell's chance of a mine. The game then sets no record")},
            {qsay("Ctrl+K, Ctrl+B"), qsay("The course and its drills, and the analysis board")},
            {qsay("Flag button, or a long touch"), qsay("Flag with one button or a finger")},
            {qsay("Arrows"), qsay("Move the cursor")},
            {qsay("P"), qsay("Pause")},
            {qsay("Ctrl+Z, Ctrl+Y, Ctrl+R"),
             qsay("Undo, redo and retry, in a game that then sets no record")}}};
}

} // namespace

ui::GameEntry entry() {
    ui::GameEntry game{
        .kind = kind(),
        .tagline = qsay("Clear the field by logic."),
        .picture = sketch({"001##", "012##", "01F##", "012##", "001F#"}),
        .best = bestText,
        .help = help,
        .makePlay = ui::make<MinesPlay>,
        .makeView = ui::make<View>,
        .filePatterns = {"*.avf", "*.rmv", "*.mvf", "*.evf", "*.rawvf", "*.mbf", "*.mine", "*.txt"},
        .advise = [](const play::Environment& environment) {
            return ui::adviceOfCourse(environment, gameKey, std::make_unique<MinesTutor>(Medium::Window));
        }};
    for (const Level level : allLevels)
        game.starters.push_back({ui::qtext(levelName(level)), std::string(keyOf(level))});
    return game;
}

} // namespace parlor::mines
