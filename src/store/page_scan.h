#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace parlor::store {

/// A record as it lies on a page of an SQLite file. The page does not say which table it belongs to.
struct PageRecord {
    using Value = std::variant<std::monostate, std::int64_t, std::string>;

    /// Nothing for the record of an index, or of a table without row IDs.
    std::optional<std::int64_t> rowId;
    /// A text whose end is lost ends in a zero byte.
    std::vector<Value> values;
};

/// Gives every record of nulls, integers and texts on every page that can be read. SQL finds a page only
/// through the pages above it, so it would lose a whole table to one damaged page.
void scanPages(const std::filesystem::path& file, const std::function<void(const PageRecord&)>& take);

} // namespace parlor::store
