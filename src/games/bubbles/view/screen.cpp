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
    return "bubbles.high-score." + variantOf(settings);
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
                           {.pop =
                                [this](Cell cell) {
                                    if (!watching())
                                        pop(cell);
                                },
                            .selected = [&services] { services.sound.playEffect("select"); },
                            .hoverSelects = [this] { return hoverSelects_->isChecked(); }})),
      stage_(new Stage(board_, services.now)) {
    setUp(stage_);
    addToMenu({newGame_});
    offerUndo();
    addToMenu({makeSeparator(this), hoverSelects_});
    addToHeader(makeButton(newGame_));
}

Screen::~Screen() {
    delete stage_; // Before the game that it shows.
}

void Screen::start(const std::string& /*choice*/) {
    deal({.id = idOf({Settings{}, services().newSeed()}).text()}, Previous::Drop);
}

void Screen::load(const Record& record, std::span<const Step> steps) {
    session_ = Session<Game>::replay(Game::fromId(GameId::parse(record.id)), steps);
}

void Screen::showGame() {
    board_->setHighScore(services().store.figure(highScoreFigure(game().settings())));
    board_->showGame(session_.steps().empty() && !watching());
    if (session_.over() && !watching())
        showResult(false);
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
    if (session_.over() && !watching())
        finish();
}

void Screen::finish() {
    retireTip();
    const std::string figure = highScoreFigure(game().settings());
    const bool newBest = ranked() && game().score() > services().store.figure(figure);
    if (newBest) {
        services().store.change({store::RaiseFigure{figure, game().score()}});
        board_->setHighScore(game().score());
    }
    showResult(newBest);
    const bool good = newBest || bannerFor(game().score()) != Banner::Modest;
    services().sound.playEffect(good ? "win" : "finish");
    if (good)
        stage_->celebrate();
}

void Screen::showResult(bool newBest) {
    const Banner banner = bannerFor(game().score());
    constexpr std::array emblems{"art/rosette", "art/medal", "art/trophy"};
    stage_->showResult({.emblem = svgDrawing(emblems.at(static_cast<std::size_t>(banner))),
                        .headline = qtext(bannerText(banner)),
                        .text = qtext(resultText(game())),
                        .figures = {{qsay("Score"), qtext(groupedNumber(game().score())), Weight::Bold}},
                        .highlight = newBest ? qsay("A new high score!") : QString(),
                        .actions = {newGame_, retryAction(), watchAction()}});
}

} // namespace parlor::bubbles
