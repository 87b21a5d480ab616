#pragma once

#include "support/process.h"

#include <memory>

namespace parlor::test {

/// An input past one of the limits in docs/limits.md.
struct Oversize {
    std::string name;
    /// What the refusal must say.
    std::string cause;
    /// Of parlor-cli. A last word that starts with "file" stands for the input, which is otherwise piped in.
    Words arguments;
    std::function<std::string()> bytes = [] { return std::string(); };

    /// Writes the input, and then starts the command that takes it.
    std::unique_ptr<Process> startIn(const TempFolder& folder) const;
};

std::vector<Oversize> oversizeInputs();

} // namespace parlor::test
