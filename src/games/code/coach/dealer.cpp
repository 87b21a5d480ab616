#include "games/code/coach/dealer.h"

#include "games/code/coach/scoring/space.h"

#include <algorithm>

namespace parlor::code {
namespace {

std::vector<Row> rowsThatSettle(const Space& space, const Code& secret, Random& random) {
    const auto anyOf = [&](Codes codes) {
        return space.unpacked(codes[random.below(static_cast<int>(codes.size()))]);
    };
    std::vector<Row> rows;
    for (std::vector<Packed> left = space.all().codes; left.size() > 1;) {
        // Any code makes a better puzzle, but if it rules nothing out, use one that is still possible.
        Code guess = anyOf(space.all().codes);
        if (space.sizesOf(left, packed(guess))[slotOf(answerTo(secret, guess))] == std::ssize(left))
            guess = anyOf(left);
        if (guess == secret)
            continue;
        rows.push_back({guess, answerTo(secret, guess)});
        left = space.fitting(rows);
    }
    for (auto row = std::ssize(rows) - 1; row >= 0; --row) {
        std::vector<Row> others = rows;
        others.erase(others.begin() + row);
        if (space.fitting(others).size() == 1)
            rows = others;
    }
    return rows;
}

} // namespace

Game dealGame(Settings settings, Seed seed) {
    if (settings.mode != Mode::Deduce)
        return {settings, seed};
    settings.guesses = 1;
    const Space space(settings);
    Random random(~seed);
    std::vector<Row> rows;
    do
        rows = rowsThatSettle(space, secretFor(settings, seed), random);
    while (std::ssize(rows) >= mostGuesses);
    std::vector<Code> givens;
    std::ranges::transform(rows, std::back_inserter(givens), &Row::guess);
    return {settings, seed, givens};
}

} // namespace parlor::code
