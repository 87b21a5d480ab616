#include "games/mines/words/review_parts.h"

#include "core/say.h"
#include "core/text.h"
#include "games/mines/words/reasons.h"

namespace parlor::mines {
namespace {

std::string waitingName(const Hesitation& hesitation) {
    return hesitation.waiting ? patternName(*hesitation.waiting) : say("A guess");
}

void noteWait(Verdict& verdict, const Hesitation& hesitation, Medium medium) {
    const std::string wait = secondsText(hesitation.wait, 1);
    verdict.figures["wait_ms"] = static_cast<double>(hesitation.wait.count());
    const char separator = medium == Medium::Window ? '\n' : ' ';
    if (std::exchange(verdict.notable, true) || !hesitation.waiting) {
        verdict.text += separator + say("You waited {} before this move.", wait);
        return;
    }
    const Deduction& waiting = *hesitation.waiting;
    verdict.title = say("A wait of {}", wait);
    verdict.text = say("What was waiting: {}.", patternName(waiting)) + separator +
                   (pagesOf(waiting).size() == 1 ? joined(reasonTexts(waiting, waiting.steps, medium), " ")
                                                 : lookText(waiting, medium));
    if (hesitation.easier)
        verdict.text += separator + say("An easier move was there too: {}.", patternName(*hesitation.easier));
}

std::int64_t sumOf(const std::map<Cell, int>& counts) {
    std::int64_t sum = 0;
    for (const auto& [cell, count] : counts)
        sum += count;
    return sum;
}

/// As text there is no board to mark, so the first few cells are named.
std::string withCells(const std::string& sentence, const std::vector<Cell>& cells, Medium medium) {
    constexpr std::size_t mostNamed = 12;
    if (medium == Medium::Window)
        return sentence;
    std::vector<std::string> names;
    std::ranges::transform(std::span(cells).first(std::min(cells.size(), mostNamed)),
                           std::back_inserter(names), cellText);
    if (cells.size() > mostNamed)
        names.emplace_back("…");
    return sentence + " (" + joined(names, "; ") + ')';
}

std::vector<Cell> keysOf(const std::map<Cell, int>& counts) {
    std::vector<Cell> cells;
    cells.reserve(counts.size());
    for (const auto& [cell, count] : counts)
        cells.push_back(cell);
    return cells;
}

} // namespace

std::string fewestText(const ClickLine& line) {
    return line.optimal ? groupedNumber(line.clicks()) : say("about {}", groupedNumber(line.clicks()));
}

void addTimePart(Review& review, const Record& record, const Pace& pace, Medium medium) {
    const auto [time, solved] = pace.curve.back();
    ReviewPart part{
        .key = std::string(timePartKey), .name = say("Time"), .headline = say("Where the time went")};
    if (const std::optional<Milliseconds> headed =
            record.summary.outcome == Outcome::Lost ? timeHeadedFor(time, solved, pace.bbbv) : std::nullopt) {
        part.paragraphs.push_back(
            say("You had cleared {} of {} 3BV in {}. At that pace you were heading for about {}.", solved,
                pace.bbbv, secondsText(time, 1), secondsText(*headed, 1)));
        part.numbers["heading_for_ms"] = headed->count();
    }
    Milliseconds waited{};
    for (const Hesitation& hesitation : pace.hesitations) {
        waited += hesitation.wait;
        part.moments.push_back({say("Move {}, {}: {}", hesitation.step + 1, secondsText(hesitation.wait, 1),
                                    waitingName(hesitation)),
                                hesitation.step});
        if (const auto verdict = std::ranges::find(review.verdicts, hesitation.step, &Verdict::step);
            verdict != review.verdicts.end())
            noteWait(*verdict, hesitation, medium);
    }
    if (pace.hesitations.empty()) {
        part.paragraphs.push_back(say("No wait stood out from your rhythm."));
    } else {
        part.paragraphs.push_back(
            sayCount("Your longest wait took {1} of {2}.", "Your {0} longest waits took {1} of {2}.",
                     std::ssize(pace.hesitations), secondsText(waited, 1), secondsText(time, 1)));
        part.gist = part.paragraphs.back();
    }
    for (const ReviewPart::Moment& moment : medium == Medium::Text ? part.moments : decltype(part.moments)())
        part.paragraphs.push_back(moment.name);
    for (const auto& [key, name, share] : {std::tuple{"left", say("Left clicks"), pace.left},
                                           {"right", say("Right clicks"), pace.right},
                                           {"chords", say("Chords"), pace.chords}}) {
        part.figures.push_back(
            {name, say("{} in {}", groupedNumber(share.moves), secondsText(share.time, 1))});
        part.numbers[key] = share.moves;
        part.numbers[std::string(key) + "_ms"] = share.time.count();
    }
    const std::int64_t moves = pace.left.moves + pace.right.moves + pace.chords.moves;
    if (const std::int64_t idle = record.summary.figures["clicks"].value_or(moves) - moves; idle > 0)
        part.figures.push_back({say("Changed nothing"), groupedNumber(idle)});
    part.numbers["waits_ms"] = waited.count();
    review.parts.push_back(std::move(part));
}

void addClicksPart(Review& review, const Record& record, const Pace& pace, const ClickAudit& audit,
                   Medium medium) {
    const std::int64_t used =
        record.summary.figures["clicks"].value_or(pace.left.moves + pace.right.moves + pace.chords.moves);
    const std::int64_t wasted = sumOf(audit.wasted);
    const std::int64_t saving = sumOf(audit.missedChords);
    ReviewPart part{.key = std::string(clicksPartKey),
                    .name = say("Clicks"),
                    .headline = say("Where the clicks went"),
                    .figures = {{say("Your clicks"), groupedNumber(used)},
                                {say("The fewest"), fewestText(audit.fewest)},
                                {say("3BV"), groupedNumber(pace.bbbv)}},
                    .numbers = {{"used", used},
                                {"fewest", audit.fewest.clicks()},
                                {"optimal", audit.fewest.optimal ? 1 : 0},
                                {"wasted", wasted},
                                {"unused_flags", std::ssize(audit.unusedFlags)},
                                {"missed_chords", std::ssize(audit.missedChords)},
                                {"saved_by_chords", saving}}};
    if (record.summary.outcome == Outcome::Won) {
        part.paragraphs.push_back(sayCount("You used {1} click. With hindsight, the fewest is {2}.",
                                           "You used {1} clicks. With hindsight, the fewest is {2}.", used,
                                           groupedNumber(used), fewestText(audit.fewest)));
        part.gist = part.paragraphs.back();
    } else {
        part.paragraphs.push_back(
            say("With hindsight, the fewest for the whole board is {}.", fewestText(audit.fewest)));
    }
    if (wasted > 0)
        part.paragraphs.push_back(
            withCells(sayCount("{1} click brought the win no nearer.",
                               "{1} clicks brought the win no nearer.", wasted, groupedNumber(wasted)),
                      keysOf(audit.wasted), medium));
    if (const std::int64_t flags = std::ssize(audit.unusedFlags); flags > 0)
        part.paragraphs.push_back(
            withCells(sayCount("{1} flag was never used by a chord.", "{1} flags were never used by a chord.",
                               flags, groupedNumber(flags)),
                      audit.unusedFlags, medium));
    if (saving > 0)
        part.paragraphs.push_back(
            withCells(sayCount("More chords would have saved {1} click, their flags counted.",
                               "More chords would have saved {1} clicks, their flags counted.", saving,
                               groupedNumber(saving)),
                      keysOf(audit.missedChords), medium));
    if (record.summary.outcome == Outcome::Won &&
        used - wasted - saving - std::ssize(audit.unusedFlags) > audit.fewest.clicks())
        part.paragraphs.push_back(say("Saving the rest takes other chords, in another order."));
    review.parts.push_back(std::move(part));
}

} // namespace parlor::mines
