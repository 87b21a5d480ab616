#include "games/mice/view/entry.h"

#include "games/mice/formats/campaign.h"
#include "games/mice/play/kind.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/art/stills.h"
#include "games/mice/view/view.h"
#include "games/mice/words/words.h"
#include "store/history.h"
#include "ui/system/platform.h"

#include <limits>

namespace parlor::mice {
namespace {

using ui::qsay;

QString bestText(const store::Store& store) {
    const Progress progress = storedProgress(store);
    if (progress == Progress{})
        return qsay("No level beaten yet");
    return qsay("Level {} unlocked\nHigh score: {}", furthestLevel(progress),
                groupedNumber(progress.highScore));
}

/// The first open level that has not been won unaided, or else the one whose best run is furthest from gold.
ui::PracticeAdvice advise(const play::Environment& environment) {
    const std::map<std::string, store::Best> bests =
        store::History(environment.store).bests(std::string(gameKey));
    int chosen = 1;
    double slowest = 0;
    for (int number = 1; number <= furthestLevel(storedProgress(environment.store)); ++number) {
        const auto best = bests.find(idOf(builtInLevel(number)).text());
        const double slowness = best == bests.end() ? std::numeric_limits<double>::infinity()
                                                    : 1.0 * ticksIn(best->second.time) /
                                                          (builtInMedals(number).gold * ticksPerSecond);
        if (slowness > slowest)
            std::tie(chosen, slowest) = std::pair(number, slowness);
    }
    return {qsay("Most worth practising: {}.", builtInTitle(chosen)),
            [chosen](ui::GamePage& page) { page.controller().openId(idOf(builtInLevel(chosen))); }};
}

QString powersText() {
    std::vector<std::string> lines;
    lines.reserve(allPowers.size());
    for (const Power power : allPowers)
        lines.push_back(say("{}: {}", ruleOf(power).word, powerEffectText(power)));
    return ui::qtext(joined(lines, "\n"));
}

ui::Help help() {
    const auto at = [](Qt::Key key) { return ui::nameOfKeyAt(key).toStdString(); };
    return {
        .topics =
            {{qsay("Reach the cheese"),
              qsay("You start at the green door with three hearts. A snake, a spike or a fall costs one. "
                   "The score is 10,000, less 10 a second, plus 1,000 for each heart left."),
              sketch({"........", "........", "@...~.^$", "########"}, Scenery::Meadow, {2, 2})},
             {qsay("Spell a word"),
              qsay("Collect its letters in any order, and it fires by itself. A power lasts 15 seconds, "
                   "and then its letters return. LIFE waits until you have lost a heart."),
              sketch({"....MP.", "...U...", "..J....", "#######"}, Scenery::Marsh, {1, 2},
                     {.pose = Pose::Run, .frame = 2})},
             {qsay("Five powers"), powersText(),
              sketch({"....%..", "....%..", "....%.$", "#######"}, Scenery::Cellar, {2, 2},
                     {.pose = Pose::Run, .frame = 2, .build = Build::Grown})},
             {qsay("Ledges, springs and flags"),
              qsay("Jump up through a ledge, and press Down to drop through it. A spring throws you eight "
                   "tiles high. "
                   "After a fall you come back at the last flag that you touched."),
              sketch({".......", "....---", ".......", "..=..!.", "#######"}, Scenery::Rooftops, {0, 3})},
             {qsay("Make your own level"),
              qsay(
                  "In the editor, paint tiles between Start, the door, and End, the cheese. The coach checks "
                  "each change: dots show a way through, and the mouse cannot reach what is hatched."),
              sketch({"....J..", "...###.", "@.....$", "#######"}, Scenery::Meadow, {2, 2})}},
        .controls = {
            {qsay("{}, {}, Left, Right", at(Qt::Key_A), at(Qt::Key_D)),
             qsay("Run. Game > Keys changes the keys, and a gamepad works too")},
            {qsay("{}, Up, Space", at(Qt::Key_W)), qsay("Jump, and hold to jump higher")},
            {qsay("{}, Down", at(Qt::Key_S)), qsay("Drop through a ledge. With GROW, break the crate below")},
            {qsay("Escape, P"), qsay("Pause")},
            {qsay("{}, Ctrl+R", at(Qt::Key_R)), qsay("Restart the level")},
            {qsay("H"), qsay("Show Me: a ghost runs from here to the cheese. The run then sets no record")},
            {qsay("Ctrl+D"), qsay("Edit this level. The editor tells whether a level can be beaten")},
            {qsay("Ctrl+O"), qsay("Open a level from a CSV file or a Tiled map, or a pack of levels")}}};
}

} // namespace

ui::GameEntry entry() {
    return {.kind = kind(),
            .tagline = qsay("Spell your way past the snakes."),
            .picture =
                sketch({"..JU.", ".....", "...$.", "#####"}, Scenery::Marsh, {1, 2}, {.build = Build::Grown}),
            .starters = {{qsay("Play"), "play"}, {qsay("Level Select"), "levels"}},
            .best = bestText,
            .help = help,
            .makePlay = ui::make<MicePlay>,
            .makeView = ui::make<View>,
            .filePatterns = {"*.micepack", "*.csv", "*.tsv", "*.txt", "*.tmx", "*.tmj", "*.json"},
            .advise = advise};
}

} // namespace parlor::mice
