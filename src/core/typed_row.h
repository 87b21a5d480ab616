#pragma once

#include "core/cell_words.h"

namespace parlor {

/// One row of a typed grid, without its separators and markup.
struct TypedRow {
    /// A row such as "A,B,C" or "0 1 2", which may name the columns.
    struct Ruler {
        bool letters = false;
        int first = 0;
        int count = 0;
        /// It is so like a row of cells that it counts only above rows that are named too.
        bool needsLabels = false;
    };

    int line = 0;
    std::string cells;
    /// The first word that is no cell.
    std::string stray;
    /// The line, by which a title is told from a row.
    std::string text;
    /// Whether it is a table's row, with its cells between bars.
    bool barred = false;
    /// Whether it is one of a list's several rows.
    bool listed = false;
    /// How many fields it has, if separators part them and each has one word.
    std::size_t fields = 0;
    std::optional<Ruler> ruler;
    /// The first word as a number, with A as 0, and how many of `cells` it takes. It may name the row.
    std::optional<int> label;
    std::size_t labelCells = 0;

    bool isBlank() const { return cells.find_first_not_of(blankCell) == std::string::npos; }
    std::string filledCells() const;
};

/// Whether the line is only a table's rule, such as "+---+" or "|:-:|".
bool isTableRule(std::string_view line);

/// Whether the line is a chat's row of spoilers, such as "||1|| ||2||", if it is no table's row.
bool hasSpoilerBars(std::string_view line);

enum class Bars { Separate, Hide };
/// Stops a few cells after `widest`, so that a huge line takes no memory.
TypedRow splitRow(std::string_view line, const CellWords& words, Bars bars, int widest);

/// The rows of a board that is written on one line, such as "1123/2331" or "1 2; 3 4". None if it is one row.
std::vector<TypedRow> rowsOnOneLine(const TypedRow& line, const CellWords& words, int widest);

/// The rows of a list of lists such as "[[1,2],[3,4]]", or of a list of strings. At most `most` are returned.
std::vector<std::string> rowsOfList(std::string_view list, std::size_t most);

} // namespace parlor
