#include "games/mines/words/reasons.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {
namespace {

using Number = Inference::Number;

class Speaker {
public:
    Speaker(const Deduction& deduction, Medium medium) : deduction_(deduction), medium_(medium) {}

    std::string placeOf(Cell cell) const {
        const std::string label =
            labelOf(std::ranges::find(deduction_.numbers, cell) - deduction_.numbers.begin());
        return medium_ == Medium::Window && !label.empty() ? label : cellText(cell);
    }

    /// "A, B and C"
    std::string placesOf(const std::vector<Cell>& cells) const {
        std::vector<std::string> places;
        places.reserve(cells.size());
        for (const Cell cell : cells)
            places.push_back(placeOf(cell));
        const std::string last = places.back();
        places.pop_back();
        return places.empty()
                   ? last
                   : say("{} and {}", joined(places, medium_ == Medium::Window ? ", " : "; "), last);
    }

    std::string tell(const Inference& step) const {
        switch (step.rule) {
        case Rule::AllMines: return allMines(step.numbers[0]);
        case Rule::AllSafe: return allSafe(step);
        case Rule::OneTwoOne:
            return along(step) + ' ' +
                   say("The middle one cannot have both its mines next to the same end. So one lies beside "
                       "each end, and the rest of the wall that they touch is safe.");
        case Rule::OneTwoTwoOne:
            return along(step) + ' ' +
                   say("Each middle one can share only one mine with its end. So the mines lie beside the "
                       "middle two, and the rest of the wall that they touch is safe.");
        case Rule::Subset: return reduced(step) + subset(step);
        case Rule::Overlap: return reduced(step) + overlap(step);
        case Rule::Supposition: return supposition(step);
        case Rule::EveryCase:
            return medium_ == Medium::Window ? say("Try each way to give the lit numbers their mines. None "
                                                   "of them puts a mine in the ringed cell.")
                                             : say("Try each way to give these numbers their mines. None of "
                                                   "them puts a mine at {}.",
                                                   cellText(deduction_.cell));
        case Rule::MineCount: return mineCount(step);
        }
        return {};
    }

private:
    std::string allMines(const Number& number) const {
        if (number.need == number.value)
            return sayCount("The {0} at {1} touches just one covered cell, so that is a mine.",
                            "The {0} at {1} touches just {0} covered cells, so they are all mines.",
                            number.value, placeOf(number.cell));
        return sayCount("The {1} at {2} needs {0} more mine, and has just one cell left for it.",
                        "The {1} at {2} needs {0} more mines, and has just {0} cells left for them.",
                        number.need, number.value, placeOf(number.cell));
    }

    std::string allSafe(const Inference& step) const {
        const Number& number = step.numbers[0];
        if (number.value == 0)
            return say("The empty cell at {} has no mine around it.", placeOf(number.cell));
        return sayCount("The {0} at {1} then has its mine, so the rest around it is safe.",
                        "The {0} at {1} then has all its mines, so the rest around it is safe.", number.value,
                        placeOf(number.cell));
    }

    std::string placesOf(const Inference& step) const {
        std::vector<Cell> cells;
        std::ranges::transform(step.numbers, std::back_inserter(cells), &Number::cell);
        return placesOf(cells);
    }

    std::string along(const Inference& step) const {
        const std::string needs = step.numbers.size() == 3 ? "1-2-1" : "1-2-2-1";
        const bool plain = std::ranges::all_of(
            step.numbers, [](const Number& number) { return number.need == number.value; });
        return say(plain ? toSay("The numbers at {} read {} along a wall.")
                         : toSay("Beyond the mines found, the numbers at {} still need {} along a wall."),
                   placesOf(step), needs);
    }

    std::string reduced(const Inference& step) const {
        std::string text;
        for (const Number& number : step.numbers)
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

    std::string supposition(const Inference& step) const {
        const Number& broken = step.numbers[0];
        const std::string start = medium_ == Medium::Window
                                      ? say("Suppose that the ringed cell were a mine, and follow the "
                                            "numbers at {}. The dotted marks show what they would force.",
                                            placesOf(step))
                                      : say("Suppose that {} were a mine, and follow the numbers at {}.",
                                            cellText(deduction_.cell), placesOf(step));
        return start + ' ' +
               say(deduction_.overfills ? toSay("The {} at {} would get too many mines, so the cell is safe.")
                                        : toSay("The {} at {} would get too few mines, so the cell is safe."),
                   broken.value, placeOf(broken.cell));
    }

    std::string mineCount(const Inference& step) const {
        if (deduction_.minesLeft == 0)
            return say("Every mine is accounted for, so all other covered cells are safe.");
        const std::string left =
            deduction_.knownMines.empty()
                ? sayCount("There is just {} mine.", "There are just {} mines.", deduction_.minesLeft)
                : sayCount("Apart from the certain ones, just {} mine is left.",
                           "Apart from the certain ones, just {} mines are left.", deduction_.minesLeft);
        if (deduction_.awayFromNumbers)
            return left + ' ' + reduced(step) +
                   sayCount(
                       "This number takes them all, so the cells away from it are safe.",
                       "Between them, these numbers take them all, so the cells away from them are safe.",
                       std::ssize(step.numbers));
        return left + ' ' +
               (medium_ == Medium::Window
                    ? say("With a mine in the ringed cell, the lit numbers could not be met with exactly "
                          "that many.")
                    : say("With a mine at {}, these numbers could not be met with exactly that many.",
                          cellText(deduction_.cell)));
    }

    const Deduction& deduction_;
    Medium medium_;
};

bool isPlainlyFull(const Inference& step) {
    return step.rule == Rule::AllMines && step.numbers[0].need == step.numbers[0].value;
}

} // namespace

std::string labelOf(std::size_t index) {
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    return index < letters.size() ? std::string(letters.substr(index, 1)) : "";
}

std::string cellText(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string patternName(Pattern pattern) {
    switch (pattern) {
    case Pattern::None: return {};
    case Pattern::OneOne: return say("The 1-1 pattern");
    case Pattern::OneTwo: return say("The 1-2 pattern");
    case Pattern::OneTwoOne: return say("The 1-2-1 pattern");
    case Pattern::OneTwoTwoOne: return say("The 1-2-2-1 pattern");
    case Pattern::MineCount: return say("The mine count");
    }
    return {};
}

std::string lookText(const Deduction& deduction, Medium medium) {
    const auto count = std::ssize(deduction.numbers);
    if (count == 0)
        return say("Count the mines that are certain, and compare that with the board's total.");
    const std::string numbers =
        medium == Medium::Window
            ? sayCount("Look at the lit number.", "Look at the {} lit numbers together.", count)
            : sayCount("Look at the number at {1}.", "Look at the numbers at {1}.", count,
                       Speaker(deduction, medium).placesOf(deduction.numbers));
    return deduction.pattern == Pattern::MineCount
               ? numbers + ' ' + say("Then count how many mines are left.")
               : numbers;
}

std::vector<std::string> reasonTexts(const Deduction& deduction, Medium medium) {
    const Speaker speaker(deduction, medium);
    std::vector<Cell> full;
    auto step = deduction.steps.begin();
    for (; isPlainlyFull(*step); ++step)
        full.push_back(step->numbers[0].cell);
    std::vector<std::string> texts;
    if (full.size() > 1)
        texts.push_back(
            say("The numbers at {} each touch just as many covered cells as they show, so those are mines.",
                speaker.placesOf(full)));
    else
        step = deduction.steps.begin();
    for (; step != deduction.steps.end(); ++step)
        texts.push_back(speaker.tell(*step));
    return texts;
}

} // namespace parlor::mines
