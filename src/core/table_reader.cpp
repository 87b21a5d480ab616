#include "core/table_reader.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <algorithm>

namespace parlor {
namespace {

char findSeparator(std::string_view text) {
    // From the end, so that a title's punctuation counts least.
    constexpr std::size_t sampleSize = 65536;
    text = text.substr(0, text.find_last_not_of(" \n") + 1);
    const std::string_view sample = text.substr(text.size() - std::min(text.size(), sampleSize));
    const auto commas = std::ranges::count(sample, ',');
    const auto semicolons = std::ranges::count(sample, ';');
    const auto tabs = std::ranges::count(sample, '\t');
    const auto marks = std::max(commas, semicolons);
    // Tabs and spaces also pad the cells of other separators, so they must outnumber these clearly.
    if (tabs > marks * 3)
        return '\t';
    if (std::ranges::count(sample, ' ') > marks * 32)
        return ' ';
    return semicolons > commas ? ';' : ',';
}

/// Hand-typed cells come in single quotes too, and word processors curl them.
std::string_view withoutOtherQuotes(std::string_view cell) {
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] : {Pair{"'", "'"}, Pair{"\u201C", "\u201D"}, Pair{"\u2018", "\u2019"}})
        if (cell.size() >= open.size() + close.size() && cell.starts_with(open) && cell.ends_with(close))
            return trimmed(cell.substr(open.size(), cell.size() - open.size() - close.size()));
    return cell;
}

} // namespace

TableReader::TableReader(const TextFile& file, int widest)
    : name_(file.name), rest_(file.text), widest_(widest), separator_(findSeparator(file.text)) {
    // Excel's way to name the separator.
    if (rest_.size() > 5 && lowerCase(rest_.substr(0, 4)) == "sep=" && rest_[5] == '\n') {
        separator_ = rest_[4];
        rest_.remove_prefix(6);
        ++line_;
    }
}

std::optional<TableRow> TableReader::next() {
    if (!skipBlankLines())
        return std::nullopt;
    TableRow row{.line = line_};
    for (bool more = true; more;) {
        std::string cell = takeCell(row.length + 1);
        if (!cell.empty() || separator_ != ' ')
            ++row.length;
        if (!cell.empty()) {
            if (row.length > widest_)
                throw InputError({name_, row.line, row.length},
                                 say("A row can have {} cells at most.", widest_));
            row.cells.resize(row.length);
            row.cells.back() = std::move(cell);
        }
        more = !rest_.empty() && rest_.front() != '\n';
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), 1));
    }
    ++line_;
    return row;
}

bool TableReader::skipBlankLines() {
    while (!rest_.empty()) {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        const bool hasSeparator = separator_ != ' ' && line.find(separator_) != std::string_view::npos;
        const bool fence = line.starts_with("```"); // Around a table pasted from a forum or a chat.
        if (!fence && (hasSeparator || !trimmed(line).empty()))
            return true;
        rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
        ++line_;
    }
    return false;
}

std::string_view TableReader::takeUntilSeparator() {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != separator_ && rest_[length] != '\n')
        ++length;
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return trimmed(taken);
}

std::string TableReader::takeCell(int column) {
    const std::string_view before = rest_;
    const std::string_view plain = takeUntilSeparator();
    if (plain.empty())
        return {};
    if (plain.front() != '"')
        return std::string(withoutOtherQuotes(plain));
    rest_ = before.substr(before.find('"') + 1);
    std::string cell = takeQuoted(column);
    cell += takeUntilSeparator();
    return std::string(trimmed(cell));
}

std::string TableReader::takeQuoted(int column) {
    std::string cell;
    while (true) {
        const std::size_t quote = rest_.find('"');
        if (quote == std::string_view::npos)
            throw InputError({name_, line_, column}, say("A quotation mark opens here and never closes."));
        cell += rest_.substr(0, quote);
        rest_.remove_prefix(quote + 1);
        if (!rest_.starts_with('"'))
            break;
        cell += '"';
        rest_.remove_prefix(1);
    }
    line_ += static_cast<int>(std::ranges::count(cell, '\n'));
    return cell;
}

} // namespace parlor
