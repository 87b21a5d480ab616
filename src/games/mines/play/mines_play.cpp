#include "games/mines/play/mines_play.h"

#include "games/mines/play/skill_notes.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/hints.h"

namespace parlor::mines {
namespace {

const Board usualBoard = boardOf(Level::Beginner);
const store::Setting<int> widthSetting{"mines.width", usualBoard.size.width, smallestSide, largestSide};
const store::Setting<int> heightSetting{"mines.height", usualBoard.size.height, smallestSide, largestSide};
const store::Setting<int> minesSetting{"mines.count", usualBoard.mines, 1};

Board storedBoard(const store::Store& store) {
    const Size size{store.get(widthSetting), store.get(heightSetting)};
    const int mines = store.get(minesSetting);
    return {size, mines < size.area() ? mines : std::min(usualBoard.mines, size.area() - 1)};
}

} // namespace

std::string rankingOf(const std::string& variant) {
    return "mines." + variant;
}

std::vector<std::string> rankedVariants() {
    std::vector<std::string> variants;
    for (const Level level : {Level::Expert, Level::Intermediate, Level::Beginner}) {
        variants.insert(variants.end(), {variantOf(boardOf(level), false), variantOf(boardOf(level), true)});
        for (const Method logic : allMethods)
            variants.push_back(variantOf(boardOf(level), true, logic));
    }
    return variants;
}

MinesPlay::MinesPlay(const play::Environment& environment)
    : SessionPlay(environment, mines::kind(), Game({usualBoard})),
      practice_(environment, std::string(gameKey)) {}

play::DealSpec MinesPlay::newDeal(const std::string& choice) {
    const std::optional<Level> level = levelNamed(choice);
    return newDealOn(level ? boardOf(*level) : storedBoard(store()));
}

play::DealSpec MinesPlay::newDealOn(const Board& board) {
    if (storedBoard(store()) != board)
        store().change({widthSetting.to(board.size.width), heightSetting.to(board.size.height),
                        minesSetting.to(board.mines)});
    const bool noGuess = store().get(noGuessSetting);
    return {idOf({.board = board,
                  .firstClick = store().get(openingSetting) ? FirstClick::Opening : FirstClick::Safe,
                  .seed = environment().newSeed(),
                  .noGuess = noGuess,
                  .logic = noGuess ? methodNamed(store().get(logicSetting)) : std::nullopt})
                .text()};
}

play::DealSpec MinesPlay::dealLikeThis(Seed seed) const {
    const Deal& deal = game().deal();
    return {idOf({.board = deal.board,
                  .firstClick = deal.firstClick,
                  .seed = seed,
                  .noGuess = deal.noGuess,
                  .logic = deal.logic})
                .text()};
}

/// Without the first click, since a deal has an ID before that too.
std::string MinesPlay::dealKey() const {
    return idOf({.board = game().deal().board, .seed = game().deal().seed}).text();
}

bool MinesPlay::worthKeeping() const {
    const std::vector<Step>& steps = session().steps();
    const auto firstClick = std::ranges::find_if(steps, [](const Step& step) {
        return step.isMove() && Game::parseMove(step.text).action == Action::Open;
    });
    return steps.end() - firstClick > 1;
}

void MinesPlay::load(const Record& record, std::span<const Step> steps) {
    mutableSession() = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    track_ = Track(record.track);
    wastedClicks_ = placesOf(Note::WastedClick, record.track);
    if (steps.empty() && record.track.empty() && environment().medium == Medium::Window)
        track_.note(Note::Start, {});
    lastCell_.reset();
}

void MinesPlay::move(std::string_view text, Instant now) {
    SessionPlay::move(text, now);
    lastCell_ = session().lastMove().cell;
}

/// A pause is noted at its end, so that a game that is resumed after a crash counts as paused too.
void MinesPlay::endPause() {
    if (!track_.text().empty())
        note(Note::Pause);
}

std::optional<Deal> MinesPlay::noGuessWantedBy(const Game::Move& move) const {
    if (game().refusal(move) != Refusal::NotDealt)
        return std::nullopt;
    Deal wanted = game().deal();
    wanted.first = move.cell;
    return wanted;
}

void MinesPlay::adoptBoard(const Deal& found) {
    mutableSession() = Session<Game>::replay(Game(found), session().steps());
}

play::Award MinesPlay::award(bool ranks) const {
    const std::optional<Level> level = levelOf(game().deal().board);
    if (!ranks || !level || game().outcome() != Outcome::Won)
        return {};
    const store::Entry earned{.ranking = rankingOf(summary().variant), .value = summary().score};
    const auto ahead =
        std::ranges::count_if(store().best(earned.ranking, hallPlaces),
                              [&](const store::Entry& entry) { return entry.value <= earned.value; });
    if (ahead >= hallPlaces)
        return {};
    return {.entry = earned, .place = static_cast<int>(ahead) + 1};
}

play::Search MinesPlay::hintSearch() {
    return play::makeSearch(
        [position = positionOf(game()), start = startOf(game().deal()), near = lastCell_](const Budget&) {
            Solver solver;
            return hintFor(position, solver.analyze(position), solver, start, near);
        },
        [this](const Hint& found) { hint_ = found; });
}

std::vector<HintStep> MinesPlay::hintSteps() const {
    return mines::hintSteps(hint_, environment().medium);
}

/// A safe cell stays safe after a flag.
bool MinesPlay::keepHint() {
    hint_.flagged = game().sight(hint_.cell) == Sight::Flag;
    return effect().exposed.empty() && hint_.kind == Hint::Kind::SafeCell;
}

std::vector<Cell> MinesPlay::hintedCells() const {
    return hint_.deduction ? hint_.deduction->steps.back().safe : std::vector{hint_.cell};
}

std::function<Judgement(const Budget&)> MinesPlay::lossJudge() const {
    Session<Game> before = session();
    before.undo({});
    return
        [game = before.game(), move = session().lastMove()](const Budget&) { return judgeLoss(game, move); };
}

std::vector<NamedText> MinesPlay::liveFigures() const {
    const Milliseconds time = session().elapsed(environment().now());
    const BbbvProgress bbbv = bbbvProgressOf(game());
    Summary soFar{.score = time.count()};
    soFar.figures.add("solved", bbbv.solved)
        .add("clicks", std::ranges::count_if(session().steps(), &Step::isMove) +
                           (std::ranges::upper_bound(wastedClicks_, time, {}, &TrackPoint::at) -
                            wastedClicks_.begin()));
    std::vector<NamedText> figures;
    for (const Measure& measure : kind().measures) {
        const std::optional<double> value = measure.of(soFar);
        figures.push_back({measure.name, value ? measure.text(*value) : "–"});
    }
    if (game().started())
        figures.front().value = fmt::format("{}/{}", bbbv.solved, bbbv.whole);
    return figures;
}

play::Search MinesPlay::reviewSearch(const Record& record) {
    return play::makeSearch([record](const Budget& budget) { return studyGame(record, budget); },
                            [this](const Study& found) { study_ = found; });
}

Review MinesPlay::review(const Record& record) const {
    return reviewWithFigures(record, study_, environment().medium);
}

Record MinesPlay::fewestClicksReplay(const Record& studied) const {
    constexpr Milliseconds beat(400);
    Record replay{.game = studied.game, .id = studied.id, .assisted = true};
    Track pointer;
    for (const Game::Move& move : study_.clicks.value().fewest.moves) {
        constexpr std::array buttons{1, 2, 4};
        const Milliseconds at = beat * std::ssize(replay.steps);
        replay.steps.push_back({at, Game::moveText(move)});
        const auto middleOf = [](int index) { return index * TrackPoint::perCell + TrackPoint::perCell / 2; };
        pointer.add({at, middleOf(move.cell.x), middleOf(move.cell.y),
                     buttons.at(static_cast<std::size_t>(move.action))});
        pointer.add({at + beat / 2, middleOf(move.cell.x), middleOf(move.cell.y), 0});
    }
    replay.track = pointer.text();
    replay.summary = summaryOf(replay);
    replay.time = Milliseconds(replay.summary.score);
    return replay;
}

play::Search MinesPlay::skillSearch(const Record& record) {
    // A larger board would not fit the practice page, and takes long to judge.
    constexpr int largestStudied = 1000;
    if (game().size().area() > largestStudied)
        return {};
    return play::makeSearch([record](const Budget& budget) { return skillNotesOf(record, budget); },
                            [this](const SkillNotes& notes) {
                                for (const auto& [skill, tally] : notes.tallies)
                                    practice_.count(std::string(keyOf(skill)), store::Practice::Source::Game,
                                                    tally);
                                if (notes.mistake)
                                    practice_.noteMistake(std::string(keyOf(notes.mistake->skill)),
                                                          idOf(notes.mistake->deal).text());
                            });
}

} // namespace parlor::mines
