#include "core/random.h"

#include <gmock/gmock.h>

namespace parlor {
namespace {

TEST(Random, IsXoshiro256StarStarSeededBySplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0x99EC5F36CB75F2B4U);
    EXPECT_EQ(random.next(), 0xBF6E1F784956452AU);
    EXPECT_EQ(random.next(), 0x1A5F849D4933E6E0U);
}

TEST(Random, MapsToARangeByRemainder) {
    EXPECT_EQ(Random(0).below(1000), static_cast<int>(0x99EC5F36CB75F2B4U % 1000));
    EXPECT_EQ(Random(0).below(1), 0);
}

TEST(Random, FreshSeedsDiffer) {
    EXPECT_NE(freshSeed(), freshSeed());
}

} // namespace
} // namespace parlor
