#include "audio/score.h"

#include "audio/instrument.h"
#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>
#include <map>
#include <span>

namespace parlor::audio {
namespace {

using Words = std::span<const std::string_view>;

struct Part {
    const Instrument* instrument = nullptr;
    double volume = 0;
    double pan = 0;
    int steps = 0;
};

class Parser {
public:
    explicit Parser(std::string_view name) : place_{std::string(name)} {}

    Score parse(std::string_view text) {
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
            ++place_.row;
            const std::vector<std::string_view> words = splitWords(line);
            if (!words.empty() && !words.front().starts_with('#'))
                readLine(words.front(), Words(words).subspan(1));
        }
        int steps = 0;
        for (const auto& [name, part] : parts_)
            steps = std::max(steps, part.steps);
        for (const auto& [name, part] : parts_)
            if (barSteps_ > 0 && part.steps != steps)
                throw InputError({place_.file}, say("The part {} ends before the others.", quotedText(name)));
        score_.length = timeOf(steps);
        std::ranges::stable_sort(score_.notes, {}, &Note::start);
        return score_;
    }

private:
    [[noreturn]] void refuse(std::string_view word) const {
        throw InputError(place_, say("{} makes no sense here.", quotedText(word)));
    }

    int number(std::string_view word, int least, int most) const {
        const std::optional<int> value = parseInt(word);
        if (!value || *value < least || *value > most)
            refuse(word);
        return *value;
    }

    double timeOf(int step) const { return (step + (step % 2 == 1 ? swing_ : 0)) * stepSeconds_; }

    void readLine(std::string_view head, Words rest) {
        if (head == "step" && rest.size() == 1)
            stepSeconds_ = number(rest[0], 1, 2000) / 1000.0;
        else if (head == "bar" && rest.size() == 1)
            barSteps_ = number(rest[0], 1, 64);
        else if (head == "swing" && rest.size() == 1)
            swing_ = number(rest[0], 0, 50) / 100.0;
        else if (head == "part" && rest.size() == 4 && instrumentNamed(rest[1]) != nullptr)
            parts_[rest[0]] = {instrumentNamed(rest[1]), number(rest[2], 0, 100) / 100.0,
                               number(rest[3], -100, 100) / 100.0};
        else if (parts_.contains(head))
            readNotes(parts_[head], rest);
        else
            refuse(head);
    }

    void readNotes(Part& part, Words words) {
        int barStart = part.steps;
        const auto endBar = [&] {
            if (barSteps_ > 0 && part.steps - barStart != barSteps_)
                throw InputError(place_, say("Bar {} has the length {}, not {}.", barStart / barSteps_ + 1,
                                             part.steps - barStart, barSteps_));
            barStart = part.steps;
        };
        for (const std::string_view word : words) {
            if (word == "|")
                endBar();
            else
                readChord(part, word);
        }
        endBar();
    }

    void readChord(Part& part, std::string_view word) {
        const std::size_t slash = word.find('/');
        const int steps = slash == std::string_view::npos ? 1 : number(word.substr(slash + 1), 1, 256);
        const double start = timeOf(part.steps);
        // Notes between the beats are softer, as a player's would be.
        const double accent = barSteps_ > 0 && part.steps % 2 == 1 ? 0.82 : 1;
        part.steps += steps;
        for (const std::string_view name : splitWords(word.substr(0, slash), "+"))
            if (name != "-")
                score_.notes.push_back({part.instrument, start, timeOf(part.steps) - start, pitchOf(name),
                                        part.volume * accent, part.pan});
    }

    int pitchOf(std::string_view name) const {
        constexpr std::string_view scale = "C D EF G A B";
        if (name.size() < 2 || scale.find(name[0]) == std::string_view::npos)
            refuse(name);
        const int accidental = (name[1] == '#' ? 1 : 0) - (name[1] == 'b' ? 1 : 0);
        const int octave = number(name.substr(accidental == 0 ? 1 : 2), 0, 8);
        return (octave + 1) * 12 + static_cast<int>(scale.find(name[0])) + accidental;
    }

    Place place_;
    double stepSeconds_ = 0.25;
    double swing_ = 0;
    int barSteps_ = 0;
    std::map<std::string_view, Part> parts_;
    Score score_;
};

} // namespace

Score parseScore(std::string_view name, std::string_view text) {
    return Parser(name).parse(text);
}

} // namespace parlor::audio
