#pragma once

#include "terminal/command.h"

namespace parlor::code {

terminal::Command hintCommand();
terminal::Command solveCommand();

} // namespace parlor::code
