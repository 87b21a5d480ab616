#include "store/stored_game.h"

#include "core/random.h"
namespace parlor::store {

std::string tryUuidOf(const Claim& claim) {
    return claim.uuid.substr(0, claim.uuid.find(branchMark));
}

std::int64_t freshRevision() {
    return static_cast<std::int64_t>(freshSeed() | 1U);
}

Record headerOf(const Record& record) {
    return {.game = record.game,
            .id = record.id,
            .levelName = record.levelName,
            .summary = record.summary,
            .time = record.time,
            .playedAt = record.playedAt,
            .player = record.player,
            .assisted = record.assisted,
            .asText = record.asText,
            .imported = record.imported};
}

PackedGame packed(const StoredGame& game) {
    const Record& record = game.record;
    std::string steps;
    for (const Step& step : record.steps)
        steps += storedLine(step);
    return {game.claim,
            headerOf(record),
            ChunkedText(steps),
            ChunkedText(record.track),
            record.level.empty() ? nullptr : std::make_shared<const std::string>(record.level),
            game.whole};
}

StoredGame unpacked(const PackedGame& game) {
    StoredGame stored{game.claim, game.header};
    const std::string steps = game.steps.text();
    std::string_view rest = steps;
    stored.record.steps = takeSteps(rest);
    stored.record.track = game.track.text();
    stored.record.level = game.level ? *game.level : std::string();
    stored.whole = game.whole && rest.empty();
    return stored;
}

std::string storedLine(const Step& step) {
    return stepLine(step) + '\n';
}

std::vector<Step> takeSteps(std::string_view& text) {
    std::vector<Step> steps;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        std::optional<Step> step = parseStep(text.substr(0, end));
        if (!step || step->text.find('\0') != std::string::npos)
            break;
        steps.push_back(std::move(*step));
        text.remove_prefix(end + 1);
    }
    return steps;
}

} // namespace parlor::store
