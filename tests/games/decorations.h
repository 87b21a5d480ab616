#pragma once

#include "core/text.h"

#include <fmt/core.h>

#include <functional>

namespace parlor::test {

using CellTexts = std::vector<std::vector<std::string>>;

struct Decoration {
    std::string name;
    std::function<std::string(const CellTexts&)> write;
    /// Whether a cell may be left empty.
    bool takesBlanks = false;
};

inline std::string linesOf(const CellTexts& rows, const std::string& start, const std::string& between,
                           const std::string& end) {
    std::string text;
    for (const std::vector<std::string>& row : rows)
        text += start + joined(row, between) + end;
    return text;
}

inline std::string ruleOf(const CellTexts& rows, const std::string& joint, const std::string& stroke) {
    return joint + joined(std::vector(rows[0].size(), stroke), joint) + joint + '\n';
}

inline std::string columnNames(const CellTexts& rows) {
    std::vector<std::string> names;
    for (std::size_t x = 0; x < rows[0].size(); ++x)
        names.push_back((x < 26 ? "" : "A") + std::string(1, static_cast<char>('A' + x % 26)));
    return joined(names, ",") + '\n';
}

inline std::string withCoordinates(const CellTexts& rows) {
    std::string text = "  ";
    for (std::size_t x = 0; x < rows[0].size(); ++x)
        text += fmt::format(" {}", x);
    for (std::size_t y = 0; y < rows.size(); ++y)
        text += fmt::format("\n{:2}  {}", y, joined(rows[y], " "));
    return text + '\n';
}

/// Each way in which people dress up a grid.
inline std::vector<Decoration> decorations() {
    const auto lines = [](const std::string& start, const std::string& between, const std::string& end) {
        return [=](const CellTexts& rows) { return linesOf(rows, start, between, end); };
    };
    return {{"plain", lines("", "", "\n")},
            {"spaced", lines("  ", " ", " \r\n")},
            {"commas", lines("", ",", "\n"), true},
            {"quoted", lines("\"", "\";\"", "\"\n"), true},
            {"tabs", lines("", "\t", "\n"), true},
            {"quoted in a reply", lines("> ", " ", "\n")},
            {"Discord spoilers", lines("||", "||||", "||\n")},
            {"spaced spoilers", lines("||`", "`|| ||`", "`||\n")},
            {"Reddit spoilers", lines(">!", "!< >!", "!<\n\n")},
            {"bracketed cells", lines("[", "][", "]\n"), true},
            {"in a message",
             [](const CellTexts& rows) {
                 return "What do you think of this?\n```\n" + linesOf(rows, "", "", "\n") +
                        "```\nthanks, and sleep well!\n";
             }},
            {"Markdown",
             [](const CellTexts& rows) {
                 return linesOf({rows[0]}, "| ", " | ", " |\n") + ruleOf(rows, "|", ":-:") +
                        linesOf({rows.begin() + 1, rows.end()}, "| ", " | ", " |\n");
             },
             true},
            {"ruled",
             [](const CellTexts& rows) {
                 return ruleOf(rows, "+", "---") +
                        linesOf(rows, "| ", " | ", " |\n" + ruleOf(rows, "+", "---"));
             },
             true},
            {"box",
             [](const CellTexts& rows) {
                 return ruleOf(rows, "┬", "─") + linesOf(rows, "│", "│", "│\n") + ruleOf(rows, "┴", "─");
             },
             true},
            {"list", [](const CellTexts& rows) { return "[" + linesOf(rows, "[", ",", "],") + "]\n"; }},
            {"array",
             [](const CellTexts& rows) {
                 return "board = np.array([\n" + linesOf(rows, "    ['", "', '", "'],\n") + "])\n";
             }},
            {"indented JSON",
             [](const CellTexts& rows) {
                 return "[\n" + linesOf(rows, "  [\n    ", ",\n    ", "\n  ],\n") + "]\n";
             }},
            {"strings", [](const CellTexts& rows) { return "[" + linesOf(rows, "\"", "", "\", ") + "]\n"; }},
            {"header row",
             [](const CellTexts& rows) { return columnNames(rows) + linesOf(rows, "", ",", "\n"); }, true},
            {"coordinates", withCoordinates}};
}

} // namespace parlor::test
