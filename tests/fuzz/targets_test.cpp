#include "fuzz/targets.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor::fuzz {
namespace {

TEST(Fuzzing, StartsFromInputThatIsAccepted) {
    for (const Target& target : allTargets()) {
        EXPECT_FALSE(target.seeds().empty()) << target.name;
        for (const std::string& seed : target.seeds())
            EXPECT_EQ(test::errorOf([&] { target.take(seed); }), "(accepted)") << target.name << ": " << seed;
    }
}

} // namespace
} // namespace parlor::fuzz
