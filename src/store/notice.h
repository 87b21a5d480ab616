#pragma once

#include <functional>
#include <string>

namespace parlor::store {

/// What the player should know about the store. It is put into words only when it is told, since the
/// player's language is itself in the store.
using Notice = std::function<std::string()>;

} // namespace parlor::store
