#pragma once

#include "games/mines/formats/typed_board.h"

namespace parlor::mines {

/// Reads .mine text a line at a time, so that a program can play through a pipe. Several positions may
/// follow one another, each under its header. One alone needs none.
class PositionReader {
public:
    explicit PositionReader(std::string name);

    /// Gives a board as soon as it is sure to be whole. Throws InputError.
    std::optional<TypedBoard> take(std::string_view line);
    /// Gives the board that ends with the text. Throws InputError if one is cut off, or if there was none at
    /// all.
    std::optional<TypedBoard> finish();

private:
    bool startsBoard(std::string_view line) const;
    void start(const Board& header);
    void settleDoubt(std::string_view line);
    void takeLineBetween(std::string_view line);
    TypedBoard finishBoard();

    Place place_;
    std::optional<Board> header_;
    int headerRow_ = 0;
    /// For the rows under the last header, or else for those before any.
    std::optional<GridReader> grid_;
    /// The same text without a header, while a first line such as "1 2 1" may yet turn out to be a row.
    std::optional<GridReader> doubt_;
    bool inNotes_ = false;
};

/// Exactly one board. Throws InputError.
TypedBoard readTypedBoard(const TextFile& file);

/// By its name or its first line.
bool hasPositionHeader(const TextFile& file);

std::string positionText(const Position& position);

} // namespace parlor::mines
