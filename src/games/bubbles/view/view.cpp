#include "games/bubbles/view/view.h"

#include "games/bubbles/formats/puzzles.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/play/progress.h"
#include "games/bubbles/view/dialogs.h"
#include "ui/course/puzzles_dialog.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

using namespace ui;
using play::Change;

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

View::View(GamePage& page)
    : GameView(page), play_(controller().play<BubblesPlay>()),
      board_(new BoardView(play_.game(), page.services().now,
                           {.pop =
                                [this](Cell cell) {
                                    controller().mode() == play::Mode::Practising
                                        ? coach_.practise(cell)
                                        : controller().move(Game::moveText(cell));
                                },
                            .selected = [&page] { page.services().sound.playEffect("select"); },
                            .hoverSelects = [this] { return hoverSelects_->isChecked(); }})),
      coach_(page, *board_, [this] { return hoverSelects_->isChecked(); }),
      hoverSelects_(makeSwitch(this, qsay("&Pop with One Click"), play_.store(), {"bubbles.hover-selects"})),
      puzzles_(withIcon(
          makeAction(this, qsay("Pu&zzles…"), {Qt::CTRL | Qt::Key_2}, [this] { choosePuzzle(); }), "puzzle")),
      nextPuzzle_(makeAction(this, qsay("Next Puzzle"), {}, [this] { newGame(); })),
      settings_(makeSettingsAction(this, [this, &page] {
          askForSettings(&page, play_.store(), [this](const Settings& chosen) {
              storeSettings(play_.store(), chosen);
              start("new");
          });
      })) {
    puzzles_->setIconText(qsay("Puzzles"));
}

GameControls View::controls() {
    const GameActions& actions = page().actions();
    const QList<QAction*> choices{makeSeparator(this), puzzles_, settings_};
    return {.header = {{makeIconButton(actions.undo), Fold::Never},
                       {makeIconButton(actions.redo)},
                       {makeIconButton(actions.hint), Fold::Never},
                       {makeIconButton(coach_.learnAction()), Fold::WhenCompact},
                       {makeIconButton(puzzles_)},
                       {makeIconButton(settings_)},
                       {makeIconButton(actions.newGame, Role::Normal), Fold::Never}},
            .gameMenu = QList{actions.newGame, actions.undo, actions.redo, actions.retry} + choices +
                        QList{hoverSelects_},
            .replayMenu = QList{actions.newGame} + choices};
}

QString View::tip() const {
    if (isCompact())
        return qsay("Tap an area of equal bubbles twice to pop it. A big area is worth far more than two "
                    "small ones.");
    return qsay(
        "Pop areas of two or more equal bubbles. A big area is worth far more than two small ones.\n"
        "Click an area to see its points, and click it again to pop it. The light bulb gives a hint.");
}

void View::start(const std::string& choice) {
    if (choice != "puzzle") {
        GameView::start(choice);
        return;
    }
    const std::vector<store::PackedGame> unfinished = play_.store().unfinishedGames(std::string(gameKey));
    const auto puzzle = std::ranges::find(
        unfinished, puzzleVariant, [](const store::PackedGame& each) { return each.header.summary.variant; });
    if (puzzle != unfinished.end())
        page().resume(store::unpacked(*puzzle));
    else
        openPuzzle(play_.newDeal(choice), game().deal().goal.has_value());
}

void View::choosePuzzle() {
    askForPuzzle(
        &page(), play_.store(),
        {.progress = puzzleProgress,
         .about =
             qsay("Clear the board, or reach the best score that it has. Each row is harder than the last."),
         .current = puzzleNumberOf(game().deal()).value_or(puzzleProgress.after(play_.store(), 0)),
         .goalOf = [](int number) { return goalText(puzzleDeal(number).goal.value()); },
         .chosen =
             [this](int number) {
                 openPuzzle({idOf(puzzleDeal(number)).text()}, game().deal().goal.has_value());
             }});
}

void View::openFile(const RawFile& file) {
    const TextFile text = decodeText(file.name, file.bytes);
    const Board given = readBoard(text);
    if (!hasMove(given))
        throw InputError({file.name},
                         say("The board has no area of two or more, so there is nothing to play."));
    controller().openId(
        idOf(dealOf(given, scoringNamedIn(text).value_or(storedSettings(play_.store()).scoring))));
}

QString View::subtitle(const QString& status) const {
    QStringList parts;
    if (const std::optional<Goal>& goal = game().deal().goal)
        parts.append(qtext(controller().watching() ? say("Puzzle {}", goal->number) : goalText(*goal)));
    else if (const std::optional<int> par = play_.parScore())
        parts.append(qsay("Par {}", groupedNumber(*par)));
    if (game().settings().scoring == Scoring::SameGame && !game().deal().isToClear())
        parts.append(qsay("SameGame scoring"));
    parts.append(status);
    parts.removeAll({});
    return parts.join("  ·  ");
}

void View::showTarget() {
    const Deal& dealt = game().deal();
    if (dealt.goal)
        board_->setTarget({qsay("Goal"), qtext(targetText(dealt.goal->score))});
    else
        board_->setTarget(
            {qsay("High Score"),
             dealt.given ? "–" : qtext(groupedNumber(play_.store().highScore(rankingOf(dealt.settings))))});
}

void View::show(Change change) {
    if (change == Change::Began || change == Change::Jumped) {
        showTarget();
        board_->showGame(play_.session().steps().empty() && !controller().watching());
    } else if (change == Change::Moved) {
        showPop();
    }
}

void View::showPop() {
    Sound& sound = page().services().sound;
    playPop(sound, play_.effect().popped.size());
    board_->showPop(play_.effect(), play_.session().lastMove());
    if (!play_.session().over() || controller().watching())
        return;
    showTarget();
    const bool good = controller().award().entry || bannerOf(game()) != Banner::Modest;
    sound.playEffect(good ? "win" : "finish");
    if (good)
        page().celebrate();
}

QList<QAction*> View::resultActions() const {
    const GameActions& actions = page().actions();
    if (!game().deal().goal)
        return {actions.newGame, actions.review, coach_.parLineAction(), actions.retry, actions.watch};
    if (game().solved())
        return {nextPuzzle_, puzzles_};
    return {actions.retry, actions.review, coach_.parLineAction(), puzzles_};
}

std::optional<PanelContent> View::result() {
    constexpr std::array emblems{"art/rosette", "art/medal", "art/trophy"};
    const std::optional<int> par = play_.parScore();
    std::vector<LabelledValue> figures{{qsay("Score"), qtext(groupedNumber(game().score())), Weight::Bold}};
    if (!game().deal().goal) {
        figures.push_back({qsay("Par"), par ? qtext(groupedNumber(*par)) : "…"});
        // Its row is there from the start, so that the buttons do not move when par arrives.
        if (const std::optional<std::string> share = shareOfPar(game().score(), par.value_or(0));
            share || !par)
            figures.push_back({qsay("Share of par"), qtext(share.value_or("…")), Weight::Bold});
    }
    return PanelContent{.emblem = svgDrawing(game().deal().goal && !game().solved()
                                                 ? "art/padlock"
                                                 : emblems.at(static_cast<std::size_t>(bannerOf(game())))),
                        .headline = qtext(resultHeadline(game())),
                        .text = qtext(resultText(game(), par)),
                        .figures = figures,
                        .highlight = controller().award().entry ? qsay("A new high score!") : QString(),
                        .actions = resultActions()};
}

} // namespace parlor::bubbles
