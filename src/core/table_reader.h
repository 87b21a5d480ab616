#pragma once

#include "core/text_file.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

struct TableRow {
    int line = 0;                   ///< In the file, from 1.
    int length = 0;                 ///< How many cells it has, blank ones included.
    std::vector<std::string> cells; ///< Trimmed and unquoted, up to the last one that is not blank.
};

/// Reads CSV a row at a time, as spreadsheets save it and people type it. The separator is whichever of
/// comma, semicolon and tab the file uses most, or spaces if it has none. Blank lines are skipped.
class TableReader {
public:
    /// A filled cell past `widest` is an error, which keeps a huge row from taking huge memory.
    TableReader(const TextFile& file, int widest);

    /// Nothing at the end of the file. Throws InputError.
    std::optional<TableRow> next();

private:
    bool skipBlankLines();
    std::string_view takeUntilSeparator();
    std::string takeCell(int column);
    std::string takeQuoted(int column);

    std::string name_;
    std::string_view rest_;
    int widest_;
    int line_ = 1;
    char separator_;
};

} // namespace parlor
