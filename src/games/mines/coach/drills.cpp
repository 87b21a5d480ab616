#include "games/mines/coach/drills.h"

#include "games/mines/coach/clicks/fewest_clicks.h"
#include "games/mines/coach/judgement.h"
#include "games/mines/rules/bbbv.h"

namespace parlor::mines {
namespace {

constexpr Size drillSize{8, 7};

int minesFor(Skill skill) {
    return skill == Skill::Counting || skill == Skill::Chording ? 9 : 11;
}

/// Whether the deduction is what the position asks for: there is no safe cell far from it, and it is short.
bool isCleanExample(const Deduction& deduction, const Analysis& analysis) {
    constexpr std::size_t mostSteps = 4;
    const auto isNear = [&](Cell cell) {
        return std::ranges::any_of(deduction.numbers, [&](Cell number) {
            return std::max(std::abs(cell.x - number.x), std::abs(cell.y - number.y)) <= 2;
        });
    };
    const bool isNamed = deduction.pattern > Pattern::Counting && deduction.pattern < Pattern::Corner;
    const auto harderSteps = std::ranges::count_if(
        deduction.steps, [](const Inference& step) { return step.rule > Rule::AllSafe; });
    return deduction.steps.size() <= mostSteps && deduction.steps.back().rule < Rule::Case &&
           (!isNamed || harderSteps == 1) &&
           (deduction.pattern == Pattern::MineCount ? deduction.numbers.size() >= 2
                                                    : std::ranges::all_of(analysis.safe, isNear));
}

/// Whether most of the uncertain cells are poor guesses, so that the answer takes some thought.
bool isTellingGuess(const Position& position, Solver& solver) {
    int uncertain = 0;
    int poor = 0;
    forEachCell(position.size(), [&](Cell cell) {
        const Spot spot = solver.knowledge().spotOf(cell);
        if (!solver.knowledge().unknown(spot))
            return;
        ++uncertain;
        poor += gradeOfGuess(solver.compare(cell).worth) == Play::PoorGuess ? 1 : 0;
    });
    return solver.advise().motive >= Motive::Endgame && uncertain >= 4 && 2 * poor > uncertain;
}

bool chordsPay(const Game& game) {
    constexpr int mostClicks = 7;
    const BbbvProgress bbbv = bbbvProgressOf(game);
    const int left = bbbv.whole - bbbv.solved;
    if (left < 4 || left > 2 * mostClicks)
        return false;
    const int clicks = fewestClicks(game).clicks();
    return clicks < left && clicks <= mostClicks;
}

/// Plays the board by the easiest moves, until it shows the skill. The mines that single numbers give are
/// flagged, except where finding or flagging them is the task.
std::optional<Deal> drillOn(const Deal& deal, Skill skill, Solver& solver) {
    constexpr int leastExposed = 10;
    Game game(deal);
    for (std::vector<Cell> safe{deal.first.value()}; !safe.empty();) {
        for (const Cell cell : safe)
            if (!game.refusal({Action::Open, cell}))
                game.play({Action::Open, cell});
        if (game.outcome() != Outcome::Playing)
            break;
        Position position = positionOf(game);
        const Analysis& analysis = solver.analyze(position);
        Knowledge plain(position);
        plain.deduceFromSingles();
        std::vector<Cell> flags;
        for (const Cell cell : analysis.mines)
            if (skill != Skill::Counting && skill != Skill::Chording && !plain.unknown(plain.spotOf(cell)))
                position.sights[flags.emplace_back(cell)] = Sight::Flag;
        const std::optional<Deduction> deduction =
            analysis.safe.empty() ? std::nullopt
                                  : std::optional(easiestDeduction(position, analysis.safe, flags));
        const auto showsSkill = [&] {
            if (skill == Skill::Chording)
                return chordsPay(game);
            if (skill == Skill::Guessing)
                return !deduction && isTellingGuess(position, solver);
            return deduction && skillOf(*deduction) == skill && isCleanExample(*deduction, analysis);
        };
        if (std::ranges::count_if(position.sights, isNumber) >= leastExposed && showsSkill())
            return dealOf(game.layout(), position);
        safe = deduction ? deduction->steps.back().safe : std::vector<Cell>();
    }
    return std::nullopt;
}

} // namespace

Deal drillFor(Skill skill, Seed seed) {
    Random random(seed);
    // It rates every cell of many positions while the player waits, so it searches nothing.
    Solver solver(Network::builtIn(), {.mostLayouts = 128, .secondLooks = 0, .reach = 0});
    for (;;) {
        const Deal deal{{drillSize, minesFor(skill)},
                        FirstClick::Opening,
                        random.nextSeed(),
                        drillSize.cellAt(random.below(drillSize.area()))};
        if (std::optional<Deal> drill = drillOn(deal, skill, solver))
            return std::move(*drill);
    }
}

} // namespace parlor::mines
