#include "games/bubbles/view/entry.h"

#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/play/bubbles_tutor.h"
#include "games/bubbles/play/kind.h"
#include "games/bubbles/play/progress.h"
#include "games/bubbles/view/bubble_art.h"
#include "games/bubbles/view/view.h"
#include "games/bubbles/words/words.h"
#include "ui/course/course_page.h"

namespace parlor::bubbles {
namespace {

using ui::qsay;

QString bestText(const store::Store& store) {
    const std::string best = highScoreText(store, storedSettings(store));
    const int solved = puzzleProgress.solvedCount(store);
    return solved > 0 ? qsay("{}. Puzzles: {} of {}", best, solved, puzzleCount) : ui::qtext(best);
}

ui::Help help() {
    return {
        .topics =
            {{qsay("Pop an area"),
              qsay("An area is two or more equal bubbles that touch side to side. Click it once to see what "
                   "it is worth, and again to pop it."),
              sketch({"13245", "42213", "52341"}, Cell{1, 1})},
             {qsay("The rest fall together"),
              qsay("Bubbles drop into the gaps, and an empty column closes to the left. The game ends when "
                   "no area is left."),
              sketch({"1..45", "4..13", "53341"})},
             {qsay("Think big"),
              qsay("An area of n bubbles is worth n × (n − 1) points: 2 for two, but 90 for ten. Pop the "
                   "other colours first, so that one grows. 500 is quite good, and 1,000 is outstanding."),
              sketch({"11.41", "31111", "11211"}, Cell{1, 1})},
             {qsay("Measure yourself against par"),
              qsay("Par is what the coach scores on your board. A hint names the colour to save, and then "
                   "the area. After a game, Review shows where the points went."),
              sketch({"2....", "22.2.", "22222"}, Cell{0, 0})},
             {qsay("SameGame scoring"),
              qsay(
                  "The settings offer a second scoring. An area of n is then worth (n − 2)², so a pair earns "
                  "nothing. Clearing the board earns 1,000, and what is left costs points."),
              sketch({".....", "33...", "11122"}, Cell{0, 2})},
             {qsay("Puzzles and lessons"),
              qsay("Sixty small puzzles ask you to clear the board, or to reach its best score. The course "
                   "teaches how, and brings back the endings that you missed."),
              sketch({"12.1.", "12213", "33113"}, Cell{1, 0})}},
        .controls = {{qsay("Click, Space"), qsay("Select an area, or pop the selected one")},
                     {qsay("Arrows"), qsay("Move the cursor")},
                     {qsay("Escape"), qsay("Clear the selection")},
                     {qsay("H"), qsay("A hint: the plan, then the area, then pop it")},
                     {qsay("Ctrl+K"), qsay("Course and drills")},
                     {qsay("Ctrl+L"), qsay("Watch the coach play this board")},
                     {qsay("Ctrl+Z, Ctrl+Y, Ctrl+R"),
                      qsay("Undo, redo and retry, in a game that then sets no record")}}};
}

} // namespace

ui::GameEntry entry() {
    return {.kind = kind(),
            .tagline = qsay("Build big areas, then pop them."),
            .picture = sketch({"2....", "21.4.", "31145", "33155", "43221"}),
            .starters = {{qsay("New Game"), "new"}, {qsay("Puzzles"), "puzzle"}},
            .best = bestText,
            .help = help,
            .makePlay = ui::make<BubblesPlay>,
            .makeView = ui::make<View>,
            .filePatterns = {"*.txt"},
            .advise = [](const play::Environment& environment) {
                return ui::adviceOfCourse(environment, gameKey,
                                          std::make_unique<BubblesTutor>(Medium::Window));
            }};
}

} // namespace parlor::bubbles
