#include "games/bubbles/view/screen.h"

#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/view/dialogs.h"
#include "games/bubbles/view/standing.h"
#include "games/bubbles/words/words.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;

/// A bigger area is louder, and climbs further up a scale.
void playPop(Sound& sound, std::size_t bubbles) {
    constexpr std::array<std::size_t, 4> largest{3, 6, 12, 24};
    const auto tier = std::ranges::lower_bound(largest, bubbles) - largest.begin();
    const double loudness = std::min(0.55 + 0.12 * std::log2(static_cast<double>(bubbles)), 1.2);
    sound.playEffect(fmt::format("pop-{}", tier + 1), 0, loudness);
}

Banner bannerOf(const Game& game) {
    if (game.deal().goal)
        return game.solved() ? Banner::Outstanding : Banner::Modest;
    return bannerFor(game.score(), game.settings());
}

} // namespace

Screen::Screen(Services& services)
    : CoachedScreen(
          services, gameKey, qtext(title()),
          qsay(
              "Pop areas of two or more equal bubbles. A big area is worth far more than two small ones.\n"
              "Click an area to see its points, and click it again to pop it. The light bulb gives a hint.")),
      session_(Game({})),
      board_(new BoardView(session_.game(), services.now,
                           {.pop =
                                [this](Cell cell) {
                                    if (!watching())
                                        pop(cell);
                                },
                            .selected = [&services] { services.sound.playEffect("select"); },
                            .hoverSelects = [this] { return hoverSelects_->isChecked(); }})),
      stage_(new Stage(board_, services.now)) {
    setUpWithCoach(stage_);
    makeCoachActions();
    makeActions();
}

Screen::~Screen() {
    thinker().drop();
    parFinder_.drop();
    delete stage_; // Before the game that it shows.
}

void Screen::makeActions() {
    store::Store& store = services().store;
    const auto puzzle = [this] { return puzzleNumberOf(game().deal()); };
    newGame_ = makeNewGameAction([this] { start("new"); });
    hoverSelects_ = makeSwitch(this, qsay("&Pop with One Click"), store, {"bubbles.hover-selects"});
    nextPuzzle_ = makeAction(this, qsay("Next Puzzle"), {}, [this, puzzle, &store] {
        openPuzzle(puzzleAfter(store, puzzle().value_or(0)));
    });
    puzzles_ = makeAction(this, qsay("Pu&zzles…"), {Qt::CTRL | Qt::Key_2}, [this, puzzle, &store] {
        askForPuzzle(this, store, puzzle().value_or(puzzleAfter(store, 0)),
                     [this](int number) { openPuzzle(number); });
    });
    QAction* settings = makeSettingsAction([this, &store] {
        askForSettings(this, store, [this, &store](const Settings& chosen) {
            storeSettings(store, chosen);
            start("new");
        });
    });
    puzzles_->setIconText(qsay("Puzzles"));

    addToBothMenus(newGame_);
    offerUndo();
    for (QAction* action : {makeSeparator(this), puzzles_, settings})
        addToBothMenus(action);
    addToMenu({hoverSelects_});
    for (QAction* action : {hintAction(), withIcon(puzzles_, "puzzle"), settings})
        addToHeader(makeButton(action, Role::Quiet, Face::Icon));
    addToHeader(makeButton(newGame_, Role::Normal, Face::Icon));
}

void Screen::start(const std::string& choice) {
    if (choice != "puzzle")
        deal({.id = idOf({storedSettings(services().store), services().newSeed()}).text()}, Previous::Drop);
    else if (const std::optional<store::StoredGame> unfinished =
                 services().store.unfinished(std::string(gameKey));
             unfinished && dealOf(GameId::parse(unfinished->record.id)).goal)
        resume();
    else
        openPuzzle(puzzleAfter(services().store, 0));
}

/// An unfinished board is on offer again once the puzzle has ended.
void Screen::openPuzzle(int number) {
    deal({.id = idOf(puzzleDeal(number)).text()}, game().deal().goal ? Previous::Drop : Previous::Keep);
}

void Screen::openFile(const RawFile& file) {
    const TextFile text = decodeText(file.name, file.bytes);
    const Board given = readBoard(text);
    if (!hasMove(given))
        throw InputError({file.name},
                         say("The board has no area of two or more, so there is nothing to play."));
    openDeal(idOf(dealOf(given, scoringNamedIn(text).value_or(storedSettings(services().store).scoring))));
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
    findPar();
}

QString Screen::subtitle() const {
    QStringList parts;
    if (const std::optional<Goal>& goal = game().deal().goal)
        parts.append(qtext(goalText(*goal)));
    else if (par_)
        parts.append(qsay("Par {}", groupedNumber(par_->score)));
    if (game().settings().scoring == Scoring::SameGame)
        parts.append(qsay("SameGame scoring"));
    parts.append(CoachedScreen::subtitle());
    parts.removeAll({});
    return parts.join("  ·  ");
}

void Screen::showTarget() {
    const Deal& dealt = game().deal();
    if (dealt.goal)
        board_->setTarget({qsay("Goal"), dealt.goal->score ? qtext(groupedNumber(*dealt.goal->score))
                                                           : qtext(sayAs("goal", "Clear"))});
    else
        board_->setTarget(
            {qsay("High Score"),
             dealt.given ? "–"
                         : qtext(groupedNumber(services().store.highScore(rankingOf(dealt.settings))))});
}

void Screen::showGame() {
    newBest_ = false;
    if (telling_ != Telling::Nothing)
        closePanel();
    showTarget();
    board_->showGame(session_.steps().empty() && !watching());
    if (session_.over() && !watching())
        showResult();
    else
        stage_->hideResult();
}

void Screen::perform(const std::string& move) {
    pop(Game::parseMove(move));
}

void Screen::pop(Cell cell) {
    session_.resume(services().now());
    std::optional<Game::Effect> effect = session_.play(cell, services().now());
    if (!effect)
        return;
    save();
    playPop(services().sound, effect->popped.size());
    board_->showPop(std::move(*effect), cell);
    if (telling_ != Telling::Nothing && (session_.over() || watching()))
        closePanel();
    else if (telling_ != Telling::Nothing)
        advise(Telling::Area);
    if (session_.over() && !watching())
        finish();
}

void Screen::finish() {
    retireTip();
    store::Store& store = services().store;
    const std::string ranking = rankingOf(game().settings());
    newBest_ = canRank() && ranked() && game().score() > store.highScore(ranking);
    if (newBest_)
        store.add({.ranking = ranking, .value = game().score(), .gameId = game().id().text()});
    if (const std::optional<int> puzzle = puzzleNumberOf(game().deal()); puzzle && game().solved())
        storeSolved(store, *puzzle);
    showTarget();
    showResult();
    const bool good = newBest_ || bannerOf(game()) != Banner::Modest;
    services().sound.playEffect(good ? "win" : "finish");
    if (good)
        stage_->celebrate();
}

QList<QAction*> Screen::resultActions() const {
    if (!game().deal().goal)
        return {newGame_, reviewAction(), showLine_, retryAction(), watchAction()};
    if (game().solved())
        return {nextPuzzle_, puzzles_};
    return {retryAction(), reviewAction(), showLine_, puzzles_};
}

void Screen::showResult() {
    constexpr std::array emblems{"art/rosette", "art/medal", "art/trophy"};
    std::vector<Figure> figures{{qsay("Score"), qtext(groupedNumber(game().score())), Weight::Bold}};
    if (!game().deal().goal) {
        figures.push_back({qsay("Par"), par_ ? qtext(groupedNumber(par_->score)) : "…"});
        if (const std::optional<std::string> share = shareOfPar(game().score(), par().value_or(0)))
            figures.push_back({qsay("Share of par"), qtext(*share), Weight::Bold});
    }
    stage_->showResult({.emblem = svgDrawing(game().deal().goal && !game().solved()
                                                 ? "art/padlock"
                                                 : emblems.at(static_cast<std::size_t>(bannerOf(game())))),
                        .headline = qtext(resultHeadline(game())),
                        .text = qtext(resultText(game(), par())),
                        .figures = figures,
                        .highlight = newBest_ ? qsay("A new high score!") : QString(),
                        .actions = resultActions()});
}

} // namespace parlor::bubbles
