#include "core/random.h"
#include "store/chunked_text.h"

#include <gmock/gmock.h>

namespace parlor::store {
namespace {

TEST(ChunkedText, BehavesAsAStringAndLeavesItsCopiesAlone) {
    Random random(1);
    ChunkedText chunked;
    std::string plain;
    for (int round = 0; round < 500; ++round) {
        const ChunkedText copy = chunked;
        const std::string before = plain;
        if (random.below(3) == 0) {
            // Half of the cuts fall on a chunk's edge.
            const std::size_t size = random.below(static_cast<int>(plain.size()) + 1);
            plain.resize(random.below(2) == 0 ? size : size - size % ChunkedText::chunkSize);
            chunked.truncate(plain.size());
        } else {
            const std::string more(random.below(2500), static_cast<char>('a' + round % 26));
            plain += more;
            chunked.append(more);
        }
        ASSERT_EQ(chunked.text(), plain);
        ASSERT_EQ(chunked.chunkCount(), (plain.size() + ChunkedText::chunkSize - 1) / ChunkedText::chunkSize);
        ASSERT_EQ(copy.text(), before);
    }
}

TEST(ChunkedText, AVeryLongOneGoesWithoutOverflowingTheStack) {
    EXPECT_EQ(ChunkedText(std::string(200'000 * ChunkedText::chunkSize, 'a')).chunkCount(), 200'000U);
}

} // namespace
} // namespace parlor::store
