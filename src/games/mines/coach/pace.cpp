#include "games/mines/coach/pace.h"

#include "games/mines/coach/hint.h"
#include "games/mines/coach/judgement.h"
#include "games/mines/rules/bbbv.h"

namespace parlor::mines {
namespace {

Milliseconds waitBefore(std::size_t step, const Record& record) {
    return step == 0 ? Milliseconds() : record.steps[step].at - record.steps[step - 1].at;
}

/// The few waits that stand out from the player's own rhythm.
std::vector<Hesitation> longestWaits(const StandingMoves& game, const Record& record) {
    constexpr std::size_t mostListed = 3;
    constexpr int timesTheMedian = 3;
    constexpr Milliseconds shortest(700);
    std::vector<Hesitation> waits;
    waits.reserve(game.moves.size());
    for (const StandingMove& each : game.moves)
        waits.push_back({each.step, waitBefore(each.step, record)});
    if (waits.empty())
        return {};
    std::ranges::stable_sort(waits, std::greater{}, &Hesitation::wait);
    const Milliseconds least = std::max(waits[waits.size() / 2].wait * timesTheMedian, shortest);
    waits.resize(std::min(waits.size(), mostListed));
    std::erase_if(waits, [&](const Hesitation& each) {
        return each.wait < least || !record.steps[each.step].isMove();
    });
    return waits;
}

void explain(Hesitation& hesitation, const Position& position, const Game::Move& move,
             std::optional<Cell> last) {
    Solver solver;
    const Analysis& analysis = solver.analyze(position);
    const std::vector<Cell> flags = provedFlags(position, analysis);
    if (!analysis.safe.empty())
        hesitation.waiting = easiestDeduction(position, analysis.safe, flags, last);
    const bool flagging = move.action == Action::Flag && position.sights[move.cell] == Sight::Covered;
    const std::vector<Cell> cells = flagging ? std::vector{move.cell} : cellsOpenedBy(move, position);
    if (cells.empty() ||
        std::ranges::any_of(cells, [&](Cell cell) { return analysis.chances[cell] != (flagging ? 1 : 0); }))
        return;
    Deduction played = easiestDeduction(position, cells, flags);
    if (hesitation.waiting && hesitation.waiting->method < played.method)
        hesitation.easier = hesitation.waiting;
    hesitation.waiting = std::move(played);
}

} // namespace

Pace paceOf(const StandingMoves& game, const Record& record) {
    Game board = game.start;
    BbbvTracker bbbv(board);
    Pace pace{.bbbv = bbbv.progress().whole, .hesitations = longestWaits(game, record)};
    std::optional<Cell> last;
    for (const auto& [move, step] : game.moves) {
        if (const auto wait = std::ranges::find(pace.hesitations, step, &Hesitation::step);
            wait != pace.hesitations.end()) {
            explain(*wait, positionOf(board), move, last);
        }
        Pace::Share& share = move.action == Action::Open
                                 ? pace.left
                                 : (move.action == Action::Chord ? pace.chords : pace.right);
        ++share.moves;
        share.time += waitBefore(step, record);
        for (const Cell cell : board.play(move).exposed)
            bbbv.expose(cell);
        if (pace.curve.empty() || bbbv.progress().solved > pace.curve.back().solved ||
            step == game.moves.back().step)
            pace.curve.push_back({record.steps[step].at, bbbv.progress().solved});
        last = move.cell;
    }
    return pace;
}

std::optional<Milliseconds> timeHeadedFor(Milliseconds time, int solved, int bbbv) {
    constexpr int leastSolved = 5;
    return solved < leastSolved || time.count() == 0 ? std::nullopt : std::optional(time * bbbv / solved);
}

} // namespace parlor::mines
