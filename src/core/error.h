#pragma once

#include <stdexcept>
#include <string>

namespace parlor {

/// A position in a file, counted from 1 as editors and spreadsheets do. 0 means unknown.
struct Place {
    std::string file;
    int row = 0;
    int column = 0;
};

/// "level.csv: row 3, column 7: cause"
std::string placed(const Place& place, const std::string& cause);

/// An error in the user's input. Its message is written for the user.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
    InputError(const Place& place, const std::string& cause) : std::runtime_error(placed(place, cause)) {}
};

} // namespace parlor
