#include "limits/oversize.h"

#include <gmock/gmock.h>

namespace parlor::test {
namespace {

class Limit : public testing::TestWithParam<Oversize> {};

TEST_P(Limit, IsNamedInTheRefusalWithinAGigabyte) {
    const TempFolder folder;
    const Finished finished = GetParam().startIn(folder)->wait();
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr(GetParam().cause));
}

INSTANTIATE_TEST_SUITE_P(Oversize, Limit, testing::ValuesIn(oversizeInputs()),
                         [](const auto& each) { return each.param.name; });

} // namespace
} // namespace parlor::test
