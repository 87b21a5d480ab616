#pragma once

#include <functional>
#include <string>

namespace parlor::store {

/// A message to the player about the store. It is worded only when it is delivered, since the language
/// setting is itself in the store.
using Notice = std::function<std::string()>;

} // namespace parlor::store
