#pragma once

#include <stdexcept>
#include <string>

namespace parlor {

/// Where in a file something stands, counted from 1 as editors and spreadsheets do. 0 means "not known".
struct Place {
    std::string file;
    int row = 0;
    int column = 0;
};

/// "level.csv: row 3, column 7: cause"
std::string placed(const Place& place, const std::string& cause);

/// Something that a person typed or gave cannot be used. The message is for that person.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
    InputError(const Place& place, const std::string& cause) : std::runtime_error(placed(place, cause)) {}
};

} // namespace parlor
