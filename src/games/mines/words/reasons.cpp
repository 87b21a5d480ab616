#include "games/mines/words/reasons.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {
namespace {

using Number = Inference::Number;

std::string patternText(const Inference& step, int Number::*figure) {
    std::vector<std::string> figures;
    figures.reserve(step.numbers.size());
    for (const Number& number : step.numbers)
        figures.push_back(std::to_string(number.*figure));
    return joined(figures, "-");
}

bool isReduced(const Inference& step) {
    return std::ranges::any_of(step.numbers,
                               [](const Number& number) { return number.need != number.value; });
}

std::vector<Cell> cellsOf(std::span<const Number> numbers) {
    std::vector<Cell> cells;
    std::ranges::transform(numbers, std::back_inserter(cells), &Number::cell);
    return cells;
}

/// Puts the steps of one deduction into words.
class Speaker {
public:
    Speaker(const Deduction& deduction, Medium medium)
        : deduction_(deduction), inWindow_(medium == Medium::Window),
          labels_(inWindow_ ? labelsOf(deduction) : std::map<Cell, std::string>()) {}

    /// "A, B and C"
    std::string placesOf(const std::vector<Cell>& cells) const {
        std::vector<std::string> places;
        places.reserve(cells.size());
        for (const Cell cell : cells)
            places.push_back(placeOf(cell));
        const std::string last = places.back();
        places.pop_back();
        return places.empty() ? last : say("{} and {}", joined(places, inWindow_ ? ", " : "; "), last);
    }

    std::string tell(const Inference& step) const {
        switch (step.rule) {
        case Rule::AllMines: return step.numbers.size() == 1 ? allMines(step.numbers[0]) : plainMines(step);
        case Rule::AllSafe: return allSafe(step);
        case Rule::OneTwoOne:
            return along(step) + ' ' +
                   say("The middle one cannot have both its mines next to the same end. So one lies beside "
                       "each end, and the rest of the wall that they touch is safe.");
        case Rule::OneTwoTwoOne:
            return along(step) + ' ' +
                   say("Each middle one can share only one mine with its end. So the mines lie beside the "
                       "middle two, and the rest of the wall that they touch is safe.");
        case Rule::Subset: return stillNeeded(step.numbers) + subset(step);
        case Rule::Overlap: return stillNeeded(step.numbers) + overlap(step);
        case Rule::Groups: return bounds(step) + stillNeeded(std::span(step.numbers).first(1)) + rest(step);
        case Rule::Count: return mineCount(step);
        case Rule::Case:
            return supposition(step.supposing.value()) + ' ' + contradiction(step) + ruledOut(step);
        case Rule::EveryWay: return everyWay(step);
        }
        return {};
    }

private:
    std::string placeOf(Cell cell) const {
        return labels_.contains(cell) ? labels_.at(cell) : cellText(cell);
    }

    static int valueAt(Cell cell, const Inference& step) {
        return std::ranges::find(step.numbers, cell, &Number::cell)->value;
    }

    std::string allMines(const Number& number) const {
        if (number.need == number.value)
            return sayCount("The {0} at {1} touches just one covered cell, so that is a mine.",
                            "The {0} at {1} touches just {0} covered cells, so they are all mines.",
                            number.value, placeOf(number.cell));
        return sayCount("The {1} at {2} needs {0} more mine, and has just one cell left for it.",
                        "The {1} at {2} needs {0} more mines, and has just {0} cells left for them.",
                        number.need, number.value, placeOf(number.cell));
    }

    std::string plainMines(const Inference& step) const {
        if (inWindow_ && isLongList(step))
            return say(
                "Single numbers give the marked mines: each touches just as many covered cells as it shows.");
        if (constexpr std::size_t mostNamed = 8; step.numbers.size() > mostNamed)
            return say("Single numbers give {} mines: each touches just as many covered cells as it shows.",
                       step.mines.size());
        return say(
            "The numbers at {} each touch just as many covered cells as they show, so those are mines.",
            placesOf(cellsOf(step.numbers)));
    }

    std::string allSafe(const Inference& step) const {
        const Number& number = step.numbers[0];
        if (number.value == 0)
            return say("The empty cell at {} has no mine around it.", placeOf(number.cell));
        if (deduction_.steps.size() == 1)
            return sayCount("The {0} at {1} has its mine flagged, so the rest around it is safe.",
                            "The {0} at {1} has all its mines flagged, so the rest around it is safe.",
                            number.value, placeOf(number.cell));
        return sayCount("The {0} at {1} then has its mine, so the rest around it is safe.",
                        "The {0} at {1} then has all its mines, so the rest around it is safe.", number.value,
                        placeOf(number.cell));
    }

    std::string along(const Inference& step) const {
        return say(isReduced(step)
                       ? toSay("Beyond the mines found, the numbers at {} still need {} along a wall.")
                       : toSay("The numbers at {} read {} along a wall."),
                   placesOf(cellsOf(step.numbers)), patternText(step, &Number::need));
    }

    std::string stillNeeded(std::span<const Number> numbers) const {
        std::string text;
        for (const Number& number : numbers)
            if (number.need != number.value)
                text +=
                    sayCount("The {1} at {2} still needs {0} mine.", "The {1} at {2} still needs {0} mines.",
                             number.need, number.value, placeOf(number.cell)) +
                    ' ';
        return text;
    }

    std::string subset(const Inference& step) const {
        const Number& wide = step.numbers[0];
        const Number& narrow = step.numbers[1];
        return sayCount("Wherever the {1} at {2} gets its mine, it also touches the {3} at {4}. That is all "
                        "{4} needs, so the rest around {4} is safe.",
                        "Wherever the {1} at {2} gets its {0} mines, they also touch the {3} at {4}. That is "
                        "all {4} needs, so the rest around {4} is safe.",
                        wide.need, narrow.value, placeOf(narrow.cell), wide.value, placeOf(wide.cell));
    }

    std::string overlap(const Inference& step) const {
        const Number& small = step.numbers[0];
        const Number& large = step.numbers[1];
        std::string text =
            sayCount(
                "The {1} at {2} can get at most {0} mine from the cells that it shares with the {3} at {4}.",
                "The {1} at {2} can get at most {0} mines from the cells that it shares with the {3} at {4}.",
                small.need, large.value, placeOf(large.cell), small.value, placeOf(small.cell)) +
            ' ' +
            sayCount("So its one other cell is a mine.", "So its {} other cells are mines.",
                     std::ssize(step.mines));
        if (!step.safe.empty())
            text += ' ' + say("The shared cells then give {0} all it needs, so the rest around {0} is safe.",
                              placeOf(small.cell));
        return text;
    }

    /// It stands after "in".
    std::string nameOf(const Group& group) const {
        return inWindow_ ? say("its {} outlined cells", group.cells.size())
                         : say("the cells {}", placesOf(group.cells));
    }

    std::string bound(const Group& group, const Inference& step) const {
        const std::string place = placeOf(group.number);
        if (group.fromEarlierStep)
            return group.bound == Group::Bound::AtLeast
                       ? sayCount("As shown, the number at {1} has at least {0} mine in {2}.",
                                  "As shown, the number at {1} has at least {0} mines in {2}.", group.mines,
                                  place, nameOf(group))
                       : sayCount("As shown, the number at {1} has at most {0} mine in {2}.",
                                  "As shown, the number at {1} has at most {0} mines in {2}.", group.mines,
                                  place, nameOf(group));
        const int value = valueAt(group.number, step);
        if (group.bound == Group::Bound::Exactly)
            return sayCount("The {1} at {2} has {0} mine in {3}.", "The {1} at {2} has {0} mines in {3}.",
                            group.mines, value, place, nameOf(group));
        return group.bound == Group::Bound::AtLeast
                   ? sayCount("The {1} at {2} needs at least {0} mine in {3}.",
                              "The {1} at {2} needs at least {0} mines in {3}.", group.mines, value, place,
                              nameOf(group))
                   : sayCount("The {1} at {2} allows at most {0} mine in {3}.",
                              "The {1} at {2} allows at most {0} mines in {3}.", group.mines, value, place,
                              nameOf(group));
    }

    std::string bounds(const Inference& step) const {
        std::string text;
        for (const Group& group : step.groups)
            text += bound(group, step) + ' ';
        return text;
    }

    std::string filledSources(const Inference& step) const {
        std::string text;
        for (const Group& group : step.groups)
            if (!group.fromEarlierStep && group.bound == Group::Bound::AtMost)
                text +=
                    ' ' + say("The shared cells then give {0} all it needs, so the rest around {0} is safe.",
                              placeOf(group.number));
        return text;
    }

    /// What the groups leave for the other cells of the step's first number.
    std::string rest(const Inference& step) const {
        const Number& number = step.numbers[0];
        const std::string place = placeOf(number.cell);
        if (!step.mines.empty())
            return sayCount("That is too few for the {1} at {2}, so its one other cell is a mine.",
                            "That is too few for the {1} at {2}, so its {0} other cells are mines.",
                            std::ssize(step.mines), number.value, place) +
                   filledSources(step);
        if (!step.safe.empty())
            return say("That fills the {} at {}, so the rest around it is safe.", number.value, place);
        const Group& group = step.yields.value();
        const std::string name = inWindow_ ? say("its {} other cells", group.cells.size()) : nameOf(group);
        return group.bound == Group::Bound::AtLeast
                   ? sayCount("So the {1} at {2} has at least {0} mine in {3}.",
                              "So the {1} at {2} has at least {0} mines in {3}.", group.mines, number.value,
                              place, name)
                   : sayCount("So the {1} at {2} has at most {0} mine in {3}.",
                              "So the {1} at {2} has at most {0} mines in {3}.", group.mines, number.value,
                              place, name);
    }

    std::string minesLeft(int count) const {
        return deduction_.givenMines.empty() && deduction_.steps.front().minesLeft
                   ? sayCount("There is just {} mine.", "There are just {} mines.", count)
                   : sayCount("Apart from the certain ones, just {} mine is left.",
                              "Apart from the certain ones, just {} mines are left.", count);
    }

    std::string mineCount(const Inference& step) const {
        const int left = step.minesLeft.value();
        if (step.groups.empty())
            return step.mines.empty()
                       ? say("Every mine is accounted for, so all other covered cells are safe.")
                       : say("There are just as many mines left as covered cells, so they are all mines.");
        const std::string start = minesLeft(left) + ' ' + (inWindow_ ? "" : bounds(step));
        if (step.mines.empty())
            return start + (inWindow_
                                ? say("The outlined cells take all that is left, so every other covered cell "
                                      "is safe.")
                                : say("That takes all that is left, so every other covered cell is safe."));
        const std::int64_t others = std::ssize(step.mines);
        return start + (inWindow_ ? say("The outlined cells hold at most {}.", left - others) + ' ' : "") +
               sayCount("That leaves {0} mine for the one other covered cell.",
                        "That leaves {0} mines for the {0} other covered cells, so they are all mines.",
                        others);
    }

    std::string supposition(const Case& shown) const {
        const auto [goal, isMine] = shown.supposed.front();
        std::vector<std::string> sentences;
        if (shown.place == 1 && inWindow_)
            sentences.push_back(isMine ? say("Suppose that the ringed cell were a mine.")
                                       : say("Suppose that the ringed cell were safe."));
        else if (shown.place == 1)
            sentences.push_back(
                say(isMine ? toSay("Suppose that {} were a mine.") : toSay("Suppose that {} were safe."),
                    cellText(goal)));
        std::vector<std::string> further;
        for (const Case::Supposition& each : std::span(shown.supposed).subspan(1))
            further.push_back(
                say(each.isMine ? toSay("{} is a mine") : toSay("{} is safe"), placeOf(each.cell)));
        if (!further.empty())
            sentences.push_back(say("Case {} of {}: {}.", shown.place, shown.outOf, listText(further)));
        if (inWindow_ && shown.forcedMines.size() + shown.forcedSafe.size() > 0)
            sentences.push_back(say("The dotted marks show what the lit numbers then force."));
        if (!inWindow_ && !shown.forcedMines.empty())
            sentences.push_back(say("The numbers then force a mine at {}.", placesOf(shown.forcedMines)));
        if (!inWindow_ && !shown.forcedSafe.empty())
            sentences.push_back(say("The numbers then leave no mine at {}.", placesOf(shown.forcedSafe)));
        return joined(sentences, " ");
    }

    std::string contradiction(const Inference& step) const {
        const Case& shown = step.supposing.value();
        if (shown.broken)
            return say(shown.tooMany ? toSay("The {} at {} would get too many mines.")
                                     : toSay("The {} at {} would get too few mines."),
                       valueAt(*shown.broken, step), placeOf(*shown.broken));
        const std::string groups = inWindow_ ? "" : bounds(step);
        return groups + (shown.tooMany
                             ? sayCount("In all, that would take more than the {} mine that is left.",
                                        "In all, that would take more than the {} mines that are left.",
                                        step.minesLeft.value())
                             : sayCount("In all, that would leave no room for the {} mine that is left.",
                                        "In all, that would leave no room for the {} mines that are left.",
                                        step.minesLeft.value()));
    }

    static std::string ruledOut(const Inference& step) {
        if (step.safe.empty() && step.mines.empty())
            return {};
        if (step.supposing.value().outOf == 1)
            return ' ' + (step.safe.empty() ? say("So the cell is a mine.") : say("So the cell is safe."));
        return ' ' + (step.safe.empty() ? say("Every case fails, so the cell is a mine.")
                                        : say("Every case fails, so the cell is safe."));
    }

    std::string everyWay(const Inference& step) const {
        const std::string count = step.minesLeft ? minesLeft(*step.minesLeft) + ' ' : "";
        const std::string numbers =
            inWindow_ ? say("This one has too many cases to show. They all rest on the lit numbers.")
                      : say("This one has too many cases to show. They all rest on the numbers at {}.",
                            placesOf(cellsOf(step.numbers)));
        return count + numbers + ' ' +
               (step.safe.empty() ? say("In each of them, the cell is a mine.")
                                  : say("In each of them, the cell is safe."));
    }

    const Deduction& deduction_;
    bool inWindow_;
    std::map<Cell, std::string> labels_;
};

/// The cells that a step's sentences name in the window.
std::vector<Cell> namedCellsOf(const Inference& step) {
    if (step.rule <= Rule::Groups)
        return isLongList(step) ? std::vector<Cell>() : cellsOf(step.numbers);
    std::vector<Cell> cells;
    if (!step.supposing)
        return cells;
    for (const Case::Supposition& each : std::span(step.supposing->supposed).subspan(1))
        cells.push_back(each.cell);
    if (step.supposing->broken)
        cells.push_back(*step.supposing->broken);
    return cells;
}

} // namespace

std::string cellText(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string patternName(const Deduction& deduction) {
    constexpr std::array names{
        toSay("Counting"),          toSay("The 1-1 pattern"),     toSay("The 1-2 pattern"),
        toSay("The 1-2-1 pattern"), toSay("The 1-2-2-1 pattern"), toSay("Overlapping numbers"),
        toSay("Round a corner"),    toSay("A chain of numbers"),  toSay("The mine count")};
    for (const Inference& step : deduction.steps)
        if (deduction.reduced && patternOf(step) == deduction.pattern && isReduced(step))
            return say("A {} that is a {}", patternText(step, &Number::value),
                       patternText(step, &Number::need));
    return say(names.at(static_cast<std::size_t>(deduction.pattern)));
}

bool isLongList(const Inference& step) {
    constexpr std::size_t mostLit = 3;
    return step.rule == Rule::AllMines && step.numbers.size() > mostLit;
}

std::vector<Cell> keyNumbersOf(const Deduction& deduction) {
    std::vector<Cell> numbers;
    for (const Inference& step : deduction.steps)
        for (const Number& number : step.numbers)
            if (!isLongList(step) && std::ranges::find(numbers, number.cell) == numbers.end())
                numbers.push_back(number.cell);
    return numbers;
}

std::map<Cell, std::string> labelsOf(const Deduction& deduction) {
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    std::map<Cell, std::string> labels;
    for (const Inference& step : deduction.steps) {
        std::vector<Cell> cells = namedCellsOf(step);
        // A chain's sentences come to its first number last.
        if (step.rule == Rule::Groups)
            std::ranges::rotate(cells, cells.begin() + 1);
        for (const Cell cell : cells)
            if (labels.size() < letters.size())
                labels.emplace(cell, letters.substr(labels.size(), 1));
    }
    return labels;
}

std::vector<std::span<const Inference>> pagesOf(const Deduction& deduction) {
    std::vector<std::span<const Inference>> pages;
    for (std::span<const Inference> rest = deduction.steps; !rest.empty();
         rest = rest.subspan(pages.back().size())) {
        const bool joinsNext =
            rest.size() > 1 && (rest[0].rule == Rule::AllMines ||
                                (rest[0].rule < Rule::Groups && rest[1].rule == Rule::AllSafe));
        pages.push_back(rest.first(joinsNext ? 2 : 1));
    }
    return pages;
}

std::string lookText(const Deduction& deduction, Medium medium) {
    const std::vector<Cell> cells = keyNumbersOf(deduction);
    if (cells.empty())
        return say("Count the mines that are certain, and compare that with the board's total.");
    const std::string numbers =
        medium == Medium::Window
            ? sayCount("Look at the lit number.", "Look at the {} lit numbers together.", std::ssize(cells))
            : sayCount("Look at the number at {1}.", "Look at the numbers at {1}.", std::ssize(cells),
                       Speaker(deduction, medium).placesOf(cells));
    return deduction.pattern == Pattern::MineCount
               ? numbers + ' ' + say("Then count how many mines are left.")
               : numbers;
}

std::vector<std::string> reasonTexts(const Deduction& deduction, std::span<const Inference> steps,
                                     Medium medium) {
    const Speaker speaker(deduction, medium);
    std::vector<std::string> texts;
    texts.reserve(steps.size());
    for (const Inference& step : steps)
        texts.push_back(speaker.tell(step));
    return texts;
}

} // namespace parlor::mines
