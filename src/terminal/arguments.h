#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlor::terminal {

/// What the user gave, under the names that the help shows: "--size", "LEVEL". Values stay text until a
/// command asks for them, and each getter throws an InputError that names the flag.
class Arguments {
public:
    void put(const std::string& name, std::vector<std::string> words) { values_[name] = std::move(words); }

    bool has(const std::string& name) const { return values_.contains(name); }
    /// Several words are joined with spaces.
    std::optional<std::string> text(const std::string& name) const;
    std::vector<std::string> texts(const std::string& name) const;
    std::optional<int> number(const std::string& name, int least, int most) const;
    /// Parses a size such as "30x16". Both sides must be in the range.
    std::optional<Size> size(const std::string& name, int least, int most) const;
    /// Parses a cell such as "3,4", which must be on the board.
    std::optional<Cell> cell(const std::string& name, Size board) const;
    std::optional<double> seconds(const std::string& name) const;
    /// From --seed, or a fresh one.
    Seed seed() const;

    /// Calls `deal` with each of the --count seeds, the first being `seed()`, until Ctrl+C.
    void forEachSeed(const std::function<void(Seed)>& deal) const;

    /// Throws, saying what the flag takes and what it got.
    [[noreturn]] void refuse(const std::string& name, const std::string& wanted) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
};

} // namespace parlor::terminal
