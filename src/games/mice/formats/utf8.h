#pragma once

#include <string>

namespace parlor::mice {

/// With U+FFFD in place of bytes that are no UTF-8, which an escape in a file can spell.
std::string validUtf8(const std::string& bytes);

} // namespace parlor::mice
