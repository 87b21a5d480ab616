#include "terminal/arguments.h"

#include "core/error.h"
#include "core/say.h"
#include "core/system/console.h"
#include "core/text.h"

#include <cmath>
#include <limits>

namespace parlor::terminal {
namespace {

std::optional<std::pair<int, int>> parsePair(std::string_view text, std::string_view separators) {
    const std::vector<std::string_view> words = splitWords(text, separators);
    if (words.size() != 2 || !parseInt(words[0]) || !parseInt(words[1]))
        return std::nullopt;
    return std::pair(*parseInt(words[0]), *parseInt(words[1]));
}

} // namespace

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(joined(values_.at(name), " ")) : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<int> Arguments::number(const std::string& name, int least, int most) const {
    if (!has(name))
        return std::nullopt;
    const std::optional<int> value = parseInt(trimmed(text(name).value()));
    if (!value || *value < least || *value > most)
        refuse(name, say("a whole number from {} to {}", least, most));
    return value;
}

std::optional<Size> Arguments::size(const std::string& name, int least, int most) const {
    if (!has(name))
        return std::nullopt;
    const auto sides = parsePair(text(name).value(), "xX");
    if (!sides || std::min(sides->first, sides->second) < least ||
        std::max(sides->first, sides->second) > most)
        refuse(name, say("WIDTHxHEIGHT, from {0}x{0} to {1}x{1}", least, most));
    return Size{sides->first, sides->second};
}

std::optional<Cell> Arguments::cell(const std::string& name, Size board) const {
    if (!has(name))
        return std::nullopt;
    const auto place = parsePair(text(name).value(), ",[]");
    if (!place || !board.contains({place->first, place->second}))
        refuse(name, say("a cell X,Y from 0,0 to {},{}", board.width - 1, board.height - 1));
    return Cell{place->first, place->second};
}

std::optional<double> Arguments::seconds(const std::string& name) const {
    if (!has(name))
        return std::nullopt;
    const double value = parseReal(trimmed(text(name).value())).value_or(0);
    if (value <= 0)
        refuse(name, say("a number of seconds above 0"));
    return value;
}

Seed Arguments::seed() const {
    if (!has("--seed"))
        return freshSeed();
    const std::optional<std::uint64_t> value = parseUnsigned(trimmed(text("--seed").value()));
    if (!value)
        refuse("--seed", say("a whole number from {} to {}", 0, std::numeric_limits<Seed>::max()));
    return *value;
}

void Arguments::forEachSeed(const std::function<void(Seed)>& deal) const {
    const int count = number("--count", 1, 1'000'000'000).value_or(1);
    Seed next = seed();
    // Later seeds are drawn, not counted up, so that runs with --seed 1 and --seed 2 share no board.
    Random random(next);
    for (int dealt = 0; dealt < count && !interrupted(); ++dealt) {
        deal(next);
        next = random.nextSeed();
    }
}

void Arguments::refuse(const std::string& name, const std::string& wanted) const {
    throw InputError(say("{} takes {}, not {}.", name, wanted, quotedText(text(name).value_or(""))));
}

} // namespace parlor::terminal
