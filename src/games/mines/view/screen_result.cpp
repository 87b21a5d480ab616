#include "games/mines/view/hall_of_fame.h"
#include "games/mines/view/screen.h"
#include "games/mines/words/words.h"

// The screen's part at a game's end: the result, and a name for the Hall of Fame.
namespace parlor::mines {
namespace {

using namespace ui;

const store::Setting<std::string> nameSetting{"player.name"};

QString placeText(int place, const std::string& variant) {
    constexpr std::array texts{toSay("Your best time on {}!"), toSay("Second place on {}!"),
                               toSay("Third place on {}!")};
    return qsay(texts.at(place - 1), kind().variantName(variant));
}

} // namespace

void Screen::finish() {
    retireTip();
    const bool won = game().outcome() == Outcome::Won;
    const std::optional<Level> level = levelOf(game().deal().board);
    const std::int64_t time = session_.elapsed(services().now()).count();
    store::Store& store = services().store;
    if (won && level && ranked())
        place_ = placeOf(store, rankingOf(*level, game().deal().noGuess), time);
    if (place_) {
        // The time is stored now, so that a crash while the player types cannot take it. Cancel removes it.
        form_ = new NameForm(qtext(store.get(nameSetting)),
                             [this](const std::optional<QString>& name) { takeName(name); });
        hallOfFame_->setEnabled(false);
        unnamed_ = store.add({.ranking = rankingOf(*level, game().deal().noGuess),
                              .value = time,
                              .name = form_->name().toStdString(),
                              .gameId = game().id().text(),
                              .figures = record().summary.figures});
    }
    services().sound.playEffect(won ? "win" : "mine");
    if (watching())
        return;
    showResult();
    if (won)
        stage_->celebrate();
}

void Screen::showResult() {
    chances_->setChecked(false);
    showChances();
    judgeLoss();
    if (loss_.isEmpty())
        stage_->showResult(result());
}

PanelContent Screen::result() const {
    const bool won = game().outcome() == Outcome::Won;
    const Summary figures = summary();
    PanelContent content{
        .emblem = svgDrawing(won ? "art/trophy" : faceOf(Mood::Lost)),
        .headline = qtext(resultHeadline(game())),
        .text = loss_.isEmpty() ? qtext(resultText(game())) : loss_,
        .figures = {{qsay("Time"), qtext(secondsText(session_.elapsed(services().now()), won ? 3 : 1)),
                     won ? Weight::Bold : Weight::Regular}},
        .actions = {newGame_, reviewAction()},
        .form = form_};
    for (const auto& [name, value] : measureTexts(kind(), figures))
        content.figures.push_back({qtext(name), qtext(value)});
    if (!won)
        content.figures[1].value = qsay("{} of {}", *figures.figures["solved"], *figures.figures["bbbv"]);
    if (place_)
        content.highlight = placeText(*place_, figures.variant);
    if (!won || levelOf(game().deal().board))
        content.actions.append(won ? hallOfFame_ : undoAction());
    content.actions.append(watchAction());
    return content;
}

void Screen::takeName(const std::optional<QString>& name) {
    if (!unnamed_)
        return;
    if (name) {
        unnamed_->name = name->toStdString();
        services().store.change({store::PutEntry{*unnamed_}, nameSetting.to(unnamed_->name)});
        keeper().name(unnamed_->name);
    } else {
        services().store.change({store::RemoveEntry{unnamed_->key}});
        place_.reset();
    }
    unnamed_.reset();
    form_ = nullptr;
    hallOfFame_->setEnabled(true);
    refreshDialogs(this);
    stage_->showResult(result());
}

void Screen::showHallOfFame() {
    showDialog(makeHallOfFame(this, services().store, levelOf(game().deal().board).value_or(Level::Beginner),
                              game().deal().noGuess));
}

} // namespace parlor::mines
