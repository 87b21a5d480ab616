#include "games/mice/words/verdicts.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mice/words/words.h"

namespace parlor::mice {
namespace {

std::string lettersText(const std::string& letters) {
    std::vector<std::string> items;
    for (const char letter : letters)
        items.emplace_back(1, letter);
    return listText(items);
}

std::string wordsText(Powers powers) {
    std::vector<std::string> words;
    for (const Power power : allPowers)
        if (powers.has(power))
            words.emplace_back(ruleOf(power).word);
    return listText(words);
}

std::string wantText(const Obstacle::MissingPower& want) {
    const std::string_view word = ruleOf(want.power).word;
    if (want.barred)
        return say("{} is ruled out.", word);
    if (want.wantsMore)
        return say("{} needs more letters: {}.", word, lettersText(want.absent));
    if (!want.absent.empty())
        return sayCount("There is no {1} for {2}.", "The letters {1} are missing for {2}.",
                        std::ssize(want.absent), lettersText(want.absent), word);
    return sayCount("The {1} for {2} is out of reach.", "The letters {1} for {2} are out of reach.",
                    std::ssize(want.unreached), lettersText(want.unreached), word);
}

std::string causeText(const Obstacle& obstacle) {
    switch (obstacle.kind) {
    case Obstacle::Kind::WalledIn: return say("Walls close off every way from Start to End.");
    case Obstacle::Kind::Spikes: return say("Every way to End costs a heart.");
    case Obstacle::Kind::Crates:
        return say("Crates block the way to End, at {},{}.", obstacle.nearest.x, obstacle.nearest.y);
    case Obstacle::Kind::LowGap:
        return say("The way to End leads through a gap one tile high, at {},{}.", obstacle.nearest.x,
                   obstacle.nearest.y);
    case Obstacle::Kind::TooHigh:
        return sayCount("End is {} tile above the highest ledge in reach.",
                        "End is {} tiles above the highest ledge in reach.", obstacle.tiles);
    case Obstacle::Kind::Wall:
        return say("A wall {} tiles high is in the way, at {},{}.", obstacle.tiles, obstacle.nearest.x,
                   obstacle.nearest.y);
    case Obstacle::Kind::Gap:
        return say("A gap {} tiles wide is in the way, from {},{}.", obstacle.tiles, obstacle.nearest.x,
                   obstacle.nearest.y);
    case Obstacle::Kind::TooFar: break;
    }
    return sayCount("End is out of reach. The mouse gets as far as {1},{2}, which is {0} tile from it.",
                    "End is out of reach. The mouse gets as far as {1},{2}, which is {0} tiles from it.",
                    obstacle.tiles, obstacle.nearest.x, obstacle.nearest.y);
}

std::string furthestText(const Attempt& attempt) {
    return sayCount("The search got as far as {1},{2}, which is {0} tile from End.",
                    "The search got as far as {1},{2}, which is {0} tiles from End.", attempt.tilesLeft,
                    attempt.place.x, attempt.place.y);
}

std::string secondsOf(int ticks) {
    return secondsText(Milliseconds(ticks * 1000LL / ticksPerSecond), 1);
}

Verdict verdictOf(const Segment& segment) {
    constexpr int onPace = ticksPerSecond / 2;
    constexpr int slow = 3 * ticksPerSecond / 2;
    const auto verdict = [&](Grade grade, const char* key, std::string title, std::string text) {
        return Verdict{
            segment.step,
            grade,
            key,
            std::move(title),
            std::move(text),
            {{"from_tick", segment.fromTick}, {"to_tick", segment.toTick}, {"ticks_lost", segment.ticksLost}},
            grade >= Grade::Doubtful,
            segment.length,
            say("{} to {}", clockText(segment.fromTick), clockText(segment.toTick))};
    };
    const std::string lost =
        segment.ticksLost < onPace
            ? ""
            : say("This stretch lost about {} against the coach's way from the same place.",
                  secondsOf(segment.ticksLost));
    if (segment.strands)
        return verdict(Grade::Mistake, "stranded", say("No way on"),
                       say("Before this stretch End could still be reached. After it, it could not."));
    if (segment.heartsLost > 0)
        return verdict(Grade::Mistake, "hurt", say("Hurt"),
                       sayCount("It cost {} heart.", "It cost {} hearts.", segment.heartsLost) +
                           (lost.empty() ? "" : ' ' + lost));
    if (!segment.best)
        return verdict(Grade::Unjudged, "unknown", say("No way known"),
                       say("The coach found no way to End from here."));
    if (segment.ticksLost < onPace)
        return verdict(Grade::Best, "on_pace", say("On pace"),
                       say("This stretch kept up with the coach's way from the same place."));
    return segment.ticksLost < slow ? verdict(Grade::Good, "close", say("Close behind"), lost)
                                    : verdict(Grade::Doubtful, "slow", say("Time lost"), lost);
}

} // namespace

std::string obstacleText(const Obstacle& obstacle) {
    std::string text = causeText(obstacle);
    if (const std::optional<RivalWords>& rivals = obstacle.rivals)
        text += ' ' + say("It could be won with {} and {} at once, but they want the same {}.",
                          ruleOf(rivals->one).word, ruleOf(rivals->other).word, rivals->letter);
    Powers unspelled;
    for (const Obstacle::MissingPower& want : obstacle.wants) {
        if (!want.barred && want.absent.size() + 1 >= ruleOf(want.power).word.size())
            unspelled = unspelled.with(want.power);
        else
            text += ' ' + wantText(want);
    }
    if (unspelled != Powers())
        text += ' ' + say("It could be won with {}, but the level does not have the letters.",
                          wordsText(unspelled));
    return obstacle.beyondEveryPower ? text + ' ' + say("No power would help.") : text;
}

std::string findingText(const Finding& finding) {
    if (finding.obstacle)
        return obstacleText(*finding.obstacle);
    if (!finding.route)
        return say("No way to End was found in time, and none could be ruled out. It may hang on a power's "
                   "15 seconds, on hearts, or on a very exact jump.") +
               (finding.furthest ? ' ' + furthestText(*finding.furthest) : "");
    const Route& route = *finding.route;
    return (route.used == Powers()
                ? say("A way takes {}, with no power.", secondsOf(route.ticks))
                : say("A way takes {}, with {}.", secondsOf(route.ticks), wordsText(route.used))) +
           (route.hurts ? ' ' + say("It costs a heart or more.") : "");
}

std::string needText(const WordNeed& need) {
    const std::string_view word = ruleOf(need.word).word;
    if (need.without.obstacle)
        return say("{} is needed: without it End is out of reach.", word);
    if (!need.without.route)
        return say("No way without {} was found, and none could be ruled out.", word);
    return say("{} can be skipped.", word) + ' ' + findingText(need.without);
}

std::string easeText(const Ease& ease) {
    constexpr std::array texts{
        toSay("A person can win it: there is a way with six key changes a second, and room for error."),
        toSay("A person can win it with exact timing. No way with room for error was found."),
        toSay("Only a machine's way was found: it needs more than six key changes a second.")};
    return say(texts.at(static_cast<std::size_t>(ease.kind)));
}

Review reviewOf(const Record& record, std::span<const Segment> segments) {
    Review review;
    int heartsLost = 0;
    for (const Segment& segment : segments) {
        review.verdicts.push_back(verdictOf(segment));
        heartsLost += segment.heartsLost;
    }
    if (segments.empty())
        return {say("There is nothing to review.")};
    const auto worst = std::ranges::max_element(segments, {}, &Segment::ticksLost);
    if (const auto stranding = std::ranges::find_if(segments, &Segment::strands); stranding != segments.end())
        review.summary = say("End went out of reach between {} and {}.", clockText(stranding->fromTick),
                             clockText(stranding->toTick));
    else if (record.summary.outcome == Outcome::Lost && heartsLost > 0)
        review.summary = say("The hearts went between {} and {}.",
                             clockText(std::ranges::find_if(segments, &Segment::heartsLost)->fromTick),
                             clockText(segments.back().toTick));
    else if (worst->ticksLost >= ticksPerSecond / 2)
        review.summary = say("The most time went between {} and {}: about {}.", clockText(worst->fromTick),
                             clockText(worst->toTick), secondsOf(worst->ticksLost));
    else
        review.summary = say("No stretch lost as much as half a second.");
    review.figures = {{record.summary.outcome == Outcome::Won ? say("Your time") : say("Time played"),
                       clockText(segments.back().toTick)}};
    if (segments.front().best)
        review.figures.push_back({say("The coach's time"), clockText(segments.front().best->ticks)});
    review.figures.push_back({say("Hearts lost"), groupedNumber(heartsLost)});
    return review;
}

} // namespace parlor::mice
