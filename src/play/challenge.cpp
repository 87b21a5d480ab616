#include "play/challenge.h"

#include "core/replay_file.h"
#include "core/say.h"
#include "core/text.h"
#include "play/daily.h"

#include <algorithm>
#include <limits>

namespace parlor::play {
namespace {

constexpr std::string_view resultKey = "vs";
constexpr std::string_view resultStart = "-vs1";
constexpr std::array endings{Outcome::Won, Outcome::Lost, Outcome::Finished};
constexpr int largestScore = std::numeric_limits<int>::max();

std::string notesKey(const GameId& id) {
    return id.game() + ".challenge";
}

/// Where few results differ, as in guesses, the time decides between equals.
bool timeBreaksTies(const GameKind& kind) {
    return kind.lowerIsBetter && !kind.scoreIsTime;
}

/// Lower is better.
auto rankOf(const Showing& showing, const GameKind& kind) {
    using Rank = std::tuple<bool, std::int64_t, Milliseconds>;
    if (showing.outcome == Outcome::Lost)
        return Rank(true, 0, {});
    if (kind.daily.timeText)
        return Rank(false, 0, showing.time);
    return Rank(false, kind.lowerIsBetter ? showing.score : -showing.score,
                timeBreaksTies(kind) ? showing.time : Milliseconds());
}

std::string fullText(const Showing& showing, const GameKind& kind) {
    return timeBreaksTies(kind) && showing.outcome != Outcome::Lost
               ? say("{}, {}", showingText(showing, kind), secondsText(showing.time, 1))
               : showingText(showing, kind);
}

std::vector<std::string> movesOf(const Record& record, const GameKind& kind) {
    std::vector<std::string> texts = kind.moveTexts ? kind.moveTexts(record) : std::vector<std::string>();
    texts.resize(record.steps.size());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const Step& step = record.steps[index];
        const std::string move = step.isUndo() ? say("Undo") : (step.isRedo() ? say("Redo") : step.text);
        texts[index] = say("{}: {}", secondsText(step.at, 1), texts[index].empty() ? move : texts[index]);
    }
    return texts;
}

} // namespace

Showing showingOf(const Record& record) {
    return {record.summary.outcome, record.summary.score, record.time, record.assisted};
}

Showing showingOf(const store::DailyTry& tried) {
    return {tried.outcome, tried.score, tried.time, tried.assisted};
}

std::string showingText(const Showing& showing, const GameKind& kind) {
    if (showing.outcome == Outcome::Lost)
        return outcomeText(Outcome::Lost);
    const std::string result =
        kind.daily.timeText ? kind.daily.timeText(showing.time) : kind.scoreText(showing.score);
    return showing.assisted ? say("{}, with help", result) : result;
}

std::string Challenge::code() const {
    const auto ending = static_cast<int>(std::ranges::find(endings, toBeat.outcome) - endings.begin());
    const GameId result =
        IdWriter(resultKey, 1)
            .number(4 * ending + (toBeat.assisted ? 2 : 0) + (toBeat.score < 0 ? 1 : 0))
            .number(static_cast<int>(std::min<std::int64_t>(std::abs(toBeat.score), largestScore)))
            .finish(static_cast<Seed>(toBeat.time.count()));
    return id.text() + '-' + result.text();
}

bool hasResultToBeat(std::string_view message) {
    return lowerCase(message).find(resultStart) != std::string::npos;
}

std::optional<Challenge> challengeIn(std::string_view message, const GameId& id) {
    const std::string text = lowerCase(message);
    const std::size_t hyphen = text.find(resultStart);
    if (hyphen == std::string::npos)
        return std::nullopt;
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", hyphen + 1);
    try {
        IdReader reader(GameId::parse(text.substr(hyphen + 1, end - hyphen - 1)), resultKey, 1);
        const int flags = reader.number(0, 4 * static_cast<int>(endings.size()) - 1);
        const std::int64_t score = reader.number(0, largestScore);
        const auto time = static_cast<std::int64_t>(std::min<Seed>(reader.finish(), largestScore));
        return Challenge{
            id,
            {endings.at(flags / 4), flags % 2 == 1 ? -score : score, Milliseconds(time), (flags & 2) != 0}};
    } catch (const InputError&) {
        throw InputError(
            say("The challenge has a wrong or missing character after its hyphen. Copy it again."));
    }
}

Challenge raceAgainst(const Record& record) {
    if (std::ranges::count(endings, record.summary.outcome) == 0)
        throw InputError(say("That game was not played to its end, so it has no result to race."));
    Record game = record;
    game.track.clear();
    return {GameId::parse(record.id), showingOf(record), game};
}

void storeChallenge(store::Store& store, const Challenge& challenge) {
    store.change({store::Notes{notesKey(challenge.id), challenge.id.text(),
                               challenge.game ? replayText(*challenge.game) : challenge.code()}});
}

std::optional<Challenge> storedChallenge(const store::Store& store, const GameId& id) {
    const TextFile kept{{}, store.notes(notesKey(id), id.text())};
    try {
        return isReplay(kept) ? raceAgainst(readReplay(kept)) : challengeIn(kept.text, id);
    } catch (const InputError&) {
        return std::nullopt; // Notes have no checksum. The try goes on, with nobody to beat.
    }
}

std::string toBeatText(const Challenge& challenge, const GameKind& kind) {
    return say("To beat: {}", fullText(challenge.toBeat, kind));
}

std::vector<NamedText> sideBySide(const Showing& own, const Challenge& challenge, const GameKind& kind) {
    return {{say("You"), fullText(own, kind)}, {say("Your friend"), fullText(challenge.toBeat, kind)}};
}

std::string standingText(const Showing& own, const Challenge& challenge, const GameKind& kind) {
    const auto order = rankOf(own, kind) <=> rankOf(challenge.toBeat, kind);
    const auto shown = [&](const Showing& each) {
        return fullText({each.outcome, each.score, each.time}, kind);
    };
    if (shown(own) == shown(challenge.toBeat))
        return say("It is a draw.");
    if (std::is_gt(order))
        return say("Your friend did better.");
    return own.assisted && !challenge.toBeat.assisted ? say("You did better, but with help.")
                                                      : say("You beat your friend!");
}

std::string shareText(const Record& record, const GameKind& kind, const Sharing& sharing) {
    std::string deal = sharing.daily ? dayText(sharing.daily->day) : dealName(kind, record);
    if (sharing.daily && sharing.daily->late)
        deal = say("{}, late", deal);
    const std::string result = fullText(showingOf(record), kind);
    std::vector<std::string> lines{fmt::format("Parlor · {} · {}", kind.title, deal),
                                   kind.canBeWon ? result : say("Score: {}", result)};
    if (kind.shareLines)
        std::ranges::copy(kind.shareLines(record), std::back_inserter(lines));
    if (sharing.streak > 1)
        lines.push_back(streakText(sharing.streak));
    const std::string code = Challenge{GameId::parse(record.id), showingOf(record)}.code();
    lines.push_back(say("Can you beat it? {}", sharing.linkTo ? sharing.linkTo(code).value_or(code) : code));
    return joined(lines, "\n");
}

std::string Comparison::summary() const {
    if (!parting)
        return say("You both made the same moves.");
    return say("The two games first differ at move {}.", *parting + 1);
}

Comparison compareMoves(const Record& own, const Record& other, const GameKind& kind) {
    Comparison comparison{movesOf(own, kind), movesOf(other, kind)};
    const auto [ours, theirs] = std::ranges::mismatch(own.steps, other.steps, {}, &Step::text, &Step::text);
    if (ours != own.steps.end() || theirs != other.steps.end())
        comparison.parting = ours - own.steps.begin();
    return comparison;
}

} // namespace parlor::play
