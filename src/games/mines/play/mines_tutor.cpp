#include "games/mines/play/mines_tutor.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mines/coach/drills.h"
#include "games/mines/words/hints.h"
#include "games/mines/words/lessons.h"
#include "games/mines/words/reasons.h"
#include "games/mines/words/verdicts.h"
#include "games/mines/words/words.h"

namespace parlor::mines {
namespace {

using Kind = play::Answer::Kind;

/// In the order of Skill. They are estimates of a practised player's pace, the search for the spot included.
constexpr std::array<int, skillCount> fluentSeconds{3, 4, 4, 4, 4, 5, 7, 10, 20, 15, 15, 15};

Skill skillNamed(const std::string& key) {
    int index = 0;
    while (keyOf(static_cast<Skill>(index)) != key)
        ++index;
    return static_cast<Skill>(index);
}

Hint hintOn(const Game& game) {
    Solver solver;
    const Position position = positionOf(game);
    return hintFor(position, solver.analyze(position), solver, {});
}

} // namespace

std::vector<play::Topic> MinesTutor::topics() const {
    std::vector<play::Topic> topics;
    for (const auto& [skill, title, summary, boards] : lessons()) {
        topics.push_back({std::string(keyOf(skill)), title, summary,
                          std::chrono::seconds(fluentSeconds.at(static_cast<std::size_t>(skill)))});
        for (const LessonBoard& each : boards)
            topics.back().lesson.push_back({idOf(each.deal).text(), each.teaching});
    }
    return topics;
}

std::string MinesTutor::drill(const std::string& topic, Seed seed) const {
    return idOf(drillFor(skillNamed(topic), seed)).text();
}

void MinesTutor::set(const std::string& topic, const play::Exercise& exercise) {
    Game dealt = Game::fromId(GameId::parse(exercise.setup));
    if (!dealt.started() || dealt.outcome() != Outcome::Playing)
        throw InputError(say("The game is over."));
    session_ = Session<Game>(std::move(dealt));
    tried_.reset();
    keyNumbers_.clear();
    if (skillNamed(topic) == Skill::Chording) {
        goal_ = Goal::FewClicks;
        left_ = fewestClicks(game()).clicks();
        return;
    }
    const std::optional<Deduction> deduction = hintOn(game()).deduction;
    keyNumbers_ = deduction ? keyNumbersOf(*deduction) : keyNumbers_;
    goal_ = deduction ? Goal::SafeCells : Goal::Guess;
    // A lesson's own board asks for all that its pattern gives.
    left_ =
        deduction && !exercise.teaching.empty() ? static_cast<int>(deduction->steps.back().safe.size()) : 1;
}

std::string MinesTutor::task() const {
    if (goal_ == Goal::FewClicks)
        return sayCount("The mines are shown. Clear the board with {} more click.",
                        "The mines are shown. Clear the board with {} more clicks.", left_);
    if (goal_ == Goal::Guess)
        return say("No cell is safe. Make a good guess.");
    return sayCount("Open a cell that is certainly safe.", "Open {} cells that are certainly safe.", left_);
}

play::Answer MinesTutor::attempt(std::string_view text) {
    const Game::Move move = Game::parseMove(text);
    tried_.reset();
    if (const std::optional<Refusal> refusal = game().refusal(move))
        return {Kind::Refused, refusalText(*refusal, game())};
    return goal_ == Goal::FewClicks ? attemptInFewClicks(move) : attemptByLogic(move);
}

play::Answer MinesTutor::attemptByLogic(const Game::Move& move) {
    Solver solver;
    const Position position = positionOf(game());
    const Judgement judgement = judgeMove(position, move, solver);
    const bool unproved =
        judgement.play == Play::Note && move.action == Action::Flag && game().sight(move.cell) != Sight::Flag;
    const bool guessed = judgement.play == Play::BestGuess || judgement.play == Play::FairGuess;
    if (isMistake(judgement.play) || unproved || guessed) {
        tried_ = judgement;
        // A coin flip that must be taken some time is no mistake in a game, but it is not the task.
        if (guessed && goal_ != Goal::Guess)
            tried_->play = Play::NeedlessGuess;
        const bool right = guessed && goal_ == Goal::Guess;
        return {right ? Kind::Right : Kind::Wrong, attemptText(*tried_, medium_)};
    }
    const std::vector<Cell> opened = session_.play(move, {}).value().exposed;
    left_ -= static_cast<int>(opened.size());
    if (left_ > 0 && !session_.over())
        return {Kind::Partial};
    const Deduction deduction = easiestDeduction(position, std::span(opened).first(1),
                                                 provedFlags(position, solver.analyze(position)));
    const bool oneStep = session_.steps().size() == 1 && deduction.pattern != Pattern::Counting;
    return {Kind::Right, oneStep ? say("{}: the numbers prove that safe.", patternName(deduction))
                                 : say("The numbers prove that safe.")};
}

play::Answer MinesTutor::attemptInFewClicks(const Game::Move& move) {
    Game after = game();
    after.play(move);
    const Judgement judgement{.play = Play::CertainMine, .cell = move.cell};
    if (after.outcome() == Outcome::Lost) {
        tried_ = judgement;
        return {Kind::Wrong, say("That would open a mine.")};
    }
    if (const int extra = 1 + fewestClicks(after).clicks() - left_; extra > 0) {
        tried_ = judgement;
        return {Kind::Wrong, sayCount("That way takes {} click more than the fewest.",
                                      "That way takes {} clicks more than the fewest.", extra)};
    }
    session_.play(move, {});
    --left_;
    return session_.over() ? play::Answer{Kind::Right, say("No way takes fewer clicks.")}
                           : play::Answer{Kind::Partial};
}

std::vector<HintStep> MinesTutor::solve() {
    tried_.reset();
    if (goal_ != Goal::FewClicks) {
        solution_ = hintOn(game());
        return medium_ == Medium::Window ? reasonSteps(solution_, medium_)
                                         : std::vector{hintSteps(solution_, medium_).back()};
    }
    line_ = fewestClicks(game());
    constexpr std::array verbs{toSay("{}: open"), toSay("{}: flag"), toSay("{}: chord")};
    std::vector<std::string> clicks;
    for (const Game::Move& move : line_.moves)
        clicks.push_back(medium_ == Medium::Window
                             ? say(verbs.at(static_cast<std::size_t>(move.action)), clicks.size() + 1)
                             : Game::moveText(move));
    return {{say("The fewest clicks"), {joined(clicks, ", ") + '.'}}};
}

} // namespace parlor::mines
