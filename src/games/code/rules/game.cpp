#include "games/code/rules/game.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace parlor::code {
namespace {

constexpr std::string_view fixWord = "fix";
constexpr std::string_view showWord = "show";

/// The mode and the repeats flag as one number for a version 2 ID. If it is 0, the ID stays at version 1.
int extrasOf(const Settings& settings) {
    return 2 * static_cast<int>(settings.mode) + (settings.repeats ? 0 : 1);
}

} // namespace

Code secretFor(const Settings& settings, Seed seed) {
    Random random(seed);
    Code symbols(settings.range.count);
    std::iota(symbols.begin(), symbols.end(), Symbol{0});
    Code secret(settings.length);
    for (Symbol& symbol : secret) {
        const auto drawn = symbols.begin() + random.below(static_cast<int>(symbols.size()));
        symbol = *drawn;
        if (!settings.repeats)
            symbols.erase(drawn);
    }
    return secret;
}

bool fits(const Code& code, std::span<const Row> rows) {
    return std::ranges::all_of(rows, [&](const Row& row) { return answerTo(code, row.guess) == row.answer; });
}

Game::Game(const Settings& settings, Seed seed, const std::vector<Code>& givens)
    : settings_(settings), seed_(seed), secret_(secretFor(settings, seed)),
      givenCount_(static_cast<int>(givens.size())) {
    for (const Code& guess : givens)
        rows_.push_back({guess, answerTo(secret_, guess)});
}

Game Game::fromId(const GameId& id) {
    const int version = std::clamp(id.version(), 1, 2);
    IdReader reader(id, gameKey, version);
    Settings settings;
    settings.range.firstDigit = reader.number(0, 1);
    settings.range.count = reader.number(fewestSymbols, mostSymbols - settings.range.firstDigit);
    settings.length = reader.number(shortestCode, longestCode);
    settings.guesses = reader.number(1, mostGuesses);
    const int extras = version == 2 ? reader.number(1, 5) : 0;
    settings.repeats = extras % 2 == 0;
    settings.mode = static_cast<Mode>(extras / 2);
    if (!settings.hasCodes())
        reader.refuse();
    std::vector<Code> givens(settings.mode == Mode::Deduce ? reader.number(1, mostGuesses - settings.guesses)
                                                           : 0);
    for (Code& guess : givens)
        for (int place = 0; place < settings.length; ++place)
            guess.push_back(static_cast<Symbol>(reader.number(0, settings.range.count - 1)));
    const Game game(settings, reader.finish(), givens);
    if (std::ranges::count(givens, game.secret_) > 0)
        reader.refuse();
    return game;
}

GameId Game::id() const {
    IdWriter writer(gameKey, extrasOf(settings_) == 0 ? 1 : 2);
    writer.number(settings_.range.firstDigit)
        .number(settings_.range.count)
        .number(settings_.length)
        .number(settings_.guesses);
    if (extrasOf(settings_) != 0)
        writer.number(extrasOf(settings_));
    if (settings_.mode == Mode::Deduce)
        writer.number(givenCount_);
    for (const Row& row : std::span(rows_).first(givenCount_))
        for (const Symbol symbol : row.guess)
            writer.number(symbol);
    return writer.finish(seed_);
}

Game Game::asDealt() const {
    Game dealt = *this;
    dealt.rows_.resize(givenCount_);
    dealt.givenUp_ = false;
    return dealt;
}

std::optional<Code> Game::shownSecret() const {
    for (const Row& row : rows_)
        if (row.answer.exact == settings_.length && fits(row.guess, rows_))
            return row.guess;
    return settings_.mode != Mode::Answer && (givenUp_ || guessesLeft() == 0) ? std::optional(secret_)
                                                                              : std::nullopt;
}

Outcome Game::outcome() const {
    if (!shownSecret())
        return Outcome::Playing;
    if (settings_.mode == Mode::Answer)
        return Outcome::Finished;
    return !givenUp_ && rows_.back().guess == secret_ ? Outcome::Won : Outcome::Lost;
}

Game::Move Game::parseMove(std::string_view text) const {
    if (settings_.mode != Mode::Answer)
        return lowerCase(trimmed(text)) == showWord ? Move::surrender() : parseCode(text, settings_.range);
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos)
        throw InputError(
            say(R"({} has no answer. Write it as in "AABC=1,2", or "fix 2=1,2" to correct row 2.)",
                quotedText(text)));
    const std::string subject = lowerCase(trimmed(text.substr(0, sign)));
    const Answer answer = parseAnswer(text.substr(sign + 1));
    if (!subject.starts_with(fixWord))
        return {parseCode(text.substr(0, sign), settings_.range), answer};
    const int number = parseInt(trimmed(std::string_view(subject).substr(fixWord.size()))).value_or(0);
    return Move::correction(std::clamp(number, 0, mostGuesses + 1) - 1, answer);
}

std::string Game::moveText(const Move& move) const {
    if (move.givesUp)
        return std::string(showWord);
    const std::string subject = move.correctedRow ? fmt::format("{} {}", fixWord, *move.correctedRow + 1)
                                                  : codeText(move.guess, settings_.range, Notation::Letters);
    return move.answer ? subject + '=' + answerText(*move.answer) : subject;
}

std::optional<Refusal> Game::refusal(const Move& move) const {
    if (outcome() != Outcome::Playing)
        return Refusal::GameOver;
    if (move.answer.has_value() != (settings_.mode == Mode::Answer) ||
        !isPossible(move.answer.value_or(Answer()), settings_.length))
        return Refusal::NoSuchAnswer;
    if (move.givesUp)
        return std::nullopt;
    if (const std::optional<int> row = move.correctedRow) {
        if (*row < 0 || *row >= std::ssize(rows_))
            return Refusal::NoSuchRow;
        return rows_[*row].answer == move.answer ? std::optional(Refusal::SameAnswer) : std::nullopt;
    }
    if (std::ssize(rows_) == mostGuesses)
        return Refusal::NoRoom;
    if (std::ssize(move.guess) != settings_.length)
        return Refusal::WrongLength;
    if (std::ranges::max(move.guess) >= settings_.range.count)
        return Refusal::OutOfRange;
    return !settings_.repeats && hasRepeat(move.guess) ? std::optional(Refusal::Repeat) : std::nullopt;
}

Game::Effect Game::play(const Move& move) {
    givenUp_ = move.givesUp;
    if (givenUp_)
        return {};
    if (move.correctedRow)
        return rows_[*move.correctedRow].answer = *move.answer;
    rows_.push_back({move.guess, move.answer ? *move.answer : answerTo(secret_, move.guess)});
    return rows_.back().answer;
}

} // namespace parlor::code
