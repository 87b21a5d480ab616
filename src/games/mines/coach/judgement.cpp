#include "games/mines/coach/judgement.h"

#include "core/session.h"
#include "games/mines/coach/hint.h"

namespace parlor::mines {
namespace {

// The shares of the best guess's chance to win that a guess must keep to count as best, or as fair. The first
// is below 1 to allow for the error of the estimate.
constexpr double asGoodAsBest = 0.98;
constexpr double fair = 0.9;

template <class SightAt>
std::vector<Cell> cellsOpenedBy(const Game::Move& move, Size size, SightAt sightAt) {
    std::vector<Cell> cells;
    if (move.action == Action::Open)
        cells.push_back(move.cell);
    else if (move.action == Action::Chord)
        forEachNeighbour(size, move.cell, [&](Cell next) {
            if (!isNumber(sightAt(next)) && sightAt(next) != Sight::Flag)
                cells.push_back(next);
        });
    return cells;
}

/// Most moves follow from one or two numbers, and need no count of a whole board.
std::optional<Play> plainPlayOf(const Game::Move& move, const Game& game, const Knowledge& knowledge) {
    const auto is = [&](Fact fact) {
        return [&, fact](Cell cell) { return knowledge.fact(knowledge.spotOf(cell)) == fact; };
    };
    if (move.action == Action::Mark || (move.action == Action::Flag && game.sight(move.cell) == Sight::Flag))
        return Play::Note;
    if (move.action == Action::Flag)
        return is(Fact::Mine)(move.cell) ? std::optional(Play::RightFlag) : std::nullopt;
    const bool proved = std::ranges::all_of(
        cellsOpenedBy(move, game.size(), [&](Cell cell) { return game.sight(cell); }), is(Fact::Safe));
    return proved ? std::optional(Play::Proved) : std::nullopt;
}

/// Gives a mistake its proof, and a safe cell that has no flag.
void explainMistake(Judgement& judgement, const Position& position, const Analysis& analysis) {
    std::vector<Cell> flags = provedFlags(position, analysis);
    std::erase(flags, judgement.cell);
    std::vector<Cell> safe = analysis.safe;
    if (std::ranges::any_of(safe, [&](Cell cell) { return position.sights[cell] != Sight::Flag; }))
        std::erase_if(safe, [&](Cell cell) { return position.sights[cell] == Sight::Flag; });
    if (judgement.play != Play::WrongFlag && !safe.empty()) {
        judgement.proof = easiestDeduction(position, safe, flags, judgement.cell);
        judgement.better = judgement.proof->cell;
    }
    if (judgement.play != Play::NeedlessGuess)
        judgement.proof = easiestDeduction(position, std::array{judgement.cell}, flags);
    judgement.skill = skillOf(judgement.proof.value());
}

void noteLoss(Judgement& judgement, const Game& after, const Game::Move& move) {
    judgement.hitMine = after.outcome() == Outcome::Lost;
    if (judgement.hitMine && move.action == Action::Chord)
        forEachNeighbour(after.size(), move.cell, [&](Cell next) {
            if (after.sight(next) == Sight::WrongFlag)
                judgement.wrongFlags.push_back(next);
        });
}

/// Tells which skill each proved move took. A pattern counts once, though it settles several cells.
class SkillReader {
public:
    explicit SkillReader(const Game& game) : seen_(positionOf(game)) {}

    Skill skillFor(const Game& game, const Game::Move& move) {
        seen_.deduceFromSingles();
        std::vector<Cell> cells =
            move.action == Action::Flag
                ? std::vector{move.cell}
                : cellsOpenedBy(move, game.size(), [&](Cell cell) { return game.sight(cell); });
        std::erase_if(cells, [this](Cell cell) { return !seen_.unknown(seen_.spotOf(cell)); });
        if (cells.empty())
            return Skill::Counting;
        std::vector<Cell> known;
        forEachCell(game.size(), [&](Cell cell) {
            if (seen_.fact(seen_.spotOf(cell)) == Fact::Mine)
                known.push_back(cell);
        });
        const Deduction deduction = easiestDeduction(positionOf(game), cells, known);
        for (const Inference& step : deduction.steps) {
            for (const Cell cell : step.mines)
                seen_.learnMine(seen_.spotOf(cell));
            for (const Cell cell : step.safe)
                seen_.learnSafe(seen_.spotOf(cell));
        }
        return skillOf(deduction);
    }
    Knowledge& seen() { return seen_; }

private:
    /// What single numbers and the patterns that were played have shown.
    Knowledge seen_;
};

} // namespace

bool isMistake(Play play) {
    return play >= Play::PoorGuess;
}

Play gradeOfGuess(double worth) {
    if (worth >= asGoodAsBest)
        return Play::BestGuess;
    return worth >= fair ? Play::FairGuess : Play::PoorGuess;
}

std::vector<Cell> cellsOpenedBy(const Game::Move& move, const Position& position) {
    return cellsOpenedBy(move, position.size(), [&](Cell cell) { return position.sights[cell]; });
}

Judgement judgeMove(const Position& position, const Game::Move& move, Solver& solver) {
    const Analysis& analysis = solver.analyze(position);
    const std::vector<Cell> opened = cellsOpenedBy(move, position);
    const auto riskOf = [&](Cell cell) { return analysis.chances[cell]; };
    const Cell cell = opened.empty() ? move.cell : std::ranges::max(opened, {}, riskOf);
    Judgement judgement{.cell = cell, .risk = riskOf(cell), .exact = analysis.exact};

    if (opened.empty()) {
        if (move.action == Action::Flag && position.sights[cell] != Sight::Flag &&
            (judgement.risk == 0 || judgement.risk == 1))
            judgement.play = judgement.risk == 0 ? Play::WrongFlag : Play::RightFlag;
        if (judgement.play == Play::WrongFlag)
            explainMistake(judgement, position, analysis);
        return judgement;
    }
    if (judgement.risk == 0 || std::ranges::none_of(position.sights, isNumber)) {
        judgement.play = judgement.risk == 0 ? Play::Proved : Play::First;
        return judgement;
    }

    const auto guesses = std::ranges::count_if(opened, [&](Cell each) { return riskOf(each) > 0; });
    const bool certain = judgement.risk == 1;
    judgement.risk = guesses > 1 ? solver.riskOf(opened) : judgement.risk;
    if (!certain && guesses == 1 && solver.mustBeGuessed(cell)) {
        judgement.play = Play::BestGuess;
    } else if (!analysis.safe.empty() || certain) {
        judgement.play = certain ? Play::CertainMine : Play::NeedlessGuess;
        explainMistake(judgement, position, analysis);
        if (!judgement.better && solver.anyUncertain()) {
            const Advice advice = solver.advise();
            judgement.better = advice.cell;
            judgement.betterRisk = advice.risk;
        }
    } else {
        Comparison comparison = solver.compare(cell);
        // A chord must survive its other cells too.
        const double survives = (1 - judgement.risk) / (1 - comparison.own.risk);
        comparison.worth *= survives;
        comparison.own.winChance *= survives;
        comparison.own.risk = judgement.risk;
        judgement.play = gradeOfGuess(comparison.worth);
        judgement.skill = Skill::Guessing;
        if (judgement.play != Play::BestGuess) {
            judgement.better = comparison.best.cell;
            judgement.betterRisk = comparison.best.risk;
            comparison.bestIsForced = solver.mustBeGuessed(comparison.best.cell);
        }
        judgement.guesses = comparison;
    }
    return judgement;
}

Judgement judgeLoss(const Game& before, const Game::Move& move) {
    Solver solver;
    Judgement judgement = judgeMove(positionOf(before), move, solver);
    Game after = before;
    after.play(move);
    noteLoss(judgement, after, move);
    return judgement;
}

std::vector<Judgement> judgeGame(const Record& record, const Budget& budget) {
    Session<Game> session(Game::fromId(GameId::parse(record.id)));
    const Game& game = session.game();
    Knowledge knowledge(positionOf(game));
    SkillReader skills(game);
    // Each pattern takes a look at the whole board, which adds up on a large one.
    constexpr int largestWithSkills = 2500;
    Solver solver;
    std::vector<Judgement> judgements;
    for (std::size_t index = 0; index < record.steps.size() && !budget.spent(); ++index) {
        budget.report(static_cast<double>(index) / static_cast<double>(record.steps.size()));
        const Step& step = record.steps[index];
        if (!step.isMove()) {
            session.repeat(step);
            knowledge = Knowledge(positionOf(game));
            skills = SkillReader(game);
            continue;
        }
        const Game::Move move = Game::parseMove(step.text);
        if (game.refusal(move))
            throw InputError(say("The move {} cannot be made in this game.", quotedText(step.text)));
        knowledge.deduce();
        const std::optional<Play> plain = plainPlayOf(move, game, knowledge);
        Judgement judgement =
            plain ? Judgement{.play = *plain, .cell = move.cell} : judgeMove(positionOf(game), move, solver);
        if ((judgement.play == Play::Proved || judgement.play == Play::RightFlag) &&
            game.size().area() <= largestWithSkills)
            judgement.skill = skills.skillFor(game, move);
        const Game::Effect effect = *session.play(move, {});
        for (const Cell cell : effect.exposed)
            if (isNumber(game.sight(cell)))
                for (Knowledge* each : {&knowledge, &skills.seen()})
                    each->learnNumber(each->spotOf(cell), static_cast<int>(game.sight(cell)));
        judgement.step = index;
        noteLoss(judgement, game, move);
        judgements.push_back(std::move(judgement));
    }
    return judgements;
}

} // namespace parlor::mines
