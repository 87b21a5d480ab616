#include "games/mines/coach/clicks/click_audit.h"

#include "games/mines/rules/bbbv.h"

#include <utility>

namespace parlor::mines {
namespace {

class Auditor {
public:
    explicit Auditor(const StandingMoves& played)
        : played_(played), game_(played.start), size_(game_.size()), exposedAt_(size_, never),
          flaggedAt_(size_, never), chorded_(size_), flagUsed_(size_), paidClick_(size_) {}

    ClickAudit run() && {
        forEachCell(size_,
                    [this](Cell cell) { exposedAt_[cell] = isNumber(game_.sight(cell)) ? -1 : never; });
        for (const StandingMove& each : played_.moves)
            chorded_[each.move.cell] |= each.move.action == Action::Chord ? 1 : 0;
        BbbvTracker bbbv(game_);
        for (int index = 0; index < std::ssize(played_.moves); ++index)
            follow(played_.moves[index].move, index, bbbv);
        findMissedChords();
        forEachCell(size_, [this](Cell cell) {
            if (flaggedAt_[cell] != never && flagUsed_[cell] == 0)
                audit_.unusedFlags.push_back(cell);
        });
        return std::move(audit_);
    }

private:
    static constexpr int never = std::numeric_limits<int>::max();

    void follow(const Game::Move& move, int index, BbbvTracker& bbbv) {
        const std::vector<Cell> exposed = game_.play(move).exposed;
        if (move.action == Action::Flag || move.action == Action::Mark) {
            const bool putsFlag = move.action == Action::Flag && game_.sight(move.cell) == Sight::Flag;
            const bool takesFlag = std::exchange(flaggedAt_[move.cell], putsFlag ? index : never) != never;
            if (!putsFlag)
                audit_.wasted[move.cell] += takesFlag ? 2 : 1;
            return;
        }
        if (move.action == Action::Chord)
            forEachNeighbour(size_, move.cell,
                             [this](Cell next) { flagUsed_[next] |= flaggedAt_[next] != never ? 1 : 0; });
        const int before = bbbv.progress().solved;
        bool leadsToChord = false;
        for (const Cell cell : exposed) {
            exposedAt_[cell] = index;
            bbbv.expose(cell);
            leadsToChord = leadsToChord || chorded_[cell] != 0;
        }
        const bool pays = bbbv.progress().solved > before;
        paidClick_[move.cell] |= pays && move.action == Action::Open ? 1 : 0;
        // Nothing is known before the first click, and the last of a lost game has its own verdict.
        if (!pays && !leadsToChord && index > 0 && game_.outcome() != Outcome::Lost)
            ++audit_.wasted[move.cell];
    }

    /// The later left clicks that a chord here would have replaced, less the chord and its missing flags.
    int savingAt(Cell cell) const {
        if (exposedAt_[cell] == never || chorded_[cell] != 0 || game_.layout()[cell] == mine)
            return 0;
        int saving = -1;
        forEachNeighbour(size_, cell, [&](Cell next) {
            if (game_.layout()[next] == mine)
                saving -= flaggedAt_[next] == never && flagUsed_[next] == 0 ? 1 : 0;
            else if (paidClick_[next] != 0 && exposedAt_[next] > exposedAt_[cell])
                ++saving;
        });
        return saving;
    }

    /// The best first, so that no click is saved twice.
    void findMissedChords() {
        const Grid<std::uint8_t> used = flagUsed_;
        for (int least = 7; least > 0; --least) {
            forEachCell(size_, [&](Cell cell) {
                if (const int saving = savingAt(cell); saving >= least) {
                    audit_.missedChords[cell] = saving;
                    forEachNeighbour(size_, cell, [&](Cell next) {
                        flagUsed_[next] = 1;
                        paidClick_[next] &= exposedAt_[next] > exposedAt_[cell] ? 0 : 1;
                    });
                }
            });
        }
        flagUsed_ = used;
    }

    const StandingMoves& played_;
    Game game_;
    Size size_;
    /// These two count moves.
    Grid<int> exposedAt_;
    Grid<int> flaggedAt_;
    Grid<std::uint8_t> chorded_;
    Grid<std::uint8_t> flagUsed_;
    /// The left clicks that cleared some 3BV.
    Grid<std::uint8_t> paidClick_;
    ClickAudit audit_;
};

} // namespace

ClickAudit auditClicks(const StandingMoves& game, const std::vector<Cell>& idleClicks, const Budget& budget) {
    ClickAudit audit = Auditor(game).run();
    for (const Cell cell : idleClicks)
        ++audit.wasted[game.start.size().clamp(cell)];
    audit.fewest = fewestClicks(game.start, budget);
    return audit;
}

} // namespace parlor::mines
