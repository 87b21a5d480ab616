#include "games/mice/formats/campaign.h"
#include "games/mice/tiled_maps.h"
#include "support/levels.h"
#include "support/process.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace parlor::mice {
namespace {

using namespace test;
using testing::HasSubstr;

/// Every tile, with air on all sides.
Level sampler() {
    return drawnLevel({"....................", ".ABCDEFGHIJKLM......", ".NOPQRSTUVWXYZ......",
                       ".@.~.^.%.-.=.!....$.", ".##################.", "...................."});
}

/// Runs the real editor, which packages.txt installs.
class TiledEditor : public testing::Test {
protected:
    void runTool(Words command) const {
        Words prefix{"env", "QT_QPA_PLATFORM=offscreen"};
        for (const char* name :
             {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            prefix.push_back(fmt::format("{}={}", name, home.path().string()));
        command.insert(command.begin(), prefix.begin(), prefix.end());
        const Finished finished = run(command);
        EXPECT_EQ(finished.code, 0) << finished.err;
    }

    /// Opens `from`, saves it as `to`, and returns that path.
    std::string saved(const std::string& from, const std::string& to, Words options = {}) const {
        options.insert(options.begin(), "tiled");
        options.insert(options.end(),
                       {"--export-map", to.ends_with(".tmx") ? "tmx" : "json", folder / from, folder / to});
        runTool(options);
        return folder / to;
    }

    TempFolder home;
    TempFolder folder;
};

TEST_F(TiledEditor, ALevelGoesThereAndBackUnchanged) {
    const std::string title = "=\"Höhle\" <&> 洞窟\nby me";
    for (const Level& level : {sampler(), builtInLevel(3)})
        for (const char* ours : {"ours.tmx", "ours.tmj"}) {
            writeLevel(folder / ours, level, title);
            for (const char* theirs : {"theirs.tmx", "theirs.json"}) {
                const LevelFile file = levelIn(saved(ours, theirs));
                EXPECT_EQ(file.level, level) << ours << " to " << theirs;
                EXPECT_EQ(file.title, title);
                EXPECT_THAT(file.warnings, testing::IsEmpty());
            }
        }
}

TEST_F(TiledEditor, ItsEmbeddedTilesetsAreRead) {
    writeLevel(folder / "ours.tmx", sampler(), "");
    for (const char* theirs : {"theirs.tmx", "theirs.tmj"}) {
        const std::string text = bytesOf(saved("ours.tmx", theirs, {"--embed-tilesets", "--minimize"}));
        EXPECT_THAT(text, HasSubstr("\"LZ\""));
        EXPECT_EQ(readLevel({"alone", text}).level, sampler());
    }
}

TEST_F(TiledEditor, ItsCompressedAndInfiniteMapsAreRead) {
    writeLevel(folder / "ours.tmj", sampler(), "");
    for (const std::string compression : {"", "gzip", "zlib", "zstd"})
        for (const std::string infinite : {"false", "true"}) {
            // Tiled saves all layers in the format of the last that it read.
            const std::string last = fmt::format(
                R"(}}, {{"type": "tilelayer", "encoding": "base64", "compression": "{}", "chunks": []}}]
}})",
                compression);
            folder.write("asked.tmj",
                         replaced(replaced(bytesOf(folder / "ours.tmj"), "false", infinite), "}]\n}", last));
            for (const char* theirs : {"theirs.tmx", "theirs.tmj"}) {
                const std::string text = bytesOf(saved("asked.tmj", theirs));
                EXPECT_THAT(text, testing::AllOf(HasSubstr("base64"), HasSubstr(compression)));
                EXPECT_EQ(text.find("chunk") != std::string::npos, infinite == "true");
                EXPECT_EQ(levelIn(folder / theirs).level, sampler()) << compression << ' ' << infinite;
            }
        }
}

TEST_F(TiledEditor, ItsGroupsObjectsTemplatesAndNegativeChunksAreRead) {
    writeLevel(folder / "ours.tmx", sampler(), "");
    folder.write("snake.tx", fmt::format(R"(<template>{}<object gid="6" width="32" height="32"/></template>)",
                                         shippedTileset));
    folder.write("made.tmx",
                 tmx(tileLayer("Floor", chunk(-2, -1, "0,0,1,2147483649") + chunk(0, -1, "0,5,1,1")) +
                         R"(<group offsetx="-64" offsety="-32">)" +
                         objectLayer(R"(<object id="1" name="Start" x="9" y="9"><point/></object>
                             <object id="2" template="snake.tx" x="32" y="32"/>
                             <object id="3" gid="8" x="64" y="32" width="32" height="32"/>)") +
                         "</group>" + tileLayer("Old", chunk(0, 0, "3,3,3,3"), R"(visible="0")"),
                     infiniteFourByTwo));
    for (const char* theirs : {"theirs.tmx", "theirs.tmj"})
        EXPECT_EQ(levelIn(saved("made.tmx", theirs)).level, drawnLevel({"@~A$", "####"})) << theirs;
}

TEST_F(TiledEditor, ItDrawsAPictureOfItsOwnForEachTile) {
    // A picture that is missing is drawn as the same mark for every tile.
    std::set<std::string> pictures;
    for (const char* row : {"@$.", "@$#", "@$%", "@$^", "@$~", "@$A", "@$Z"}) {
        writeLevel(folder / "ours.tmx", drawnLevel({row}), "");
        runTool({"tmxrasterizer", folder / "ours.tmx", folder / "drawn.png"});
        EXPECT_TRUE(pictures.insert(bytesOf(folder / "drawn.png")).second) << row;
    }
}

} // namespace
} // namespace parlor::mice
