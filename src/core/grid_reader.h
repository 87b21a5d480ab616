#pragma once

#include "core/error.h"
#include "core/grid.h"
#include "core/text_file.h"
#include "core/typed_row.h"

namespace parlor {

/// A rectangle of a game's cells, and where in the text they stood.
struct TypedGrid {
    std::string name;
    Grid<char> cells;
    std::vector<int> lines;

    Place placeOf(Cell cell) const { return {name, lines.at(cell.y), cell.x + 1}; }
    /// How many cells are any of these.
    int count(std::string_view kinds) const;
};

/// Whether these are two or more rows of one width, with nothing in them but cells.
bool isWholeGrid(const std::vector<TypedRow>& rows);

/// Reads a grid as people type and paste it, a line at a time. It looks through tables, lists of lists,
/// spoilers, the names of columns and rows, and words above and below. docs/notations.md has the forms.
class GridReader {
public:
    /// `stated` is the size that a header has given. The words must outlive the reader.
    GridReader(std::string name, const CellWords& words, int largestSide, std::optional<Size> stated = {});

    /// Throws InputError past the limit of rows.
    void take(std::string_view line, int number);
    void takeAll(std::string_view text);

    /// Whether the stated size is reached, and no later line could change how the rows are read.
    bool isComplete() const;
    /// The rows so far that hold cells, without those around them. They may still be ragged.
    std::vector<TypedRow> rows() const;
    /// Throws InputError unless the rows are a rectangle of the game's cells.
    TypedGrid finish() const;

private:
    void takeList(std::string_view line, int number);
    void addRow(std::string_view text, int number, bool listed = false);
    void dropBlankRows(std::vector<TypedRow>& rows) const;
    void dropBlankCells(std::vector<TypedRow>& rows) const;
    void requireOneBoard(const std::vector<TypedRow>& rows) const;
    void requireWidth(const TypedRow& row, int width) const;

    std::string name_;
    const CellWords& words_;
    int largestSide_;
    std::optional<Size> stated_;
    std::vector<TypedRow> rows_;
    bool inTable_ = false;
    bool ruled_ = false;
    /// A blank row of a table came before any rule, so it may be an empty heading.
    bool blankInDoubt_ = false;
    /// A list that has not closed yet.
    std::string list_;
    int listDepth_ = 0;
    int listLine_ = 0;
};

} // namespace parlor
