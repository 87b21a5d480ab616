#include "games/bubbles/view/screen.h"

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

} // namespace

std::string highScoreFigure(const Settings& settings) {
    return fmt::format("bubbles.high-score.{}x{}x{}.{}", settings.size.width, settings.size.height,
                       settings.colours, settings.scoring == Scoring::Classic ? "classic" : "samegame");
}

Screen::Screen(Services& services)
    : ui::Screen(
          services, gameKey, qtext(title()),
          qsay("Pop areas of two or more equal bubbles. A big area is worth far more than two small ones.\n"
               "Click an area to see its points, and click it again to pop it.")),
      session_(Game({})), newGame_(makeNewGameAction([this] { start("new"); })),
      hoverSelects_(
          makeSwitch(this, qsay("&Pop with One Click"), services.store, "bubbles.hover-selects", false)),
      board_(new BoardView(session_.game(), services.now,
                           {.pop = [this](Cell cell) { pop(cell); },
                            .selected = [&services] { services.sound.playEffect("select"); },
                            .hoverSelects = [this] { return hoverSelects_->isChecked(); }})),
      stage_(new Stage(board_, services.now)) {
    setContent(stage_);
    addToMenu({newGame_, makeSeparator(this), hoverSelects_});
    addToHeader(makeButton(newGame_));
}

Screen::~Screen() {
    delete stage_; // Before the game that it shows.
}

void Screen::start(const std::string& choice) {
    if (!choice.empty() || !underWay())
        begin(Game({Settings{}, services().newSeed()}), Ranking::Ranked);
}

void Screen::openDeal(const GameId& id) {
    begin(Game::fromId(id), Ranking::Unranked);
}

void Screen::begin(Game dealt, Ranking ranking) {
    session_ = Session(std::move(dealt));
    ranking_ = ranking;
    showRanking(ranking);
    board_->setHighScore(services().store.figure(highScoreFigure(game().settings())));
    board_->showNewGame();
    stage_->hideResult();
}

void Screen::pop(Cell cell) {
    std::optional<Game::Effect> effect = session_.play(cell, services().now());
    if (!effect)
        return;
    playPop(services().sound, effect->popped.size());
    board_->showPop(std::move(*effect), cell);
    if (session_.over())
        finish();
}

void Screen::finish() {
    retireTip();
    const std::string figure = highScoreFigure(game().settings());
    const bool record = ranking_ == Ranking::Ranked && game().score() > services().store.figure(figure);
    if (record) {
        services().store.change({store::RaiseFigure{figure, game().score()}});
        board_->setHighScore(game().score());
    }
    const Banner banner = bannerFor(game().score());
    constexpr std::array emblems{"art/rosette", "art/medal", "art/trophy"};
    stage_->showResult({.emblem = svgDrawing(emblems.at(static_cast<std::size_t>(banner))),
                        .headline = qtext(bannerText(banner)),
                        .text = qtext(resultText(game())),
                        .figures = {{qsay("Score"), qtext(groupedNumber(game().score())), Weight::Bold}},
                        .highlight = record ? qsay("A new high score!") : QString(),
                        .actions = {newGame_}});
    const bool good = record || banner != Banner::Modest;
    services().sound.playEffect(good ? "win" : "finish");
    if (good)
        stage_->celebrate();
}

} // namespace parlor::bubbles
