#include "terminal/json_line.h"

#include <nlohmann/json.hpp>

namespace parlor::terminal {

JsonLine::JsonLine() : object_(std::make_unique<nlohmann::ordered_json>(nlohmann::ordered_json::object())) {}

JsonLine::~JsonLine() = default;
JsonLine::JsonLine(JsonLine&& other) noexcept = default;
JsonLine& JsonLine::operator=(JsonLine&& other) noexcept = default;

JsonLine& JsonLine::add(const char* key, std::int64_t number) {
    (*object_)[key] = number;
    return *this;
}

JsonLine& JsonLine::add(const char* key, std::string_view text) {
    (*object_)[key] = text;
    return *this;
}

JsonLine& JsonLine::add(const char* key, const std::vector<std::string>& texts) {
    (*object_)[key] = texts;
    return *this;
}

JsonLine& JsonLine::add(const char* key, const std::vector<int>& numbers) {
    (*object_)[key] = numbers;
    return *this;
}

JsonLine& JsonLine::add(const char* key, Cell cell) {
    (*object_)[key] = {cell.x, cell.y};
    return *this;
}

JsonLine& JsonLine::add(const char* key, const std::map<std::string, std::int64_t>& numbers) {
    (*object_)[key] = numbers;
    return *this;
}

JsonLine& JsonLine::add(const char* key, const std::vector<Cell>& cells) {
    nlohmann::ordered_json& list = (*object_)[key] = nlohmann::ordered_json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return *this;
}

JsonLine& JsonLine::add(const char* key, const Grid<double>& rows) {
    nlohmann::ordered_json& list = (*object_)[key] = nlohmann::ordered_json::array();
    for (auto row = rows.begin(); row != rows.end(); row += rows.size().width)
        list.push_back(std::vector(row, row + rows.size().width));
    return *this;
}

JsonLine& JsonLine::add(const char* key, const Figures& figures) {
    std::map<std::string, std::int64_t> numbers;
    for (const std::string& name : figures.keys())
        numbers[name] = *figures[name];
    return add(key, numbers);
}

JsonLine& JsonLine::add(const char* key, const JsonLine& object) {
    (*object_)[key] = *object.object_;
    return *this;
}

JsonLine& JsonLine::add(const char* key, const std::vector<JsonLine>& objects) {
    nlohmann::ordered_json& list = (*object_)[key] = nlohmann::ordered_json::array();
    for (const JsonLine& object : objects)
        list.push_back(*object.object_);
    return *this;
}

JsonLine& JsonLine::addNull(const char* key) {
    (*object_)[key] = nullptr;
    return *this;
}

JsonLine& JsonLine::addFlag(const char* key, bool flag) {
    (*object_)[key] = flag;
    return *this;
}

JsonLine& JsonLine::addReal(const char* key, double number) {
    (*object_)[key] = number;
    return *this;
}

std::string JsonLine::text() const {
    return object_->dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

} // namespace parlor::terminal
