#include "games/mice/formats/pack.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/formats/level_csv.h"

#include <filesystem>
#include <utility>

namespace parlor::mice {
namespace {

constexpr std::string_view signature = "parlor-pack";
constexpr int version = 1;

/// Nothing for a row of tiles, which has no colon.
std::optional<std::pair<std::string, std::string_view>> fieldIn(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    return std::pair(lowerCase(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1)));
}

bool isSignature(std::string_view line) {
    return lowerCase(trimmed(line).substr(0, signature.size() + 1)) == std::string(signature) + ' ';
}

/// How many lines stand above the signature, as in a message that has a pack in it.
std::optional<int> linesBeforeSignature(std::string_view text) {
    constexpr int mostLines = 20;
    for (int line = 0; line < mostLines && !text.empty(); ++line)
        if (isSignature(takeLine(text)))
            return line;
    return std::nullopt;
}

class PackReader {
public:
    explicit PackReader(const TextFile& file) : file_(file) {}

    PackFile read() && {
        const int skipped = linesBeforeSignature(file_.text).value_or(0);
        bool fenced = false;
        for (std::string_view rest = file_.text; !rest.empty();) {
            const std::string_view line = takeLine(rest);
            const bool isFence = trimmed(line).starts_with("```");
            if (++line_ <= skipped)
                fenced = fenced || isFence;
            else if (isFence && fenced)
                break; // What follows belongs to the message.
            else if (!isFence)
                take(line);
        }
        endLevel();
        if (result_.pack.title.empty())
            result_.pack.title =
                oneLine(validText(std::filesystem::path(file_.name).stem().string()), longestTitle);
        return std::move(result_);
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw InputError({file_.name, line_}, cause); }
    void warn(const std::string& cause) {
        constexpr std::size_t mostWarnings = 100;
        if (result_.warnings.size() < mostWarnings)
            result_.warnings.push_back(placed({file_.name, line_}, cause));
    }

    void take(std::string_view line) {
        const auto field = fieldIn(line);
        if (isSignature(line))
            checkVersion(trimmed(line).substr(signature.size()));
        else if (field && field->first == "level")
            beginLevel(field->second);
        else if (field)
            level_ ? takeLevelField(field->first, field->second) : takePackField(field->first, field->second);
        else if (!trimmed(line).empty())
            takeRow(line);
    }

    void checkVersion(std::string_view text) const {
        if (const std::vector<std::string_view> words = splitWords(text);
            words.size() != 1 || parseInt(words[0]) != version)
            refuse(say(R"(This Parlor reads packs that start with "{} {}". A later one may read this.)",
                       signature, version));
    }

    std::string textOf(std::string_view value, int longest) {
        std::string text = oneLine(value, longest);
        if (text != oneLine(value, longest + 2))
            warn(say("The text is cut to {} characters.", longest));
        return text;
    }

    void takePackField(const std::string& key, std::string_view value) {
        if (key == "title")
            result_.pack.title = textOf(value, longestTitle);
        else if (key == "author")
            result_.pack.author = textOf(value, longestTitle);
        else
            warn(say("{} is left out. Above the first level, a pack has title and author.", quotedText(key)));
    }

    void takeLevelField(const std::string& key, std::string_view value) {
        Design& level = level_.value();
        if (key == "tip") {
            level.tip = textOf(value, longestTip);
        } else if (key == "scenery") {
            if (!(scenery_ = sceneryNamed(value)))
                warn(say("There is no scenery {}.", quotedText(value)));
        } else if (key == "medals") {
            level.chosenMedals = parsed(parseMedals, value);
        } else if (key == "route") {
            level.goldRoute = parsed(parseInputs, value);
        } else {
            warn(say("{} is left out. A level has tip, scenery, medals and route.", quotedText(key)));
        }
    }

    template <class Value>
    Value parsed(Value (*parse)(std::string_view), std::string_view text) const {
        try {
            return parse(text);
        } catch (const InputError& error) {
            refuse(error.what());
        }
    }

    /// The blank lines make the level's reader count rows as the pack's file does.
    void takeRow(std::string_view line) {
        if (!level_)
            refuse(say(R"(Each level starts with a line such as "level: My title".)"));
        rows_.append(line_ - std::exchange(lastRow_, line_), '\n').append(line);
    }

    void beginLevel(std::string_view title) {
        endLevel();
        if (result_.pack.levels.size() == mostLevelsInAPack)
            refuse(say("A pack can have {} levels at most.", mostLevelsInAPack));
        level_ = {textOf(title, longestTitle)};
        if (level_->title.empty())
            level_->title = say("Level {}", result_.pack.levels.size() + 1);
        levelLine_ = line_;
        lastRow_ = 1;
    }

    void endLevel() {
        if (!level_)
            return;
        if (rows_.empty())
            throw InputError({file_.name, levelLine_},
                             say("The level {} has no rows of tiles.", quotedText(level_->title)));
        const std::string name = say("{}: level {}", file_.name, quotedText(level_->title));
        const LevelFile read = readLevelCsv({name, std::exchange(rows_, {})});
        if (!read.title.empty())
            result_.warnings.push_back(
                placed({name}, say("{} is no row of tiles, and is left out.", quotedText(read.title))));
        result_.warnings.insert(result_.warnings.end(), read.warnings.begin(), read.warnings.end());
        level_->tiles = read.level;
        level_->scenery = std::exchange(scenery_, {}).value_or(sceneryFor(read.level));
        if (!level_->goldRoute.empty() && level_->chosenMedals == medalTimesFor(ticksOf(level_->goldRoute)))
            level_->chosenMedals.reset();
        result_.pack.levels.push_back(std::exchange(level_, {}).value());
    }

    const TextFile& file_;
    PackFile result_;
    int line_ = 0;
    /// Of the level that is being read.
    std::optional<Design> level_;
    std::optional<Scenery> scenery_;
    std::string rows_;
    int levelLine_ = 0;
    int lastRow_ = 1;
};

void addField(std::string& text, std::string_view key, std::string_view value) {
    if (!value.empty())
        text += fmt::format("{}: {}\n", key, value);
}

} // namespace

bool isPack(const TextFile& file) {
    return linesBeforeSignature(file.text) || lowerCase(file.name).ends_with(packEnding);
}

PackFile readPackOrEmpty(const TextFile& file) {
    return PackReader(file).read();
}

PackFile readPack(const TextFile& file) {
    PackFile read = readPackOrEmpty(file);
    if (read.pack.levels.empty())
        throw InputError({file.name},
                         file.text.empty() ? say("The file is empty.") : say("The pack has no level."));
    return read;
}

std::string packText(const Pack& pack) {
    std::string text = fmt::format("{} {}\n", signature, version);
    addField(text, "title", oneLine(pack.title, longestTitle));
    addField(text, "author", oneLine(pack.author, longestTitle));
    for (const Design& level : pack.levels) {
        text += fmt::format("\nlevel: {}\n", oneLine(level.title, longestTitle));
        addField(text, "tip", oneLine(level.tip, longestTip));
        addField(text, "scenery", keyOf(level.scenery));
        if (const std::optional<MedalTimes> medals = level.medals())
            addField(text, "medals", medalsText(*medals));
        addField(text, "route", inputsText(level.goldRoute));
        text += levelCsv(level.tiles);
    }
    return text;
}

void requireRoom(const Pack& pack) {
    if (pack.levels.size() > mostLevelsInAPack)
        throw InputError(say("A pack can have {} levels at most.", mostLevelsInAPack));
    if (packText(pack).size() > largestTextFile)
        refuseAsTooLarge(quotedText(pack.title));
}

} // namespace parlor::mice
