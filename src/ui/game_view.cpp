#include "ui/game_view.h"

#include "ui/game_page.h"

namespace parlor::ui {

play::GameController& GameView::controller() const {
    return page_.controller();
}

GameControls GameView::controls() {
    const GameActions& actions = page_.actions();
    return {.header = {{makeIconButton(actions.undo), Fold::Never},
                       {makeIconButton(actions.redo)},
                       {makeIconButton(actions.hint), Fold::Never},
                       {makeIconButton(actions.newGame, Role::Normal), Fold::Never}},
            .gameMenu = {actions.newGame, actions.undo, actions.redo, actions.retry},
            .replayMenu = {actions.newGame}};
}

std::optional<PanelContent> GameView::result() {
    const play::GamePlay& game = controller().play();
    return PanelContent{
        .emblem = svgDrawing(game.session().outcome() == Outcome::Lost ? "art/padlock" : "art/trophy"),
        .headline = qtext(outcomeText(game.kind(), game.summary())),
        .text = qtext(resultText(game.kind(), game.summary())),
        .actions = {page_.actions().newGame, page_.actions().watch}};
}

std::string GameView::tune() const {
    return page_.game();
}

void GameView::start(const std::string& choice) {
    page_.confirm(controller().newGame(controller().play().newDeal(choice)));
}

void GameView::openPuzzle(const play::DealSpec& puzzle, bool fromPuzzle) {
    if (fromPuzzle)
        page_.confirm(controller().newGame(puzzle));
    else
        controller().open(puzzle, play::Origin::Random);
}

void GameView::openFile(const RawFile& file) {
    throw InputError({file.name}, say("This game opens no files."));
}

std::optional<GameId> GameView::dealId() const {
    return controller().session().id();
}

} // namespace parlor::ui
