#include "core/text_file.h"
#include "games/mice/tiled_maps.h"
#include "support/levels.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace parlor {
namespace {

using namespace test;
using testing::HasSubstr;

TEST(TextFile, WritesThroughALinkAndLeavesNothingElseBehind) {
    const test::TempFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
    writeTextFile(folder / "link", "new");
    EXPECT_EQ(test::bytesOf(folder / "real"), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
    EXPECT_THAT(errorOf([&] { writeTextFile(folder / "no/file", "x"); }), HasSubstr("Cannot write the file"));
}

TEST(TextFile, RefusesAnEndlessOne) {
    EXPECT_THAT(errorOf([] { readTextFile("/dev/zero"); }), HasSubstr("16 MB"));
    EXPECT_THAT(run(withinAGigabyte({program("parlor-cli"), "mines", "replay", "/dev/zero"})).err,
                HasSubstr("16 MB"));
}

TEST(TiledTilesets, APipeIsNotTakenForOne) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const std::string map = folder.write("a.tmx", replaced(tmx(floorLayer()), "blind-mice.tsx", "pipe"));
    EXPECT_THAT(errorOf([&] { levelIn(map); }), HasSubstr("is missing"));
}

} // namespace
} // namespace parlor
