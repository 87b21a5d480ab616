#include "core/say.h"
#include "core/text.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"

namespace parlor::mines {
namespace {

template <class Value>
using Named = std::pair<std::string_view, Value>;

constexpr std::array<Named<Input>, 9> inputs{{{"mv", Input::Move},
                                              {"lc", Input::LeftPress},
                                              {"lr", Input::LeftRelease},
                                              {"rc", Input::RightPress},
                                              {"rr", Input::RightRelease},
                                              {"mc", Input::MiddlePress},
                                              {"mr", Input::MiddleRelease},
                                              {"sc", Input::ShiftLeftPress},
                                              {"mt", Input::ToggleMarks}}};

constexpr std::array<Named<bool ButtonRules::*>, 6> switches{{{"marks", &ButtonRules::marks},
                                                              {"questionmarks", &ButtonRules::marks},
                                                              {"superclick", &ButtonRules::leftChords},
                                                              {"superflag", &ButtonRules::rightFlagsAround},
                                                              {"elmartechnique", &ButtonRules::opensOnPress},
                                                              {"nonomouse", &ButtonRules::opensOnDrag}}};

constexpr std::array<Named<Outcome>, 6> endings{{{"won", Outcome::Won},
                                                 {"win", Outcome::Won},
                                                 {"lost", Outcome::Lost},
                                                 {"loss", Outcome::Lost},
                                                 {"blast", Outcome::Lost},
                                                 {"boom", Outcome::Lost}}};

template <class Value, std::size_t Count>
std::optional<Value> lookUp(const std::array<Named<Value>, Count>& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Named<Value>::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// In lower case. Empty for a line without a colon.
std::string keyIn(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon == std::string_view::npos ? "" : lowerCase(trimmed(line.substr(0, colon)));
}

/// Converters copy a name's bytes as they are, in any code page. Latin-1 lets every byte pass.
TextFile textOf(const RawFile& file) {
    return decodeText(file.name, file.bytes, Encoding::Latin1);
}

class Reader {
public:
    explicit Reader(const RawFile& file) : raw_(file), text_(textOf(file)) {}

    Video read() {
        while (nextLine() && keyIn(line_) != "board")
            takeOption(keyIn(line_), trimmed(line_.substr(line_.find(':') + 1)));
        if (line_.empty())
            throw InputError({place_.file},
                             say(R"(This is not a whole RAWVF replay: it has no line "Board:".)"));
        readBoard();
        if (line_.empty())
            throw InputError({place_.file}, say("The replay is cut off: no events follow its board."));
        do
            takeEvent();
        while (nextLine());
        video_.player = player();
        return std::move(video_);
    }

private:
    bool nextLine() {
        for (line_ = {}; line_.empty() && !rest_.empty(); ++place_.row)
            line_ = trimmed(takeLine(rest_));
        return !line_.empty();
    }

    template <class Value>
    Value require(const std::optional<Value>& value) const {
        if (!value)
            throw InputError(place_, say("{} has a value that cannot be read.", quotedText(line_)));
        return *value;
    }

    bool isOn(std::string_view value) const {
        const std::string word = lowerCase(value);
        const bool on = word == "on" || word == "yes" || word == "true" || word == "1";
        const bool off = word == "off" || word == "no" || word == "false" || word == "0";
        return require(on || off ? std::optional(on) : std::nullopt);
    }

    void takeOption(const std::string& key, std::string_view value) {
        if (value.empty())
            return;
        if (const auto setting = lookUp(switches, key))
            video_.buttonRules.** setting = isOn(value);
        else if (key == "width")
            width_ = require(parseInt(value));
        else if (key == "height")
            height_ = require(parseInt(value));
        else if (key == "mines")
            mines_ = require(parseInt(value));
        else if (key == "squaresize")
            video_.cellSize = checkedCellSize(place_, require(parseInt(value)));
        else if (key == "time")
            video_.statedTime = require(parseSeconds(value.substr(0, value.find_first_of(" s"))));
        else if (key == "status")
            video_.statedOutcome = lookUp(endings, lowerCase(value));
        else if (key == "timestamp")
            video_.playedAt = parseTimestamp(value);
        else if (key == "player")
            player_ = value;
        else if (changesTheRules(key, value))
            throw InputError(place_, say("The game was played with {}, which Parlor's rules do not have.",
                                         quotedText(line_)));
    }

    bool changesTheRules(const std::string& key, std::string_view value) const {
        return ((key == "autoflag" || key == "lawnmower") && isOn(value)) ||
               (key == "lives" && parseInt(value) > 1) || (key == "level" && lowerCase(value) == "marathon");
    }

    /// From the file's own bytes, since `textOf` does not know their code page.
    std::string player() const {
        const std::string lines = replaced(raw_.bytes, "\r", "\n");
        for (std::string_view rest = lines; !player_.empty() && !rest.empty();)
            if (const std::string_view line = takeLine(rest);
                keyIn(line) == "player" && line.find('\0') == std::string_view::npos)
                return playerName(line.substr(line.find(':') + 1));
        return playerName(player_);
    }

    /// Early revisions have no line "Events:".
    bool startsEvents() const {
        const std::size_t gap = line_.find_first_of(" \t");
        const std::string word = lowerCase(line_.substr(0, gap));
        const bool timed = word.find_first_of(".,") != std::string::npos && parseSeconds(word);
        return keyIn(line_) == "events" || word == "start" || word == "flag" ||
               (timed && gap != std::string_view::npos);
    }

    void readBoard() {
        const Place start = place_;
        Size size;
        std::vector<Cell> mines;
        for (; nextLine() && !startsEvents(); ++size.height) {
            const int width = readRow(size.height, mines);
            if (size.height > 0 && width != size.width)
                throw InputError(place_, sayCount("This row of the board has {} cell, but the first has {}.",
                                                  "This row of the board has {} cells, but the first has {}.",
                                                  width, size.width));
            size.width = width;
        }
        if (const Size stated{width_.value_or(size.width), height_.value_or(size.height)}; stated != size)
            throw InputError(start, say("The header gives the size {}x{}, but the board is {}x{}.",
                                        stated.width, stated.height, size.width, size.height));
        if (mines_ && *mines_ != std::ssize(mines))
            throw InputError(start, say("The header gives {} as the number of mines, but the board has {}.",
                                        *mines_, mines.size()));
        video_.layout = checkedLayout(start, size, mines);
    }

    /// Gives its width.
    int readRow(int y, std::vector<Cell>& mines) const {
        int x = 0;
        for (const char cell : line_) {
            if (cell == ' ' || cell == '\t')
                continue;
            if (x == largestSide || y == largestSide)
                throw InputError(place_, say("A side of a board can have {} cells at most.", largestSide));
            if (cell == '*')
                mines.push_back({x, y});
            else if ((cell < '0' || cell > '8') && cell != '.')
                throw InputError(place_,
                                 say("{} is not a row of the board, which has * for a mine and 0 for a "
                                     "safe cell.",
                                     quotedText(line_)));
            ++x;
        }
        return x;
    }

    void takeEvent() {
        constexpr std::size_t longestEvent = 256;
        const std::string line = lowerCase(line_.substr(0, longestEvent));
        const std::vector<std::string_view> words = splitWords(line);
        const std::string key = keyIn(line);
        if (key == "board" || key == "description" || words.at(0) == "reset")
            throw InputError(place_,
                             say("A second game or a changed board starts here, but Parlor reads one game "
                                 "on one board."));
        const std::optional<Milliseconds> at = parseSeconds(words[0]);
        const std::string_view name = words.size() > 1 ? words[1].substr(0, words[1].find('(')) : "";
        const std::optional<Input> input = lookUp(inputs, name);
        if (input && at)
            return takeMouseEvent(*at, *input, line);
        // Lines that tell what the board or the game did are skipped, but not a garbled click.
        const bool scrolls = name == "sx" || name == "sy";
        const bool looksLikeClick = name.size() <= 2 || line.find('(') != std::string::npos;
        if (input || lookUp(inputs, words[0]) || (at && looksLikeClick && !scrolls))
            refuseEvent();
        if (!video_.statedOutcome)
            video_.statedOutcome = lookUp(endings, words.back());
    }

    /// The column and row before the brackets are optional, and programs count them differently.
    void takeMouseEvent(Milliseconds at, Input input, std::string_view line) {
        if (input == Input::ToggleMarks)
            return video_.add(place_, {at, input});
        const std::size_t open = line.find('(');
        const std::size_t close = line.find(')', open);
        if (close == std::string_view::npos)
            refuseEvent();
        const std::vector<std::string_view> pixels = splitWords(line.substr(open + 1, close - open - 1), ",");
        if (pixels.size() != 2)
            refuseEvent();
        video_.add(place_, {at, input, pixelOf(pixels[0]), pixelOf(pixels[1])});
    }

    int pixelOf(std::string_view text) const {
        constexpr std::int64_t furthest = 1'000'000'000;
        // Browsers report fractions of a pixel, which read like those of a second.
        const std::optional<Milliseconds> thousandths = parseSeconds(text);
        if (!thousandths)
            refuseEvent();
        return static_cast<int>(std::clamp<std::int64_t>(
            std::chrono::floor<std::chrono::seconds>(*thousandths).count(), -furthest, furthest));
    }

    [[noreturn]] void refuseEvent() const {
        throw InputError(place_, say("{} is not an event. A click looks like \"1.250 lc 3 1 (40 8)\".",
                                     quotedText(line_)));
    }

    const RawFile& raw_;
    TextFile text_;
    Place place_{text_.name};
    std::string_view rest_ = text_.text;
    std::string_view line_;
    std::string_view player_;
    std::optional<int> width_;
    std::optional<int> height_;
    std::optional<int> mines_;
    Video video_;
};

} // namespace

bool isRawvf(const RawFile& file) {
    constexpr int mostHeaderLines = 1000;
    TextFile text;
    try {
        text = textOf(file);
    } catch (const InputError&) {
        return false;
    }
    std::string_view rest = text.text;
    for (int row = 0; row < mostHeaderLines && !rest.empty(); ++row)
        if (const std::string_view line = trimmed(takeLine(rest));
            keyIn(line) == "rawvf_version" || (keyIn(line) == "board" && line.ends_with(':')))
            return true;
    return false;
}

Video readRawvf(const RawFile& file) {
    return Reader(file).read();
}

} // namespace parlor::mines
