#include "games/mice/formats/utf8.h"

#include <nlohmann/json.hpp>

namespace parlor::mice {

std::string validUtf8(const std::string& bytes) {
    using Json = nlohmann::json;
    return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

} // namespace parlor::mice
