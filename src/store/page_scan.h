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

    /// Unset for a record of an index, or of a table without row IDs.
    std::optional<std::int64_t> rowId;
    /// A truncated text value is marked by a trailing zero byte.
    std::vector<Value> values;
};

/// Calls `take` for every record of nulls, integers and texts on every readable page. It bypasses SQL, which
/// reaches a page only through its parent pages and so can lose a whole table to one damaged page.
void scanPages(const std::filesystem::path& file, const std::function<void(const PageRecord&)>& take);

} // namespace parlor::store
