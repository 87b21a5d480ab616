#include "cli/review.h"

#include "cli/records.h"
#include "core/replay_file.h"
#include "core/say.h"
#include "core/text.h"
#include "play/game_controller.h"
#include "store/history.h"
#include "terminal/search.h"

namespace parlor::cli {
namespace {

using namespace terminal;

/// A review shows the answer as a replay does, so the game no longer ranks if it is taken up again.
Record watchStoredGame(int number, const std::vector<GameCommands>& games, const Arguments& arguments) {
    const std::unique_ptr<store::Store> store = openStore();
    Record record = store::History(*store).load(number);
    for (const GameCommands& game : games)
        if (game.kind.key == record.game && game.textGame)
            play::GameController(game.textGame({.store = *store, .medium = Medium::Text}, arguments).play)
                .watch(record);
    return record;
}

JsonLine objectOf(const Review& review, const Record& record) {
    std::vector<JsonLine> moves;
    for (const Verdict& verdict : review.verdicts) {
        JsonLine& move = moves.emplace_back();
        move.add("number", static_cast<std::int64_t>(verdict.step) + 1)
            .add("move", record.steps[verdict.step].text)
            .add("grade", keyOf(verdict.grade))
            .add("verdict", verdict.key)
            .add("explanation", verdict.text);
        for (const auto& [key, value] : verdict.figures)
            move.addReal(key.c_str(), value);
    }
    JsonLine object;
    object.add("game", record.game)
        .add("id", record.id)
        .add("outcome", keyOf(record.summary.outcome))
        .add("summary", review.summary)
        .add("mistakes", std::ranges::count_if(review.verdicts, &Verdict::isMistake))
        .add("moves", moves);
    for (const ReviewPart& part : review.parts) {
        JsonLine details;
        details.add("text", part.paragraphs);
        for (const auto& [key, value] : part.numbers)
            details.add(key.c_str(), value);
        object.add(part.key.c_str(), details);
    }
    return object;
}

std::string textOf(const Review& review, const Record& record, const Console& console) {
    constexpr std::array inks{Ink::Faint, Ink::Green, Ink::Green, Ink::Yellow, Ink::Red};
    std::string text;
    for (const Verdict& verdict : review.verdicts)
        text += fmt::format("{:>4}  {:<14} {}{}\n", verdict.step + 1,
                            verdict.place.empty() ? record.steps[verdict.step].text : verdict.place,
                            console.inked(verdict.title, inks.at(static_cast<std::size_t>(verdict.grade))),
                            verdict.notable ? ". " + verdict.text : "");
    text += '\n' + console.inked(review.summary, Ink::Bold);
    for (const auto& [name, value] : review.figures)
        text += '\n' + say("{}: {}", name, value);
    for (const ReviewPart& part : review.parts) {
        text += "\n\n" + console.inked(part.headline, Ink::Bold) + '\n' + joined(part.paragraphs, "\n");
        for (const auto& [name, value] : part.figures)
            text += '\n' + say("{}: {}", name, value);
    }
    return text;
}

/// A stopped review has no verdict on the game as a whole.
void markAsStopped(Review& review, const Record& record) {
    const std::size_t reached =
        review.verdicts.empty() ? 0 : review.verdicts.back().step + review.verdicts.back().length;
    review.summary = reached < record.steps.size()
                         ? say("The review was stopped after {} of {} moves.", reached, record.steps.size())
                         : say("The review was stopped early, so it may have missed better moves.");
    review.summary += ' ' + say("--time gives it longer.");
    review.figures.clear();
}

void review(const Arguments& arguments, const Console& console, const std::vector<GameCommands>& games) {
    std::vector<GameKind> kinds;
    std::ranges::transform(games, std::back_inserter(kinds), &GameCommands::kind);
    const std::string word = *arguments.text("GAME");
    const std::optional<int> number = parseInt(word.substr(word.starts_with('#') ? 1 : 0));
    const Record record =
        number ? watchStoredGame(*number, games, arguments) : replayIn(readRawFile(word), kinds);
    const GameKind& kind = kindOf(kinds, record.game);
    if (!kind.review)
        throw InputError(say("{} has no review.", kind.title));
    constexpr double usualSeconds = 120;
    std::optional<Search> search(std::in_place, arguments, say("Reviewing"), usualSeconds);
    Review found = kind.review(record, search->budget());
    const bool cutShort = search->budget().spent();
    search.reset();
    if (cutShort)
        markAsStopped(found, record);
    console.report(objectOf(found, record).addFlag("cut_short", cutShort), textOf(found, record, console));
}

} // namespace

Command reviewCommand(const std::vector<GameCommands>& games) {
    return {
        "review",
        say("Give the coach's verdict on each move of a game"),
        {"review 12", "review record.avf --json"},
        {{"GAME", "", say("A number from the history, or a replay file"), Need::Required}},
        [games](const Arguments& arguments, const Console& console) { review(arguments, console, games); }};
}

} // namespace parlor::cli
