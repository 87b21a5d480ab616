#pragma once

#include <string>

namespace parlor::mice {

/// Replaces invalid UTF-8, which an escape sequence in a file can produce, with U+FFFD.
std::string validUtf8(const std::string& bytes);

} // namespace parlor::mice
