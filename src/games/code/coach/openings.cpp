#include "games/code/coach/openings.h"

#include <sstream>

namespace parlor::code {

std::optional<Choice> openingFor(const Settings& settings, int guessesLeft) {
    std::istringstream book(
#include "code-openings.txt.inc"
    );
    book.ignore(INT32_MAX, '\n');
    int length = 0;
    int symbols = 0;
    bool repeats = true;
    int worst = 0;
    int limit = 0;
    Choice choice;
    // A strategy that is best within a guess limit is also best within any lower limit that it meets.
    while (book >> std::dec >> length >> symbols >> repeats >> limit >> worst >> choice.cost >> std::hex >>
           choice.guess)
        if (length == settings.length && symbols == settings.range.count && repeats == settings.repeats &&
            worst <= guessesLeft && (limit == 0 || guessesLeft <= limit))
            return choice;
    return std::nullopt;
}

} // namespace parlor::code
