#pragma once

#include "core/text.h"

#include <limits>

namespace parlor::store {

/// The Change that stores a setting. `Setting::to` makes one.
struct SetSetting {
    std::string key;
    std::string value;
};

/// A preference: its key, and its default value `usual`.
template <class Value>
struct Setting;

template <>
struct Setting<std::string> {
    std::string key;
    std::string usual;

    SetSetting to(const std::string& value) const { return {key, value}; }
    std::string from(const std::string& text) const { return text; }
};

template <>
struct Setting<bool> {
    std::string key;
    bool usual = false;

    SetSetting to(bool value) const { return {key, value ? "1" : "0"}; }
    bool from(const std::string& text) const { return text == "1" || (text != "0" && usual); }
};

/// A stored number outside the range reads as the default.
template <>
struct Setting<int> {
    std::string key;
    int usual = 0;
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    SetSetting to(int value) const { return {key, std::to_string(value)}; }
    int from(const std::string& text) const {
        const int value = parseInt(text).value_or(usual);
        return value >= least && value <= most ? value : usual;
    }
};

} // namespace parlor::store
