#pragma once

#include "core/figures.h"
#include "core/grid.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::terminal {

/// One JSON object, with its keys in the order they were added.
class JsonLine {
public:
    JsonLine();
    ~JsonLine();
    JsonLine(JsonLine&& other) noexcept;
    JsonLine& operator=(JsonLine&& other) noexcept;

    JsonLine& add(const char* key, std::int64_t number);
    JsonLine& add(const char* key, std::string_view text);
    JsonLine& add(const char* key, const std::vector<std::string>& texts);
    JsonLine& add(const char* key, const std::vector<int>& numbers);
    JsonLine& add(const char* key, Cell cell);
    JsonLine& add(const char* key, const std::map<std::string, std::int64_t>& numbers);
    JsonLine& add(const char* key, const std::vector<Cell>& cells);
    JsonLine& add(const char* key, const Grid<double>& rows);
    JsonLine& add(const char* key, const Figures& figures);
    JsonLine& add(const char* key, const JsonLine& object);
    JsonLine& add(const char* key, const std::vector<JsonLine>& objects);
    JsonLine& addNull(const char* key);
    JsonLine& addFlag(const char* key, bool flag);
    JsonLine& addReal(const char* key, double number);

    /// Bytes that are not UTF-8 become U+FFFD.
    std::string text() const;

private:
    std::unique_ptr<nlohmann::ordered_json> object_;
};

} // namespace parlor::terminal
