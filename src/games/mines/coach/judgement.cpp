#include "games/mines/coach/judgement.h"

#include "core/session.h"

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

Cell nearestOf(const std::vector<Cell>& cells, Cell to) {
    return std::ranges::min(cells, {}, [&](Cell cell) {
        return (cell.x - to.x) * (cell.x - to.x) + (cell.y - to.y) * (cell.y - to.y);
    });
}

Play gradeOfGuess(double worth) {
    if (worth >= asGoodAsBest)
        return Play::BestGuess;
    return worth >= fair ? Play::FairGuess : Play::PoorGuess;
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

} // namespace

bool isMistake(Play play) {
    return play >= Play::PoorGuess;
}

Judgement judgeMove(const Position& position, const Game::Move& move, Solver& solver) {
    const Analysis& analysis = solver.analyze(position);
    const std::vector<Cell> opened =
        cellsOpenedBy(move, position.size(), [&](Cell cell) { return position.sights[cell]; });
    const auto riskOf = [&](Cell cell) { return analysis.chances[cell]; };
    const Cell cell = opened.empty() ? move.cell : std::ranges::max(opened, {}, riskOf);
    Judgement judgement{.cell = cell, .risk = riskOf(cell), .exact = analysis.exact};

    if (opened.empty()) {
        if (move.action == Action::Flag && position.sights[cell] != Sight::Flag &&
            (judgement.risk == 0 || judgement.risk == 1))
            judgement.play = judgement.risk == 0 ? Play::WrongFlag : Play::RightFlag;
        return judgement;
    }
    if (judgement.risk == 0 || std::ranges::none_of(position.sights, isNumber)) {
        judgement.play = judgement.risk == 0 ? Play::Proved : Play::First;
        return judgement;
    }

    const auto guesses = std::ranges::count_if(opened, [&](Cell each) { return riskOf(each) > 0; });
    if (judgement.risk < 1 && guesses == 1 && solver.mustBeGuessed(cell)) {
        judgement.play = Play::BestGuess;
    } else if (!analysis.safe.empty()) {
        judgement.play = judgement.risk == 1 ? Play::CertainMine : Play::NeedlessGuess;
        judgement.better = nearestOf(analysis.safe, cell);
    } else {
        judgement.play = judgement.risk == 1 ? Play::CertainMine : gradeOfGuess(solver.worthOf(cell));
        if (judgement.play != Play::BestGuess) {
            const Advice advice = solver.advise();
            judgement.better = advice.cell;
            judgement.betterRisk = advice.risk;
        }
    }
    return judgement;
}

std::vector<Judgement> judgeGame(const Record& record, const Budget& budget) {
    Session<Game> session(Game::fromId(GameId::parse(record.id)));
    const Game& game = session.game();
    Knowledge knowledge(positionOf(game));
    Solver solver;
    std::vector<Judgement> judgements;
    for (std::size_t index = 0; index < record.steps.size() && !budget.spent(); ++index) {
        budget.report(static_cast<double>(index) / static_cast<double>(record.steps.size()));
        const Step& step = record.steps[index];
        if (!step.isMove()) {
            session.repeat(step);
            knowledge = Knowledge(positionOf(game));
            continue;
        }
        const Game::Move move = Game::parseMove(step.text);
        if (game.refusal(move))
            throw InputError(say("The move {} cannot be made in this game.", quotedText(step.text)));
        knowledge.deduce();
        const std::optional<Play> plain = plainPlayOf(move, game, knowledge);
        Judgement judgement =
            plain ? Judgement{.play = *plain, .cell = move.cell} : judgeMove(positionOf(game), move, solver);
        const Game::Effect effect = *session.play(move, {});
        for (const Cell cell : effect.exposed)
            if (isNumber(game.sight(cell)))
                knowledge.learnNumber(knowledge.spotOf(cell), static_cast<int>(game.sight(cell)));
        judgement.step = index;
        judgement.hitMine = game.outcome() == Outcome::Lost;
        judgements.push_back(judgement);
    }
    return judgements;
}

} // namespace parlor::mines
