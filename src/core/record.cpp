#include "core/record.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/process.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <ctime>

namespace parlor {

const GameKind& kindOf(std::span<const GameKind> kinds, const std::string& key) {
    const auto found = std::ranges::find(kinds, key, &GameKind::key);
    if (found != kinds.end())
        return *found;
    std::vector<std::string> keys;
    std::ranges::transform(kinds, std::back_inserter(keys), &GameKind::key);
    throw InputError(say("There is no game {}. The games are: {}.", quotedText(key), joined(keys, ", ")));
}

std::optional<std::string> flawOf(const Record& record, std::span<const GameKind> kinds) {
    const GameKind& kind = kindOf(kinds, record.game);
    if (!std::ranges::is_sorted(record.steps, {}, &Step::at) ||
        (!record.steps.empty() && record.steps.back().at > record.time))
        return say("The times of its moves do not fit together.");
    if (!record.assisted && std::ranges::any_of(record.steps, &Step::isUndo))
        return say("It uses undo, but is not marked as assisted.");
    try {
        const Summary found = kind.judge(record);
        if (found.outcome != byTheRules(record.summary.outcome))
            return say(R"(It claims the outcome "{}", but its moves lead to "{}".)",
                       keyOf(record.summary.outcome), keyOf(found.outcome));
        if (found.outcome != Outcome::Playing && found.score != record.summary.score)
            return say("It claims the score {}, but its moves lead to {}.", record.summary.score,
                       found.score);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

void requireSound(const Record& record, std::span<const GameKind> kinds, const Place& source) {
    if (const std::optional<std::string> flaw = flawOf(record, kinds))
        throw InputError(source, say("This replay does not verify. {}", *flaw));
}

std::vector<NamedText> measureTexts(const GameKind& kind, const Summary& summary) {
    std::vector<NamedText> texts;
    for (const Measure& measure : kind.measures)
        if (const std::optional<double> value = measure.of(summary))
            texts.push_back({measure.name, measure.text(*value)});
    return texts;
}

std::vector<std::string> notableSides(const GameKind& kind, const Figures& figures) {
    std::vector<std::string> names;
    for (const Facet& facet : kind.facets)
        if (const std::optional<std::int64_t> side = figures[facet.figure];
            side && facet.sides.at(*side != 0 ? 1 : 0).notable)
            names.push_back(facet.sides.at(*side != 0 ? 1 : 0).name);
    return names;
}

std::optional<Outcome> outcomeNamed(std::string_view key) {
    for (const Outcome outcome :
         {Outcome::Playing, Outcome::Won, Outcome::Lost, Outcome::Finished, Outcome::Abandoned})
        if (keyOf(outcome) == key)
            return outcome;
    return std::nullopt;
}

std::string outcomeText(Outcome outcome) {
    constexpr std::array texts{toSay("Unfinished"), toSay("Won"), toSay("Lost"), toSay("Finished"),
                               toSay("Given up")};
    return say(texts.at(static_cast<std::size_t>(outcome)));
}

std::string outcomeText(const GameKind& kind, const Summary& summary) {
    const std::string own = kind.outcomeName ? kind.outcomeName(summary) : std::string();
    return own.empty() ? outcomeText(summary.outcome) : own;
}

std::string resultText(const GameKind& kind, const Summary& summary) {
    const bool hasResult = summary.outcome != Outcome::Lost && summary.outcome != Outcome::Abandoned;
    return hasResult ? kind.scoreText(summary.score) : std::string();
}

std::string dealName(const GameKind& kind, const Record& record) {
    const std::string own = kind.dealName ? kind.dealName(record) : record.levelName;
    return own.empty() ? kind.variantName(record.summary.variant) : own;
}

std::string stepLine(const Step& step) {
    return fmt::format("{} {}", step.at.count(), step.text);
}

std::optional<Step> parseStep(std::string_view line) {
    constexpr std::uint64_t tenYears = 315'360'000'000;
    const std::size_t space = line.find_first_of(" \t");
    const std::optional<std::uint64_t> at = parseUnsigned(line.substr(0, space));
    if (!at || *at > tenYears || space == std::string_view::npos)
        return std::nullopt;
    return Step{Milliseconds(*at), std::string(trimmed(line.substr(space)))};
}

std::int64_t wallClockNow() {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

std::string dateText(std::int64_t playedAt) {
    if (playedAt == 0)
        return {};
    const std::tm local = localTime(playedAt / 1000);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

} // namespace parlor
