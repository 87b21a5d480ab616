#include "games/mines/words/lessons.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {
namespace {

/// Rows with spaces between them: a dot is exposed, # covered and safe, * a covered mine and F a flagged one.
LessonBoard board(std::string_view picture, std::string teaching) {
    const std::vector<std::string_view> rows = splitWords(picture);
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const auto cellsShowing = [&](std::string_view glyphs) {
        std::vector<Cell> cells;
        forEachCell(size, [&](Cell cell) {
            if (glyphs.find(rows[cell.y].at(cell.x)) != std::string_view::npos)
                cells.push_back(cell);
        });
        return cells;
    };
    Deal deal = dealOf(layoutOf(size, cellsShowing("*F")));
    deal.exposed = cellsShowing(".");
    deal.flagged = cellsShowing("F");
    return {std::move(deal), std::move(teaching)};
}

std::vector<Lesson> wallLessons() {
    return {
        {Skill::Counting,
         say("Counting"),
         say("A number with just enough cells left has found its mines. A number that has its mines frees "
             "the rest."),
         {board("*###* ##### #F..F #.... *....", say("A number counts the mines in the eight cells around "
                                                     "it. A 1 that touches a flag has its mine, "
                                                     "so its other cells are safe.")),
          board("#*##.. *##*.. ...... ......",
                say("Now there are no flags. Find a number that touches just as many covered cells as it "
                    "shows: they "
                    "are mines. Flag them if it helps, and look for a number that is full."))}},
        {Skill::OneOne,
         say("The 1-1 pattern"),
         say("Where one 1 touches all the cells of another 1, its further cells are safe."),
         {board("#*##*##* *##*##*# ........ ........",
                say("No single number helps here. The 1 at the edge has its mine in one of two cells. The "
                    "next 1 "
                    "touches both of them, so its third cell is safe.")),
          board("***#**#* *####... ####*... #*###... #####... ###*##*# ########",
                say("The pattern starts wherever a 1 has few cells left: at an edge, or at the end of a "
                    "wall."))}},
        {Skill::OneTwo,
         say("The 1-2 pattern"),
         say("Beside a 1-2, the cell past the 2 is a mine, and the cell past the 1 is safe."),
         {board("#....### *....*** .....*## #*#*##*# ######## *####*## ####*###",
                say("A 1 and a 2 share two cells, and the 1 allows only one mine there. So the 2 needs its "
                    "third "
                    "cell, and the third cell of the 1 is safe.")),
          board("###*#### *##.#### ....#**# ..*.##*# ..#*#### ..*##### *#*###*#",
                say("It works in any direction, and also where the 1 has more cells on its far side."))}},
        {Skill::OneTwoOne,
         say("The 1-2-1 pattern"),
         say("The mines lie beside the two 1s."),
         {board("#*###*# *##*#*# ....... .......", say("A 1-2-1 is a 1-2 from each side. The mines lie "
                                                       "beside the 1s. The cell beside the 2 is safe, "
                                                       "and so are the cells past the ends.")),
          board("#**#**## ...*#*## ...##### ...#**## ...**### ...##### ...*####",
                say("Look for it along upright walls too."))}},
        {Skill::OneTwoTwoOne,
         say("The 1-2-2-1 pattern"),
         say("The mines lie beside the two 2s."),
         {board("#*###*## *##**##* ........ ........", say("Each 2 can share only one mine with its 1, so "
                                                           "each needs the cell beside the other 2. The rest "
                                                           "of the wall that the four touch is safe.")),
          board("..##*### ..*##### ..*##### ..#*#### ..###### #*#****# *#*#####",
                say("Do not mix it up with the 1-2-1, where the mines lie beside the 1s."))}},
        {Skill::Reduction,
         say("Reductions"),
         say("Take the known mines off each number, and look for the patterns in what is left."),
         {board("#*###*# *##*#*# ....... ....F.. .......",
                say("Each number that touches the flag needs one mine less than it shows. Take that off, and "
                    "the "
                    "2-3-2 is a pattern that you know.")),
          board("#####F.. #*###... #**#*... #*###... **###F.. #######* #####*##",
                say("Most patterns in a real game are hidden like this. Read each number as what it still "
                    "needs."))}}};
}

std::vector<Lesson> laterLessons() {
    return {
        {Skill::Overlap,
         say("Overlapping numbers"),
         say("For any two numbers, ask how many mines their shared cells can hold."),
         {board("#*###### #######* ######** *#.**### ...*#### ...***## ...#####",
                say("The 1-2 is one case of a wider rule. If one number needs more mines than it can share "
                    "with "
                    "another, its own cells must hold the rest.")),
          board("..F*..## ...#..*# .......# ...*.*## ...###*# ...***## #*.#*###",
                say("And if all the cells of one number lie around another that needs as many mines, that "
                    "one is "
                    "full. The two need not stand side by side."))}},
        {Skill::Corner,
         say("Corners"),
         say("Each wall gives the number in the corner a mine."),
         {board("#*##* *#*## ...*# ...## ...*#", say("A number in a corner sees two walls. Work out what "
                                                     "each wall gives it, and see whether that "
                                                     "fills it.")),
          board("##*##### ###**### *...#*## #*.###*# ....*##* ...F..*# ......##",
                say("You need not know where a mine is to count it. Two cells that hold one mine count as "
                    "one."))}},
        {Skill::Chain,
         say("Chains"),
         say("Carry “at least” and “at most” from one number to the next."),
         {board("#*##...* ###*...# #*##*.#* F...F... F....... ........ ..F.F...",
                say("When a group of cells holds a known count, the next number's other cells hold the rest. "
                    "Carry "
                    "that along until a number is full.")),
          board(
              "#*#..... ##*..... ##.F.... ###..... #.*....F *....F.F *.#FF...",
              say("A bound is enough. If three cells hold two mines, any two of them hold at least one."))}},
        {Skill::MineCount,
         say("The mine count"),
         say("Near the end, set the mines that are left against what the numbers need."),
         {board("##F.. #*... F.F.. ..... .....", say("The counter shows how many mines have no flag. If "
                                                     "groups that share no cell need them all, "
                                                     "every other cell is safe.")),
          board("....F### ..F.F*## ......## .....#*# .F...*## ....F.*# .F.F..##",
                say("Choose numbers whose covered cells do not overlap, and add up what they still need."))}},
        {Skill::Guessing,
         say("Guessing"),
         say("Take a low risk, and prefer a cell whose number will tell you something."),
         {board("F.....## ....F.*# .....F*# ......#* ......*# ....F..* *#.*####",
                say("Sometimes nothing is safe. Count the ways in which the mines can lie, and take a cell "
                    "that is "
                    "a mine in few of them.")),
          board(".*###### *######* #####*## ######## ####*### ##*###*# #*###*##",
                say("Early on, compare the cells beside the numbers with the rest of the board. A corner has "
                    "few "
                    "neighbours, so it is the likeliest cell to open an area."))}},
        {Skill::Chording,
         say("Efficient chording"),
         say("A chord pays if it opens more cells than it takes clicks, its new flags counted."),
         {board("*###* *#.F* *###*", say("A click on a number that has all its flags opens its other "
                                         "neighbours. That is a chord: one "
                                         "click in place of many.")),
          board("*#####* *#.*##* *#####*", say("A flag costs a click too, so flag only what a chord needs. "
                                               "One flag can serve several chords.")),
          board("##**.... ##*...*. *#...... #*...... ##...... ##..*... #*#*#...",
                say("Where a chord would open only one or two cells, plain clicks are no slower."))}}};
}

} // namespace

std::vector<Lesson> lessons() {
    std::vector<Lesson> all = wallLessons();
    std::ranges::move(laterLessons(), std::back_inserter(all));
    return all;
}

} // namespace parlor::mines
