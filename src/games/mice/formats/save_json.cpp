#include "games/mice/formats/save_json.h"

#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace parlor::mice {
namespace {

using Json = nlohmann::json;

constexpr int largestNumber = 1'000'000'000;

Place placeOfByte(const TextFile& file, std::size_t byte) {
    const std::string_view before = std::string_view(file.text).substr(0, byte > 0 ? byte - 1 : 0);
    const std::size_t lineStart = before.rfind('\n') + 1; // npos + 1 is 0.
    return {file.name, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - lineStart) + 1};
}

Json parse(const TextFile& file) {
    const auto limitDepth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > 32)
            throw InputError({file.name}, say("The JSON is nested too deeply to be saved progress."));
        return depth <= 1; // Only the top level's values matter.
    };
    try {
        return Json::parse(file.text, limitDepth, true, true);
    } catch (const Json::parse_error& error) {
        throw InputError(placeOfByte(file, error.byte), say("This is not valid JSON."));
    } catch (const Json::exception&) {
        throw InputError({file.name}, say("A number in the file is too large."));
    }
}

/// Also accepts 2.0 and "2", which other programs may write for 2.
std::optional<int> wholeNumberIn(const Json& value) {
    if (value.is_string())
        return parseInt(trimmed(value.get<std::string>()));
    if (!value.is_number())
        return std::nullopt;
    const auto number = value.get<double>();
    const bool whole = number == std::floor(number) && std::abs(number) <= largestNumber;
    return whole ? std::optional(static_cast<int>(number)) : std::nullopt;
}

int field(const Json& object, std::string_view key, int least, const std::string& file) {
    for (const auto& item : object.items()) {
        if (lowerCase(trimmed(item.key())) != lowerCase(key))
            continue;
        const std::optional<int> number = wholeNumberIn(item.value());
        if (!number || *number < least || *number > largestNumber)
            throw InputError({file}, say(R"("{}" must be a whole number from {} to {}, not {}.)", key, least,
                                         groupedNumber(largestNumber), quotedText(item.value().dump())));
        return *number;
    }
    throw InputError({file}, say(R"(The file has no number "{}", so it is not saved progress.)", key));
}

} // namespace

Progress readSaveJson(const TextFile& file) {
    const Json object = parse(file);
    return {field(object, "maxUnlockedLevel", 1, file.name), field(object, "highScore", 0, file.name)};
}

std::string saveJson(const Progress& progress) {
    return fmt::format(R"({{"maxUnlockedLevel": {}, "highScore": {}}})", progress.maxUnlockedLevel,
                       progress.highScore) +
           '\n';
}

} // namespace parlor::mice
