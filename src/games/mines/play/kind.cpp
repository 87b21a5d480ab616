#include "games/mines/play/kind.h"

#include "core/track.h"
#include "games/mines/coach/daily.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/play/files.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/verdicts.h"
#include "games/mines/words/words.h"

#include <cmath>

namespace parlor::mines {
namespace {

constexpr std::string_view noGuessSuffix = ".no-guess";

Figures figuresOf(const Session<Game>& session, std::string_view track) {
    const auto moves = std::ranges::count_if(session.steps(), &Step::isMove);
    const auto flags = std::ranges::count_if(session.steps(),
                                             [](const Step& step) { return step.text.starts_with("flag"); });
    const Game& game = session.game();
    const BbbvProgress bbbv = bbbvProgressOf(game);
    Figures figures;
    figures.add("bbbv", bbbv.whole)
        .add("solved", bbbv.solved)
        .add("clicks", moves + countOf(Note::WastedClick, track).value_or(0))
        .add("flagless", flags == 0 ? 1 : 0);
    if (game.deal().first)
        figures.add("opening", game.deal().firstClick == FirstClick::Opening ? 1 : 0);
    if (const std::optional<int> pauses = countOf(Note::Pause, track))
        figures.add("paused", *pauses > 0 ? 1 : 0);
    return figures;
}

std::optional<double> ratio(std::optional<std::int64_t> part, std::optional<std::int64_t> whole,
                            double scale) {
    return part && whole > 0 ? std::optional(scale * static_cast<double>(*part) / static_cast<double>(*whole))
                             : std::nullopt;
}

std::vector<Measure> measures() {
    const auto count = [](double value) {
        return say(std::abs(value - std::round(value)) < 0.05 ? toSay("{:.0f}") : toSay("{:.1f}"), value);
    };
    return {
        {"bbbv", say("3BV"), [](const Summary& game) { return ratio(game.figures["bbbv"], 1, 1); }, count},
        {"bbbv_per_second", say("3BV/s"),
         [](const Summary& game) { return ratio(game.figures["solved"], game.score, 1000); },
         [](double value) { return say("{:.2f}", value); }, true},
        {"efficiency", say("Efficiency"),
         [](const Summary& game) { return ratio(game.figures["solved"], game.figures["clicks"], 100); },
         [](double value) { return say("{:.0f}%", value); }, true},
        {"clicks", say("Clicks"), [](const Summary& game) { return ratio(game.figures["clicks"], 1, 1); },
         count}};
}

/// Parlor cannot know of any help in it, and it never ranks.
std::optional<Record> foreignReplayIn(const RawFile& file) {
    std::optional<Record> replay = isGameFile(file) ? readGameFile(file).replay : std::nullopt;
    if (replay)
        replay->assisted = false;
    return replay;
}

std::string variantName(std::string_view variant) {
    const std::size_t lastDot = std::min(variant.rfind('.'), variant.size());
    const std::optional<Method> logic = methodNamed(variant.substr(std::min(lastDot + 1, variant.size())));
    variant = logic ? variant.substr(0, lastDot) : variant;
    const bool noGuess = variant.ends_with(noGuessSuffix);
    variant.remove_suffix(noGuess ? noGuessSuffix.size() : 0);
    const std::vector<int> numbers = numbersIn(variant, 3);
    const std::optional<Level> level = levelNamed(variant);
    const std::string board = level ? levelName(*level) : boardName({{numbers[0], numbers[1]}, numbers[2]});
    if (logic)
        return say("{}, no guess: {}", board, gradeName(*logic));
    return noGuess ? say("{}, no guess", board) : board;
}

} // namespace

std::string variantOf(const Board& board, bool noGuess, std::optional<Method> logic) {
    const std::optional<Level> level = levelOf(board);
    return (level ? std::string(keyOf(*level))
                  : fmt::format("{}x{}x{}", board.size.width, board.size.height, board.mines))
        .append(noGuess ? noGuessSuffix : "")
        .append(logic ? '.' + std::string(keyOf(*logic)) : "");
}

Summary summaryOf(const Session<Game>& session, std::string_view track) {
    const Deal& deal = session.game().deal();
    return {session.outcome(), variantOf(deal.board, deal.noGuess, deal.logic),
            session.steps().empty() ? 0 : session.steps().back().at.count(),
            session.over() ? figuresOf(session, track) : Figures()};
}

Summary summaryOf(const Record& record) {
    return summaryOf(Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps),
                     record.track);
}

Review reviewWithFigures(const Record& record, const Study& study, Medium medium) {
    Record judged = record;
    judged.summary = summaryOf(record);
    Review review = reviewOf(judged, study, medium);
    std::ranges::move(measureTexts(kind(), judged.summary), std::back_inserter(review.figures));
    const Figures& figures = judged.summary.figures;
    if (const auto bbbv = std::ranges::find(review.figures, say("3BV"), &NamedText::name);
        bbbv != review.figures.end() && judged.summary.outcome == Outcome::Lost)
        bbbv->value = say("{} of {}", figures["solved"].value(), figures["bbbv"].value());
    return review;
}

namespace {

std::vector<std::string> moveTexts(const Record& record) {
    return describeMoves(
        Game::fromId(GameId::parse(record.id)), record.steps, [](const Game& game, const Game::Move& move) {
            const std::string place = say("column {}, row {}", move.cell.x + 1, move.cell.y + 1);
            return move.action == Action::Open || move.action == Action::Chord
                       ? say("{}, with {} left", place, game.safeCellsLeft())
                       : say("{}, a mark", place);
        });
}

} // namespace

GameKind kind() {
    return {.key = std::string(gameKey),
            .title = title(),
            .lowerIsBetter = true,
            .scoreIsTime = true,
            .scoreText = [](std::int64_t score) { return secondsText(Milliseconds(score), 1); },
            .variantName = variantName,
            .judge = [](const Record& record) { return summaryOf(record); },
            .measures = measures(),
            .facets = {{"flagless",
                        say("Flags"),
                        {{{"flagged", say("With flags")}, {"flagless", say("Flagless"), true}}}},
                       {"paused",
                        say("Pauses"),
                        {{{"unpaused", say("Never paused")}, {"paused", say("Paused"), true}}}},
                       {"opening",
                        say("First click"),
                        {{{"safe", say("Safe start"), true}, {"opening", say("Opening start")}}}}},
            .review =
                [](const Record& record, const Budget& budget) {
                    return reviewWithFigures(record, studyGame(record, budget), Medium::Text);
                },
            .importReplay = foreignReplayIn,
            .daily = {say("No guess"), [](Day day) { return idOf(dealOfDay(day)); }},
            .fit = fitOf,
            .moveTexts = moveTexts};
}

} // namespace parlor::mines
