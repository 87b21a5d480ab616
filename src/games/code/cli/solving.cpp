#include "games/code/cli/solving.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/code/cli/settings.h"
#include "games/code/coach/search/strategy.h"
#include "games/code/words/hints.h"
#include "games/code/words/steps.h"
#include "games/code/words/words.h"
#include "terminal/search.h"

namespace parlor::code {
namespace {

using namespace terminal;

constexpr const char* rowsOperand = "ROW...";

Parameter limitParameter() {
    return {"--max-guesses", "N", say("The guesses allowed in all (default: no limit)")};
}

int limitFrom(const Arguments& arguments) {
    return arguments.number("--max-guesses", 1, unlimited - 1).value_or(unlimited);
}

std::string digitsOf(const Code& code) {
    return codeText(code, {}, Notation::Digits);
}

Row rowFrom(std::string_view word, const Settings& settings) {
    const Game judge({settings.length, settings.range, mostGuesses, settings.repeats, Mode::Answer}, 0);
    const std::size_t sign = word.find('=');
    if (sign == std::string_view::npos)
        throw InputError(say("{} has no answer. Write a row as in 0012=1,2.", quotedText(word)));
    const Row row{parseCode(word.substr(0, sign), settings.range), parseAnswer(word.substr(sign + 1))};
    if (const std::optional<Refusal> refusal = judge.refusal({row.guess, row.answer}))
        throw InputError(fmt::format("{}: {}", quotedText(word), refusalText(*refusal, judge)));
    return row;
}

/// An answer may have spaces in it. A guess with no answer stays apart, so that its error says so.
std::vector<std::string> splitRows(const std::string& text, const Settings& settings) {
    std::vector<std::string> rows;
    for (const std::string_view word : splitWords(text)) {
        const bool inAnswer =
            word.find('=') == std::string_view::npos &&
            (std::ssize(word) != settings.length ||
             upperCase(word).find_first_not_of("0123456789ABCDEFGHIJ") != std::string::npos);
        if (inAnswer && !rows.empty())
            rows.back().append(" ").append(word);
        else
            rows.emplace_back(word);
    }
    return rows;
}

Situation situationFrom(const Arguments& arguments, const std::string& rows) {
    Situation situation{settingsFrom(arguments), {}, limitFrom(arguments)};
    for (const std::string& word : splitRows(rows, situation.settings))
        situation.rows.push_back(rowFrom(word, situation.settings));
    for (const Row& row : situation.rows)
        if (row.answer.exact == situation.settings.length &&
            std::ranges::all_of(situation.rows, [&](const Row& other) {
                return answerTo(row.guess, other.guess) == other.answer;
            }))
            throw InputError(say("Row {} has every symbol in its place, so the code is found.",
                                 &row - situation.rows.data() + 1));
    if (std::ssize(situation.rows) > Cases::mostRows)
        throw InputError(
            say("There are {} rows, and a hint takes at most {}.", situation.rows.size(), Cases::mostRows));
    if (situation.guessesLeft != unlimited &&
        (situation.guessesLeft -= static_cast<int>(situation.rows.size())) <= 0)
        throw InputError(say("These rows have used up all of --max-guesses {}.", limitFrom(arguments)));
    return situation;
}

JsonLine objectOf(const ReasoningStep& step, const std::string& text) {
    std::vector<int> rows = rowsIn(step.rows());
    for (int& row : rows)
        ++row;
    const Knowledge known = step.after();
    std::vector<std::string> possible;
    for (const SymbolSet symbols : std::span(known.places).first(known.length))
        possible.push_back(digitsOf(symbolsIn(symbols)));
    JsonLine object;
    object.add("rows", rows).add("text", text).add("possible", possible);
    return object;
}

void hint(const Arguments& arguments, const Console& console) {
    const std::string rows = arguments.text(rowsOperand).value_or("");
    const Situation situation = situationFrom(arguments, rows);
    const bool inLetters = !rows.empty() && std::isalpha(static_cast<unsigned char>(rows[0])) != 0;
    const Wording wording(situation.settings.range, inLetters ? Notation::Letters : Notation::Digits);
    Adviser adviser(situation.settings);
    const Possibilities possible = adviser.possibilitiesIn(situation);
    if (possible.conflict)
        throw InputError(say("The answers contradict each other. {}", conflictText(*possible.conflict)));
    const Advice advice = adviser.adviseOn(situation, Search(arguments, say("Thinking")).budget());

    const std::string why = joined(wording.adviceText(advice, situation.guessesLeft), " ");
    const Space space(situation.settings);
    const Knowledge start = Knowledge::atFirst(situation.settings);
    const StepWording words(wording, situation.rows);
    std::vector<JsonLine> steps;
    std::string lines;
    for (const ReasoningStep& step : Reasoner(space, situation.rows).steps(start)) {
        const std::string text = joined(words.of(step).paragraphs, " ");
        steps.push_back(objectOf(step, text));
        lines += fmt::format("{}. {}\n", steps.size(), text);
    }
    JsonLine object;
    object.add("remaining", possible.remaining)
        .add("best", digitsOf(advice.best.guess))
        .add("explanation", why)
        .addFlag("optimal", advice.best.cost.has_value());
    object.add("steps", steps);
    if (!steps.empty())
        object.add("fact", joined(words.newsText(Reasoner(space, situation.rows).news(start)), " "));
    console.report(object, remainingText(possible.remaining) + ".\n" + lines +
                               console.inked(say("Guess {}.", wording.textOf(advice.best.guess)), Ink::Bold) +
                               ' ' + why);
}

JsonLine objectOf(const Tree& tree, const Space& space) {
    JsonLine next;
    for (const Tree& each : tree.next)
        next.add(answerText(answerIn(each.slot)).c_str(), objectOf(each, space));
    JsonLine object;
    object.add("guess", digitsOf(space.unpacked(tree.guess))).add("next", next);
    return object;
}

void outline(const Tree& tree, const Space& space, const Wording& wording, int depth, std::string& text) {
    text +=
        fmt::format("{:{}}{}{}\n", "", 2 * depth, depth == 0 ? "" : answerText(answerIn(tree.slot)) + "  ",
                    wording.textOf(space.unpacked(tree.guess)));
    for (const Tree& next : tree.next)
        outline(next, space, wording, depth + 1, text);
}

Strategy strategyFrom(const Arguments& arguments, const Space& space) {
    constexpr std::array<std::string_view, 4> names{"knuth", "parts", "entropy", "optimal"};
    const auto* name =
        std::ranges::find(names, lowerCase(trimmed(arguments.text("--strategy").value_or("optimal"))));
    if (name == names.end())
        arguments.refuse("--strategy", say("knuth, parts, entropy or optimal"));
    const int limit = limitFrom(arguments);
    // Beyond this many secrets no proof is in reach, and the tree soon stops improving.
    constexpr std::size_t mostProvable = 10'000;
    constexpr double secondsForProof = 1200;
    constexpr double secondsForTree = 60;
    const Search search(arguments, say("Solving"),
                        space.all().codes.size() <= mostProvable ? secondsForProof : secondsForTree);
    return name == &names.back()
               ? optimalStrategy(space, limit, search.budget())
               : strategyBy(static_cast<Heuristic>(name - names.begin()), space, search.budget());
}

void solve(const Arguments& arguments, const Console& console) {
    const Settings settings = settingsFrom(arguments);
    const Space space(settings);
    const Wording wording(settings.range, Notation::Digits);
    const auto [tree, proved, cutShort] = strategyFrom(arguments, space);
    const Cost late = tree.cost(limitFrom(arguments)) / missed;
    JsonLine object;
    object.add("total", tree.cost())
        .add("worst", tree.worst())
        .addFlag("optimal", proved && late == 0)
        .add("secrets", tree.secrets)
        .add("first", digitsOf(space.unpacked(tree.guess)))
        .add("late", late)
        .addFlag("cut_short", cutShort);
    std::string text;
    if (arguments.has("--tree") && console.json())
        object.add("tree", objectOf(tree, space));
    else if (arguments.has("--tree"))
        outline(tree, space, wording, 0, text);
    text += say("{} guesses for {} secrets: {:.4f} on average, and at worst {}. The first guess is {}.",
                groupedNumber(tree.cost()), groupedNumber(tree.secrets),
                static_cast<double>(tree.cost()) / tree.secrets, tree.worst(),
                wording.textOf(space.unpacked(tree.guess)));
    if (late > 0)
        text += '\n' + sayCount("{1} secret is not found by guess {2}.",
                                "{1} secrets are not found by guess {2}.", late, groupedNumber(late),
                                limitFrom(arguments));
    if (proved)
        text += '\n' + (late > 0 ? say("No strategy finds more in time.") : say("No strategy does better."));
    else if (cutShort)
        text += '\n' +
                say("The search was stopped. This tree finds every secret, but the finished strategy may "
                    "need fewer guesses.") +
                ' ' + say("--time gives it longer.");
    console.report(object, text);
    if (late > 0)
        throw NegativeVerdict();
}

} // namespace

Command hintCommand() {
    std::vector<Parameter> parameters = codeParameters();
    parameters.insert(
        parameters.end(),
        {limitParameter(), {rowsOperand, "", say("The rows so far, each as GUESS=EXACT,MISPLACED")}});
    return {"hint",
            say("Give the best next guess, and why"),
            {"code hint --length 4 --symbols 6 AABC=1,1",
             "code hint --symbols 10 --no-repeats 0123=0,2 1456=1,0 --json"},
            parameters,
            hint};
}

Command solveCommand() {
    std::vector<Parameter> parameters = codeParameters();
    parameters.insert(parameters.end(),
                      {{"--strategy", "NAME", say("knuth, parts, entropy or optimal (default: optimal)")},
                       limitParameter(),
                       {"--tree", "", say("Also print the whole strategy")}});
    return {"solve",
            say("Work out a strategy for every secret"),
            {"code solve --length 4 --symbols 6 --strategy knuth",
             "code solve --length 5 --symbols 8 --time 10 --tree --json"},
            parameters,
            solve};
}

} // namespace parlor::code
