#include "mines_pupil.h"

#include <cmath>
#include <ranges>

namespace parlor::mines {
namespace {

constexpr double usualHindsight = 0.5;

/// A random layout that fits what is known, with the same numbers open.
Table tableFor(const Knowledge& knowledge, const Census& census, Random& random) {
    Table table(layoutOf(knowledge.size(), census.drawMines(knowledge, random)));
    forEachCell(knowledge.size(), [&](Cell cell) {
        if (knowledge.fact(knowledge.spotOf(cell)) == Fact::Number)
            table.open(cell);
    });
    return table;
}

} // namespace

Pupil::Pupil(const Network& network, Seed seed)
    : solver_(network, {500, 100'000, 0.9, 7, 5, 0}), quickGuesser_(network, {200, 50'000, 0.92, 3, 2, 0}),
      weigher_(network), random_(seed) {}

double Pupil::play(const Deal& deal, std::vector<Lesson>& lessons) {
    constexpr int lateReplays = 2;
    firstLate_.reset();
    Table table(layMines(deal));
    Knowledge knowledge(deal.board.size, deal.board.mines);
    openAndDeduce(table, knowledge, census_, *deal.first);
    const double winChance = playOn(std::move(table), std::move(knowledge), lessons);
    // Late positions are the most varied, and too few games reach one.
    for (int replay = 0; replay < lateReplays && firstLate_; ++replay) {
        census_.take(*firstLate_);
        playOn(tableFor(*firstLate_, census_, random_), *firstLate_, lessons);
    }
    return winChance;
}

double Pupil::playOn(Table table, Knowledge knowledge, std::vector<Lesson>& lessons) {
    constexpr double lateLayouts = 70; // As a power of two.
    turns_.clear();
    double ending = 1;
    while (!table.cleared()) {
        if (!solver_.analyze(table.position()).exact || !Lookahead::suits(solver_.census()))
            return 0;
        const Advice advice = solver_.advise();
        if (advice.motive == Motive::Endgame) {
            ending = advice.winChance;
            break;
        }
        if (!firstLate_ && advice.motive == Motive::BestWinChance &&
            solver_.census().log2Layouts() < lateLayouts)
            firstLate_ = knowledge;
        const Cell cell = advice.motive == Motive::BestWinChance ? tryOut(advice) : advice.cell;
        while (!table.open(cell))
            table = tableFor(solver_.knowledge(), solver_.census(), random_);
        follow(table, knowledge.spotOf(cell), advice);
        openAndDeduce(table, knowledge, census_, cell);
    }

    double target = ending;
    for (Turn& turn : std::views::reverse(turns_)) {
        if (turn.features)
            lessons.push_back({std::move(*turn.features), static_cast<float>(target)});
        target = turn.before + turn.safety * turn.hindsight * (target - turn.after);
        ending = turn.before + turn.safety * (ending - turn.after);
    }
    return ending;
}

Cell Pupil::tryOut(const Advice& advice) {
    // A guess this much worse than the best is tried 1/e as often.
    constexpr double curiosity = 0.012;
    double best = -1e9;
    Spot chosen = 0;
    for (const Guess& guess : solver_.guesser().weighed()) {
        const double luck = -std::log(-std::log(randomShare(random_) + 1e-300));
        if (const double rank = std::log(guess.winChance / advice.winChance) + curiosity * luck;
            rank > best) {
            best = rank;
            chosen = guess.spot;
        }
    }
    return solver_.knowledge().cellOf(chosen);
}

/// Adds the turns of a guess, and of the safe cells after it for as long as a search would follow them.
void Pupil::follow(Table& table, Spot guess, const Advice& advice) {
    constexpr int mostSteps = 5;
    const Knowledge* knowledge = &solver_.knowledge();
    const auto open = [&](Spot spot) { return *table.open(knowledge->cellOf(spot)) + knowledge->need(spot); };
    Spot spot = guess;
    int shown = open(spot);
    int telling = addTurn(*knowledge, solver_.census(), spot, shown);
    // Earlier lessons count on the best guess, whichever was tried.
    if (advice.motive == Motive::BestWinChance)
        turns_.back().before = advice.winChance;
    for (int step = 0; step < mostSteps && telling > 0 && telling <= Guesser::mostSafeCells; ++step) {
        if (!ply_.follow(*knowledge, spot, shown) || !ply_.tellingCell())
            return;
        knowledge = &ply_.knowledge();
        spot = *ply_.tellingCell();
        shown = open(spot);
        telling = addTurn(*knowledge, ply_.census(), spot, shown);
    }
    if (telling > 0)
        addReruns(*knowledge, spot, shown);
}

/// Returns how many safe cells can tell something afterwards.
int Pupil::addTurn(const Knowledge& knowledge, const Census& census, Spot spot, int shown) {
    weigher_.begin(knowledge, census);
    weigher_.open(spot);
    Weigher::Outcome outcome = weigher_.outcome(shown);
    Turn& turn = turns_.emplace_back();
    turn = {weigher_.safety(), weigher_.prospect().winChance, outcome.winChance, usualHindsight};
    if (outcome.position.solved)
        return 0;
    turn.features = std::move(outcome.position.features);
    return outcome.position.telling;
}

/// Where a long run of safe cells ends is mostly luck, so it is played on several layouts.
void Pupil::addReruns(Knowledge knowledge, Spot spot, int shown) {
    constexpr int reruns = 5;
    knowledge.learnNumber(spot, shown - knowledge.need(spot));
    if (beforeRerun_.take(knowledge) != Counted::Exactly)
        return;
    double sum = 0;
    int count = 0;
    for (int run = 0; run < reruns; ++run) {
        if (const std::optional<double> chance = rerun(knowledge, spot)) {
            sum += *chance;
            ++count;
        }
    }
    if (count > 0)
        turns_.push_back({1, sum / count, sum / count, 1.0 / (count + 1)});
}

/// The chance to win at the next guess, unless the position there is too tangled.
std::optional<double> Pupil::rerun(Knowledge knowledge, Spot last) {
    Table table = tableFor(knowledge, beforeRerun_, random_);
    openAndDeduce(table, knowledge, census_, knowledge.cellOf(last));
    if (table.cleared())
        return 1;
    if (census_.take(knowledge) != Counted::Exactly || !Lookahead::suits(census_))
        return std::nullopt;
    return quickGuesser_.winChance(knowledge, census_);
}

} // namespace parlor::mines
