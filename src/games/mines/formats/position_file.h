#pragma once

#include "core/error.h"
#include "core/text_file.h"
#include "games/mines/rules/position.h"

#include <optional>
#include <string>
#include <string_view>

namespace parlor::mines {

/// Reads .mine text a line at a time, so that a program can play through a pipe. Several positions may
/// follow one another. Whether their numbers are possible is left to the solver.
class PositionReader {
public:
    explicit PositionReader(std::string name) : place_{std::move(name)} {}

    /// Gives a position as soon as its last row is taken. Throws InputError.
    std::optional<Position> take(std::string_view line);
    /// Throws InputError if a position is cut off, or if there was none at all.
    void finish() const;
    /// The row of the last position's header.
    int headerRow() const { return headerRow_; }

private:
    void takeHeader(std::string_view line);
    void takeRow(std::string_view line);
    [[noreturn]] void refuseAsCutOff() const;

    Place place_;
    int headerRow_ = 0;
    Position position_;
    int rowsLeft_ = 0;
    bool inNotes_ = false;
};

/// Exactly one position. Throws InputError.
Position readPosition(const TextFile& file);

/// By its name or its first line.
bool isPosition(const TextFile& file);

std::string positionText(const Position& position);

} // namespace parlor::mines
