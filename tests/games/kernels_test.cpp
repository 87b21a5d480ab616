#include "support/kernel_trials.h"

#include <gmock/gmock.h>

namespace parlor::test {
namespace {

TEST(Kernels, EveryInstructionSetAgreesWithPlainCode) {
    for (const KernelTrial& trial : kernelTrials()) {
        const std::uint64_t wanted = trial.plain();
        forEachInstructionSet(
            [&](const std::string& set) { EXPECT_EQ(trial.vectors(), wanted) << trial.name << ", " << set; });
    }
}

} // namespace
} // namespace parlor::test
