#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace parlor::test {

/// One kernel on fixed inputs. Each function returns a digest of all that the kernel gave.
struct KernelTrial {
    std::string name;
    std::function<std::uint64_t()> plain;
    /// With the instruction set that is in use when it is called.
    std::function<std::uint64_t()> vectors;
};

std::vector<KernelTrial> kernelTrials();

/// Calls `work` with each instruction set of this processor in use, and passes its name.
void forEachInstructionSet(const std::function<void(const std::string&)>& work);

} // namespace parlor::test
