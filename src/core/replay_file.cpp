#include "core/replay_file.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "core/track.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace parlor {
namespace {

constexpr int formatVersion = 1;
constexpr std::size_t pointerLine = 96;

std::string oneLine(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < 0x20; }, ' ');
    return text;
}

class Reader {
public:
    explicit Reader(const TextFile& file) : place_{file.name}, rest_(file.text) {}

    Record read() {
        if (!nextLine() || key_ != "parlor" || !parseInt(value_))
            throw InputError(place_, say(R"(This is not a Parlor replay, which starts with "parlor 1".)"));
        if (*parseInt(value_) != formatVersion)
            throw InputError(place_, say("The replay has format {}, which needs a newer Parlor.", value_));
        if (!endsProperly())
            throw InputError({place_.file}, say(R"(The replay is cut off: its last line is not "end".)"));
        while (nextLine() && key_ != "end")
            takeLine();
        if (nextLine())
            throw InputError(place_, say(R"(There is more after "end".)"));
        for (const char* needed : {"id", "outcome", "score", "time"})
            if (!seen_.contains(needed))
                throw InputError({place_.file}, say(R"(The replay has no line "{}".)", needed));
        if (!parseTrack(record_.track))
            throw InputError({place_.file, pointerRow_}, say("The pointer's path is garbled."));
        return std::move(record_);
    }

private:
    bool endsProperly() const {
        const std::string_view text = trimmed(rest_);
        return lowerCase(trimmed(text.substr(text.rfind('\n') + 1))) == "end";
    }

    bool nextLine() {
        while (!rest_.empty()) {
            const std::string_view whole = rest_.substr(0, rest_.find('\n'));
            const std::string_view line = trimmed(whole);
            rest_.remove_prefix(std::min(rest_.size(), whole.size() + 1));
            ++place_.row;
            if (line.empty() || line.starts_with('#'))
                continue;
            const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
            key_ = lowerCase(line.substr(0, space));
            value_ = trimmed(line.substr(space));
            return true;
        }
        return false;
    }

    template <class Value>
    Value require(const std::optional<Value>& value) const {
        if (!value)
            throw InputError(place_, say(R"({} cannot stand after "{}".)", quotedText(value_), key_));
        return *value;
    }

    std::int64_t number() const {
        const bool negative = value_.starts_with('-') && key_ == "score";
        std::optional<std::uint64_t> size = parseUnsigned(value_.substr(negative ? 1 : 0));
        if (size > std::uint64_t{1} << 48U)
            size.reset();
        return static_cast<std::int64_t>(require(size)) * (negative ? -1 : 1);
    }

    bool yes() const {
        const std::string word = lowerCase(value_);
        return require(word == "yes" || word == "no" ? std::optional(word == "yes") : std::nullopt);
    }

    void takeLine() {
        if (key_ == "move") {
            if (record_.steps.size() == mostReplaySteps)
                throw InputError(place_,
                                 say("A replay can have {} moves at most.", groupedNumber(mostReplaySteps)));
            record_.steps.push_back(require(parseStep(value_)));
            if (const std::string word = lowerCase(record_.steps.back().text);
                word == Step::undoText || word == Step::redoText)
                record_.steps.back().text = word;
        } else if (key_ == "level") {
            record_.level += std::string(value_) + '\n';
        } else if (key_ == "pointer") {
            record_.track += value_;
            pointerRow_ = place_.row;
        } else if (!seen_.insert(key_).second) {
            throw InputError(place_, say(R"(There is a second line "{}".)", key_));
        } else {
            takeHeader();
        }
    }

    void takeHeader() {
        if (key_ == "id")
            takeId();
        else if (key_ == "outcome")
            record_.summary.outcome = byTheRules(require(outcomeNamed(lowerCase(value_))));
        else if (key_ == "score")
            record_.summary.score = number();
        else if (key_ == "time")
            record_.time = Milliseconds(number());
        else if (key_ == "played")
            record_.playedAt = number();
        else if (key_ == "assisted")
            record_.assisted = yes();
        else if (key_ == "as-text")
            record_.asText = yes();
        else if (key_ == "player")
            record_.player = value_;
        else if (key_ == "level-name")
            record_.levelName = value_;
        else
            throw InputError(place_, say("{} is not a line of a replay.", quotedText(key_)));
    }

    void takeId() {
        try {
            const GameId id = GameId::parse(value_);
            record_.game = id.game();
            record_.id = id.text();
        } catch (const InputError& error) {
            throw InputError(place_, error.what());
        }
    }

    Place place_;
    std::string_view rest_;
    std::string key_;
    std::string_view value_;
    std::set<std::string> seen_;
    int pointerRow_ = 0;
    Record record_;
};

} // namespace

std::string replayText(const Record& record) {
    std::string text =
        fmt::format("parlor {}\nid {}\noutcome {}\nscore {}\ntime {}\nplayed {}\nassisted {}\nas-text {}\n",
                    formatVersion, record.id, keyOf(byTheRules(record.summary.outcome)), record.summary.score,
                    record.time.count(), record.playedAt, record.assisted || record.imported ? "yes" : "no",
                    record.asText ? "yes" : "no");
    if (!record.player.empty())
        text += "player " + oneLine(record.player) + '\n';
    if (!record.levelName.empty())
        text += "level-name " + oneLine(record.levelName) + '\n';
    std::istringstream rows(record.level);
    for (std::string row; std::getline(rows, row);)
        text += "level " + row + '\n';
    for (const Step& step : record.steps)
        text += "move " + stepLine(step) + '\n';
    for (std::size_t at = 0; at < record.track.size(); at += pointerLine)
        text += "pointer " + record.track.substr(at, pointerLine) + '\n';
    return text + "end\n";
}

Record readReplay(const TextFile& file) {
    return Reader(file).read();
}

Record replayIn(const RawFile& file, std::span<const GameKind> kinds) {
    for (const GameKind& kind : kinds)
        if (std::optional<Record> foreign = kind.importReplay ? kind.importReplay(file) : std::nullopt)
            return std::move(*foreign);
    const std::optional<TextFile> text = asText(file);
    if (!text || !isReplay(*text))
        throw InputError({file.name}, say("This file holds no replay that Parlor knows."));
    Record record = readReplay(*text);
    requireSound(record, kinds, {file.name});
    return record;
}

bool isReplay(const TextFile& file) {
    const std::vector<std::string_view> words = splitWords(trimmed(file.text).substr(0, 24));
    return lowerCase(file.name).ends_with(".parlor") ||
           (words.size() >= 3 && lowerCase(words[0]) == "parlor" && parseInt(words[1]) &&
            lowerCase(words[2]) == "id");
}

} // namespace parlor
