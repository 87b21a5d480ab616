#include "games/code/rules/game.h"

#include <algorithm>

namespace parlor::code {
namespace {

constexpr int idVersion = 1;

} // namespace

Game::Game(const Settings& settings, Seed seed) : settings_(settings), seed_(seed), secret_(settings.length) {
    Random random(seed);
    for (Symbol& symbol : secret_)
        symbol = static_cast<Symbol>(random.below(settings.range.count));
}

Game Game::fromId(const GameId& id) {
    IdReader reader(id, gameKey, idVersion);
    Settings settings;
    settings.range.firstDigit = reader.number(0, 1);
    settings.range.count = reader.number(fewestSymbols, mostSymbols - settings.range.firstDigit);
    settings.length = reader.number(shortestCode, longestCode);
    settings.guesses = reader.number(1, mostGuesses);
    return {settings, reader.finish()};
}

GameId Game::id() const {
    return IdWriter(gameKey, idVersion)
        .number(settings_.range.firstDigit)
        .number(settings_.range.count)
        .number(settings_.length)
        .number(settings_.guesses)
        .finish(seed_);
}

Outcome Game::outcome() const {
    if (!rows_.empty() && rows_.back().guess == secret_)
        return Outcome::Won;
    return guessesLeft() == 0 ? Outcome::Lost : Outcome::Playing;
}

std::optional<Code> Game::shownSecret() const {
    return outcome() == Outcome::Playing ? std::nullopt : std::optional(secret_);
}

std::optional<Refusal> Game::refusal(const Move& guess) const {
    if (outcome() != Outcome::Playing)
        return Refusal::GameOver;
    if (guess.size() != secret_.size())
        return Refusal::WrongLength;
    return std::ranges::max(guess) >= settings_.range.count ? std::optional(Refusal::OutOfRange)
                                                            : std::nullopt;
}

Game::Effect Game::play(const Move& guess) {
    rows_.push_back({guess, answerTo(secret_, guess)});
    return rows_.back().answer;
}

} // namespace parlor::code
