#include "games/code/play/code_tutor.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/code/coach/puzzles.h"
#include "games/code/words/steps.h"
#include "games/code/words/verdicts.h"
#include "games/code/words/words.h"

#include <algorithm>

namespace parlor::code {
namespace {

using namespace std::chrono_literals;
using Kind = play::Answer::Kind;

constexpr const char* fitting = "fitting";
constexpr const char* oneRow = "one-row";
constexpr const char* twoRows = "two-rows";
constexpr const char* supposing = "supposing";
constexpr const char* splitting = "splitting";

/// With more codes left than these, a person cannot weigh one guess against another.
constexpr int mostCodesWeighed = 12;

std::string setupOf(const Game& game, std::size_t rows) {
    std::string setup = game.id().text();
    for (const Row& row : std::span(game.rows()).first(rows).subspan(game.givenCount()))
        setup += ' ' + game.moveText(row.guess);
    return setup;
}

/// Random guesses, until so few codes are left.
Game openedGame(Random& random, int fewestCodes, int mostCodes) {
    const Settings settings{.guesses = 8};
    const Space space(settings);
    while (true) {
        Game game(settings, random.nextSeed());
        while (game.guessesMade() < 3 && game.outcome() == Outcome::Playing) {
            game.play(secretFor(settings, random.nextSeed()));
            if (const auto left = std::ssize(space.fitting(game.rows()));
                game.guessesMade() > 1 && left >= fewestCodes && left <= mostCodes)
                return game;
        }
    }
}

/// Whether it takes comparing two rows that, once the easy steps are done, differ in just one thing.
bool hasPlainComparison(const Game& game) {
    return std::ranges::any_of(solutionOf(game), [&](const ReasoningStep& step) {
        if (step.method() != Method::TwoRows)
            return false;
        const Argument& argument = std::get<Deduction>(step.reason).argument;
        const Code& one = game.rows()[argument.row.value()].guess;
        const Code& other = game.rows()[argument.otherRow.value()].guess;
        if (argument.rule == Rule::OsCompared)
            return tellingPlaces(one, other, step.before).size() == 1;
        return argument.rule == Rule::SignsCompared && sumOf(tellingSymbols(one, other, step.before)) <= 1 &&
               sumOf(tellingSymbols(other, one, step.before)) <= 1;
    });
}

/// Whether some possible code would be a mistake, so that there is something to weigh.
bool needsWeighing(const Game& game) {
    Adviser adviser(game.settings());
    const Situation situation = situationOf(game);
    return std::ranges::any_of(adviser.codesLeft(situation), [&](const Code& code) {
        return judgeGuess(adviser, situation, {code}, {}).skill() < goodSkill;
    });
}

} // namespace

std::vector<play::Topic> CodeTutor::topics() const {
    const auto lesson = [](std::initializer_list<const char*> pages) {
        std::vector<play::Exercise> exercises;
        for (const char* page : pages)
            exercises.push_back({.teaching = say(page)});
        return exercises;
    };
    return {
        {fitting, say("A guess that fits"), say("Before you play a guess, check it against every row."), 25s,
         lesson(
             {toSay("An O is a symbol in the right place, and an X one that belongs elsewhere. The signs are "
                    "in no order, so they never say which symbol earned them."),
              toSay("To test a guess, pretend that it is the secret, and score each earlier row against it. "
                    "If one row comes out differently, the guess cannot be right.")})},
        {oneRow, methodName(Method::OneRow),
         say("Start with the row that has the fewest signs, or the most."), 40s,
         lesson(
             {toSay("A row with no sign rules its symbols out. A row with no O rules each symbol out of the "
                    "place where it stands. Strike them out as you go: click a hidden peg for its place."),
              toSay("Then go back to the other rows. If a row has one sign, and only one of its symbols is "
                    "left, that symbol is in the code. The same goes for an O and the places.")})},
        {twoRows, methodName(Method::TwoRows), say("Where two rows differ little, their answers tell why."),
         60s,
         lesson({toSay("Strike out what single rows rule out. Then look for two rows that differ in only one "
                       "thing that is left, a place or a symbol. If one of them has an O or a sign more, it "
                       "is for that thing."),
                 toSay("Equal answers tell something too. If two rows differ in one place only and have the "
                       "same number of Os, both are wrong there. If one has an A more and no sign more, that "
                       "A earns nothing.")})},
        {supposing, methodName(Method::Supposing),
         say("When you are stuck, try one thing until a row breaks."), 90s,
         lesson(
             {toSay("When no row tells more, pick a symbol that stands in many rows, and suppose that it is "
                    "in the code. Follow that through. If a row can no longer get its answer, the symbol is "
                    "out."),
              toSay("A place with two symbols left is a good place to suppose: if one of them fails, the "
                    "other is right.")})},
        {splitting, say("The guess that tells most"),
         say("A good guess gets a different answer from each code that is left."), 45s,
         lesson(
             {toSay("When a few codes are left, ask what each of them would answer to your guess. The more "
                    "the answers differ, the sooner you know."),
              toSay("Where the codes differ in one place only, trying them in turn is slow. A guess that "
                    "cannot be the secret can test several at once.")})}};
}

std::string CodeTutor::drill(const std::string& topic, Seed seed) const {
    Random random(seed);
    if (topic == oneRow)
        return dealOfGrade({4, 6, Method::OneRow}, random).id().text();
    if (topic == supposing)
        return dealOfGrade({3, 6, Method::Supposing}, random).id().text();
    while (topic == twoRows)
        if (const Game game = dealOfGrade({4, 6, Method::TwoRows}, random); hasPlainComparison(game))
            return game.id().text();
    while (true) {
        const Game game = topic == fitting ? openedGame(random, 10, 60) : openedGame(random, 3, 6);
        if (topic == fitting || needsWeighing(game))
            return setupOf(game, game.rows().size());
    }
}

void CodeTutor::set(const std::string& topic, const play::Exercise& exercise) {
    const std::vector<std::string_view> words = splitWords(exercise.setup);
    Game game = Game::fromId(GameId::parse(words.empty() ? "" : words[0]));
    for (const std::string_view word : std::span(words).subspan(1)) {
        const Game::Move move = game.parseMove(word);
        if (const std::optional<Refusal> refusal = game.refusal(move))
            throw InputError(refusalText(*refusal, game));
        game.play(move);
    }
    if (game.outcome() != Outcome::Playing || game.settings().mode == Mode::Answer)
        throw InputError(refusalText(Refusal::GameOver, game));
    game_ = game;
    asksForBest_ = topic == splitting;
    against_.reset();
    steps_.clear();
}

std::string CodeTutor::task() const {
    if (game_.settings().mode == Mode::Deduce)
        return say("Only one code fits these rows. Find it.");
    if (!asksForBest_)
        return say("Make a guess that could be the secret.");
    std::vector<std::string> codes;
    for (const Code& code : Adviser(game_.settings()).codesLeft(situationOf(game_)))
        codes.push_back(wording().textOf(code));
    return say("The codes that still fit are {}. Make the guess that finds the secret soonest.",
               listText(codes));
}

play::Answer CodeTutor::attempt(std::string_view move) {
    const Code guess = parseCode(move, game_.settings().range);
    if (const std::optional<Refusal> refusal = game_.refusal(guess))
        return {Kind::Refused, refusalText(*refusal, game_)};
    if (asksForBest_) {
        Adviser adviser(game_.settings());
        const Judgement judged = judgeGuess(adviser, situationOf(game_), {guess}, {});
        return {judged.skill() >= goodSkill ? Kind::Right : Kind::Wrong, splitText(judged, wording())};
    }
    against_ = rowAgainst(guess, game_.rows());
    if (against_)
        return {Kind::Wrong, wording().contradictionText(guess, *against_ + 1, game_.rows()[*against_])};
    return {Kind::Right, say("{} gives every row the answer that it got.", wording().textOf(guess))};
}

std::vector<HintStep> CodeTutor::solve() {
    against_.reset();
    Adviser adviser(game_.settings());
    const Situation situation = situationOf(game_);
    if (asksForBest_) {
        const Advice advice = adviser.adviseOn(situation, {});
        solution_ = advice.best.guess;
        return {{say("Guess {}", wording().textOf(solution_)),
                 wording().adviceText(advice, situation.guessesLeft)}};
    }
    const bool deduces = game_.settings().mode == Mode::Deduce;
    steps_ = solutionOf(game_);
    // Where many codes fit, the easy steps are all that it takes to find one.
    if (!deduces)
        steps_.erase(std::ranges::find_if(
                         steps_, [](const ReasoningStep& step) { return step.method() > Method::OneRow; }),
                     steps_.end());
    solution_ = adviser.codesLeft(situation).front();
    std::vector<HintStep> words;
    for (const ReasoningStep& step : steps_)
        words.push_back(StepWording(wording(), game_.rows()).of(step));
    words.push_back({say("Guess {}", wording().textOf(solution_)),
                     {say("{} gives every row the answer that it got.", wording().textOf(solution_))}});
    return words;
}

std::optional<play::Mistake> mistakeIn(const Game& played, std::span<const Judgement> judgements) {
    std::optional<play::Mistake> found;
    int lowest = goodSkill;
    for (const Judgement& judged : judgements) {
        const int codes = judged.played.codes();
        const bool weighable = codes > 1 && codes <= mostCodesWeighed;
        if (judged.skill() >= lowest || (!weighable && !judged.contradictedRow))
            continue;
        lowest = judged.skill();
        const char* topic = weighable ? splitting : fitting;
        if (played.settings().mode == Mode::Deduce) {
            constexpr std::array byMethod{oneRow, twoRows, supposing, supposing};
            topic = byMethod.at(static_cast<std::size_t>(
                std::ranges::max(solutionOf(played.asDealt()), {}, &ReasoningStep::method).method()));
        }
        found = {topic, setupOf(played, played.givenCount() + judged.step)};
    }
    return found;
}

} // namespace parlor::code
