#pragma once

#include <functional>
#include <string>
#include <vector>

namespace parlor::fuzz {

/// One of Parlor's parsers, and what must hold of whatever it accepts.
struct Target {
    std::string name;
    /// Throws InputError for input that it refuses. Any other exception is a finding.
    std::function<void(const std::string& bytes)> take;
    /// Sound input to start from.
    std::function<std::vector<std::string>()> seeds;
};

std::vector<Target> allTargets();

} // namespace parlor::fuzz
