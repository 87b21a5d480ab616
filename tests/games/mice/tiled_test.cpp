#include "support/levels.h"
#include "tiled_maps.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace parlor::mice {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Without the warning that most maps of two rows would get.
LevelFile read(const std::string& text) {
    LevelFile file = readLevel(decodeText("map", text));
    std::erase_if(file.warnings, testing::Matches(HasSubstr("headroom")));
    return file;
}

std::string refusalOf(const std::string& text) {
    return errorOf([&] { read(text); });
}

Level floorLevel() {
    return drawnLevel({"@..$", "####"});
}

std::string binaryTmx(const std::string& bytes, const std::string& compression) {
    return tmx(
        fmt::format("<layer name='Floor'><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
                    compression, base64(bytes)));
}

std::string tilesetOf(int firstGid, const std::string& tiles) {
    return fmt::format(R"(<tileset firstgid="{}" name="Mine">{}</tileset>)", firstGid, tiles);
}

constexpr const char* ownTiles = R"(<tile id="0" type="W"/><tile id="3" type="ST"/><tile id="4" type="EN"/>)";
constexpr const char* jsonFloor = R"({"type": "tilelayer", "name": "Floor", "data": [4,0,0,5, 1,1,1,1]})";

TEST(TiledData, IsReadInEveryEncoding) {
    EXPECT_EQ(read(tmx(floorLayer())).level, floorLevel());
    EXPECT_EQ(read(tmj(jsonFloor)).level, floorLevel());
    EXPECT_EQ(read(tmx(R"(<layer><data><tile gid="4"/><tile/><tile gid="0"/><tile gid="5"/>)" +
                       repeatedText(R"(<tile gid="1"/>)", 4) + "</data></layer>"))
                  .level,
              floorLevel());
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string bytes = packed(floorBytes(), compression);
        EXPECT_EQ(read(binaryTmx(bytes, compression)).level, floorLevel()) << compression;
        EXPECT_EQ(read(tmj(fmt::format(R"({{"encoding": "base64", "compression": "{}", "data": "{}"}})",
                                       compression, base64(bytes))))
                      .level,
                  floorLevel());
    }
}

TEST(TiledData, AFlippedTileIsTheSameTile) {
    const std::string gids = fmt::format("{},{},0,{}, {},{},1,1", 0x8000'0004U, 0x8000'0000U, 0x4000'0005U,
                                         0x2000'0001U, 0xF000'0001U);
    EXPECT_EQ(read(tmx(tileLayer("Floor", gids))).level, floorLevel());
    EXPECT_EQ(read(tmj(R"({"data": [)" + gids + "]}")).level, floorLevel());
}

TEST(TiledData, DamageIsNamedWithItsLayer) {
    EXPECT_EQ(refusalOf(tmx(tileLayer("Floor", "4,0,5"))),
              R"(map: layer "Floor": The data holds 3 tiles, which is too few for 4x2.)");
    EXPECT_THAT(refusalOf(tmx(tileLayer("Floor", "4,0,0,5,1,1,1,1,1"))),
                HasSubstr("more tiles than fit in 4x2"));
    for (const std::string gid : {"-1", "4294967296", "1.5"}) {
        EXPECT_THAT(refusalOf(tmx(tileLayer("Floor", gid))), HasSubstr(gid + "\" is not a tile's number"));
        EXPECT_THAT(refusalOf(tmj(R"({"data": [)" + gid + "]}")), HasSubstr("is not a tile's number"));
    }
    for (const std::string compression : {"zlib", "gzip", "zstd"})
        EXPECT_THAT(refusalOf(binaryTmx(packed(floorBytes(), compression).substr(0, 14), compression)),
                    HasSubstr(compression + " data is cut off or damaged"));
    EXPECT_THAT(refusalOf(binaryTmx("x", "lzma")), HasSubstr(R"(compression "lzma" is unknown)"));
    EXPECT_THAT(refusalOf(replaced(tmx(floorLayer()), "csv", "base64")), HasSubstr("base64 data"));
    EXPECT_THAT(refusalOf(replaced(tmx(floorLayer()), "csv", "hex")), HasSubstr(R"(encoding "hex")"));
}

TEST(TiledTiles, BelongToTheTilesetWithTheLargestFirstGidNotAboveThem) {
    const std::string tilesets = tilesetOf(100, ownTiles) + tilesetOf(3, R"(<tile id="0" type="D"/>)");
    EXPECT_EQ(read(tmx(tileLayer("L", "103,0,0,104, 100,3,3,100"), fourByTwo, tilesets)).level,
              drawnLevel({"@..$", "#%%#"}));
    EXPECT_THAT(refusalOf(tmx(tileLayer("L", "0,2,0,0, 0,0,0,0"), fourByTwo, tilesets)),
                HasSubstr("x 1, y 0: Tile number 2 is in none of the map's tilesets."));
}

TEST(TiledTiles, AreKnownByTypeClassOrProperty) {
    const auto tileWith = [](const std::string& rest) {
        const std::string tileset = tilesetOf(1, ownTiles + ("<tile id='1' " + rest));
        return read(tmx(tileLayer("L", "4,2,0,5, 1,1,1,1"), fourByTwo, tileset)).level[{1, 0}];
    };
    EXPECT_EQ(tileWith("type='es'/>"), Tile::SnakeSpawn);
    EXPECT_EQ(tileWith("class=' Wall '/>"), Tile::Wall);
    EXPECT_EQ(tileWith("type='enemy_spawn'/>"), Tile::SnakeSpawn);
    EXPECT_EQ(tileWith("type='Letter q'/>"), Tile{'Q'});
    EXPECT_EQ(tileWith("type='W'><properties><property name='Code' value='S'/></properties></tile>"),
              Tile::Spike);
    for (const char* tileset :
         {R"({"firstgid": 1, "tiles": [{"id": 0, "class": "wall"}, {"id": 3, "type": "start"},
              {"id": 4, "properties": [{"name": "tile", "type": "string", "value": "exit"}]}]})",
          R"({"firstgid": 1, "tiles": {"0": {"type": "W"}, "3": {"type": "ST"}},
              "tileproperties": {"4": {"tile": "EN"}}})"})
        EXPECT_EQ(read(tmj(jsonFloor, tileset)).level, floorLevel());
}

TEST(TiledTiles, OneThatIsNotKnownSaysWhatToDo) {
    EXPECT_THAT(refusalOf(tmx(floorLayer(), fourByTwo, tilesetOf(1, ""))),
                AllOf(HasSubstr(R"(map: layer "Floor", x 0, y 0: Tile 3 of the tileset "Mine" has no type.)"),
                      HasSubstr("set its Type or Class")));
    EXPECT_THAT(refusalOf(tmx(floorLayer(), fourByTwo, tilesetOf(1, R"(<tile id="3" type="lava"/>)"))),
                HasSubstr(R"(the unknown type "lava")"));
}

TEST(TiledTilesets, AreFoundFromTheMapsFolderInEitherFormat) {
    const TempFolder folder;
    std::filesystem::create_directory(folder / "maps");
    folder.write("own.tsx", tilesetOf(1, ownTiles));
    folder.write("own.tsj",
                 R"({"tiles": [{"id": 0, "type": "W"}, {"id": 3, "type": "ST"}, {"id": 4, "type": "EN"}]})");
    for (const char* source : {"../own.tsx", "..\\own.tsx", "../own.tsj"})
        EXPECT_EQ(
            levelIn(folder.write("maps/a.tmx", replaced(tmx(floorLayer()), "blind-mice.tsx", source))).level,
            floorLevel());
}

TEST(TiledTilesets, OneThatIsMissingMattersOnlyIfItIsUsed) {
    const std::string tilesets =
        shippedTileset + std::string(R"(<tileset firstgid="50" source="gone.tsx"/>)");
    EXPECT_EQ(read(tmx(floorLayer(), fourByTwo, tilesets)).level, floorLevel());
    EXPECT_THAT(refusalOf(tmx(tileLayer("L", "4,50,0,5, 1,1,1,1"), fourByTwo, tilesets)),
                HasSubstr("x 1, y 0: The tileset gone.tsx is missing."));
}

TEST(TiledTilesets, OnlyATilesetFileIsTakenForOne) {
    const TempFolder folder;
    std::filesystem::create_directory(folder / "folder");
    const auto refusalWith = [&](const std::string& source) {
        return errorOf(
            [&] { levelIn(folder.write("a.tmx", replaced(tmx(floorLayer()), "blind-mice.tsx", source))); });
    };
    EXPECT_THAT(refusalWith("folder"), HasSubstr("is missing"));
    EXPECT_THAT(refusalWith("a.tmx"), HasSubstr("a.tmx: This is not a Tiled tileset."));
    EXPECT_THAT(refusalWith(repeatedText("a/", 5000)), HasSubstr("too long"));
}

TEST(TiledLayers, AnUpperOneCoversALowerAndAirClearsIt) {
    const LevelFile file = read(
        tmx(floorLayer() + "<group><group>" + tileLayer("Top", "0,8,0,0, 0,2,7,0") + "</group></group>"));
    EXPECT_EQ(file.level, drawnLevel({"@A.$", "#%.#"}));
    EXPECT_THAT(file.warnings, IsEmpty());
}

TEST(TiledLayers, HiddenOnesAndImagesAreLeftOutWithAWarning) {
    const LevelFile file =
        read(tmx(R"(<imagelayer name="Sky"><image source="sky.png"/></imagelayer>)" + floorLayer() +
                 R"(<group name="Drafts" visible="0">)" + tileLayer("Old", "9,9,9,9, 9,9,9,9") + "</group>"));
    EXPECT_EQ(file.level, floorLevel());
    EXPECT_THAT(file.warnings,
                ElementsAre(HasSubstr(R"(layer "Sky": A level has no pictures)"),
                            R"(map: layer "Drafts": The layer is hidden, so it is left out.)"));
}

TEST(TiledLayers, OneMarkedIgnoreIsLeftOutQuietly) {
    const LevelFile file = read(tmj(jsonFloor + std::string(R"(, {"data": [99,0,0,0, 0,0,0,0],
        "properties": [{"name": "ignore", "type": "bool", "value": true}]})")));
    EXPECT_EQ(file.level, floorLevel());
    EXPECT_THAT(file.warnings, IsEmpty());
}

TEST(TiledLayers, OffsetsAddUpAndMoveByWholeTiles) {
    const LevelFile file =
        read(tmx(floorLayer() + R"(<group offsetx="64">)" +
                 tileLayer("Top", "0,0,0,0, 3,0,0,3", R"(offsetx="-30" offsety="-32")") + "</group>"));
    EXPECT_EQ(file.level, drawnLevel({"@^.$", "####"}));
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("rounded to whole tiles"),
                                           HasSubstr("x 4, y 0: What lies outside the map is left out.")));
}

TEST(TiledObjects, PointsRectanglesAndTilesBecomeTiles) {
    const LevelFile file = read(tmx(objectLayer(R"(
        <object class="wall" x="1" y="63" width="126" height="34"/>
        <object name="Start" x="2" y="0" width="28" height="64"/>
        <object type="ES" x="48" y="50"><point/></object>
        <object gid="8" x="66" y="33" width="32" height="32"/>
        <object gid="5" x="96" y="32" width="32" height="32" rotation="90"/>
        <object name="End" x="0" y="0" width="90" height="20"><text>A note</text></object>)"),
                                    R"(width="4" height="3")"));
    EXPECT_EQ(file.level, drawnLevel({"..A.", "@~.$", "####"}));
    EXPECT_THAT(file.warnings, IsEmpty());
}

TEST(TiledObjects, ATileHangsFromItsTilesetsAlignment) {
    for (const auto& [alignment, place] : {std::pair{"topleft", "x='32' y='0'"},
                                           {"center", "x='48' y='16'"},
                                           {"bottomright", "x='64' y='32'"}}) {
        const std::string tilesets =
            fmt::format("{}<tileset firstgid='50' objectalignment='{}'><tile id='0' type='S'/></tileset>",
                        shippedTileset, alignment);
        EXPECT_EQ(read(tmx(floorLayer() + objectLayer(fmt::format("<object gid='50' {}/>", place)), fourByTwo,
                           tilesets))
                      .level,
                  drawnLevel({"@^.$", "####"}))
            << alignment;
    }
}

TEST(TiledObjects, TakeWhatTheyLackFromTheirTemplate) {
    const TempFolder folder;
    folder.write("snake.tx", R"(<template><tileset firstgid="11" source="blind-mice.tsx"/>
        <object gid="16" width="32" height="32"/></template>)");
    folder.write("spike.tj", R"({"type": "template", "object": {"type": "spike", "point": true}})");
    const std::string map = tmx(floorLayer() + objectLayer(R"(<object template="snake.tx" x="32" y="32"/>
        <object template="spike.tj" x="70" y="10"/>)"));
    EXPECT_EQ(levelIn(folder.write("a.tmx", map)).level, drawnLevel({"@~^$", "####"}));
    EXPECT_THAT(refusalOf(map), HasSubstr("The template snake.tx is missing."));
}

TEST(TiledObjects, ThoseThatCannotBeTilesGetAWarning) {
    const LevelFile file = read(tmx(floorLayer() + objectLayer(R"(
        <object id="1" name="camera" x="40" y="0"/><object id="2" name="light" x="70" y="0"/>
        <object id="3" type="wall" x="40" y="0"><polygon points="0,0 9,9 0,9"/></object>
        <object id="4" type="wall" x="40" y="0" visible="0"/>
        <object id="5" type="snake" x="40" y="32"/>)")));
    EXPECT_EQ(file.level, drawnLevel({"@..$", "#~##"}));
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("The first is object 1."), HasSubstr("Polygons"),
                                           HasSubstr("Hidden objects"),
                                           HasSubstr("x 1, y 1: An object takes the place of a solid tile")));
}

TEST(TiledMaps, AnInfiniteOneIsCutToItsTilesWhereTheyLeaveItsStatedSize) {
    const auto infinite = [](const std::string& chunks) {
        return read(tmx(tileLayer("Empty", "") + tileLayer("L", chunks), infiniteFourByTwo));
    };
    const LevelFile negative = infinite(chunk(-2, -16, "0,4,0,1") + chunk(0, -16, "5,0,1,0"));
    EXPECT_EQ(negative.level, drawnLevel({"@$", "##"}));
    EXPECT_THAT(negative.warnings, ElementsAre(HasSubstr("the level is the 2x2 tiles from x -1, y -16")));
    const LevelFile within = infinite(chunk(1, 1, "4,5,0,0"));
    EXPECT_EQ(within.level, drawnLevel({"....", ".@$."}));
    EXPECT_THAT(within.warnings, IsEmpty());
    EXPECT_EQ(infinite(chunk(3, 1, "4,5,0,0")).level, drawnLevel({"..", "@$"}));
    EXPECT_EQ(infinite(chunk(-9, -9, "7,0,4,5")).level, drawnLevel({"..", "@$"}));
}

TEST(TiledMaps, TilesMayHaveAnySizeButMustBeOrthogonal) {
    const std::string map = tmx(floorLayer() + objectLayer(R"(<object name="snake" x="20" y="4"/>)"));
    const LevelFile narrow = read(replaced(map, R"(tilewidth="32")", R"(tilewidth="8")"));
    EXPECT_EQ(narrow.level, drawnLevel({"@.~$", "####"}));
    EXPECT_THAT(narrow.warnings, ElementsAre(HasSubstr("8x32 pixels")));
    EXPECT_THAT(refusalOf(replaced(map, "orthogonal", "isometric")),
                HasSubstr(R"(orientation is "isometric")"));
    EXPECT_THAT(refusalOf(replaced(map, R"(tilewidth="32")", "")),
                HasSubstr("width and height of its tiles"));
}

TEST(TiledMaps, NeedExactlyOneStartAndAnEnd) {
    EXPECT_THAT(refusalOf(tmx(tileLayer("L", "0,0,0,5, 1,1,1,1"))), HasSubstr("no Start"));
    EXPECT_THAT(refusalOf(tmx(tileLayer("L", "4,0,0,0, 1,1,1,1"))), HasSubstr("no End"));
    EXPECT_THAT(refusalOf(tmx("", infiniteFourByTwo)), HasSubstr("no Start"));
    EXPECT_EQ(
        refusalOf(tmx(floorLayer() + tileLayer("Top", "0,0,4,0, 0,0,0,0"))),
        R"(map: layer "Top", x 2, y 0: This is a second Start. The first is in the layer "Floor" at x 0, y 0.)");
    EXPECT_THAT(refusalOf(tmx(floorLayer() + tileLayer("Top", "1,0,0,0, 0,0,0,0"))),
                HasSubstr(R"(layer "Top", x 0, y 0: This covers the Start)"));
    EXPECT_THAT(refusalOf(tmx(tileLayer("L", "4,0,0,5, 1,1,1,1", R"(visible="0")"))),
                HasSubstr(R"(The layer "L" is hidden)"));
}

TEST(TiledMaps, WarnOfAStartWithoutHeadroom) {
    EXPECT_THAT(readLevel({"map", tmx(floorLayer())}).warnings,
                ElementsAre(HasSubstr(R"(layer "Floor", x 0, y 0: Start has no headroom)")));
}

TEST(TiledMaps, WhatIsNoMapSaysWhatItIs) {
    EXPECT_THAT(refusalOf(tilesetOf(1, ownTiles)), HasSubstr("a tileset, not a map"));
    EXPECT_THAT(refusalOf(R"({"type": "template", "object": {}})"), HasSubstr("template, not a map"));
    EXPECT_THAT(refusalOf(R"({"maxUnlockedLevel": 1, "highScore": 0})"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(refusalOf(tmx("<layer></data>")), AllOf(HasSubstr("row 4"), HasSubstr("not valid XML")));
    EXPECT_THAT(refusalOf(tmj("{]")), AllOf(HasSubstr("row 2"), HasSubstr("not valid JSON")));
    EXPECT_THAT(refusalOf(tmx("", R"(width="wide")")),
                HasSubstr(R"(row 2: The value "wide" is not a number)"));
    EXPECT_THAT(refusalOf(R"({"layers": 3})"), HasSubstr("must be a list"));
}

TEST(TiledLimits, ALevelIs400By400AtMost) {
    EXPECT_THAT(refusalOf(tmx("", R"(width="401" height="2")")),
                HasSubstr("401x2, and a level can have 400x400"));
    const auto spanning = [](int x) {
        return tmx(tileLayer("L", chunk(-200, 0, "4,0,0,0") + chunk(x, 0, "5,0,0,0")), infiniteFourByTwo);
    };
    EXPECT_EQ(read(spanning(199)).level.size().width, 400);
    EXPECT_THAT(refusalOf(spanning(200)), HasSubstr("x 200, y 0: With this tile the level would be 401x1"));
    EXPECT_THAT(refusalOf(spanning(900'000'000)), HasSubstr("from the map's origin"));
    EXPECT_THAT(refusalOf(spanning(2'147'483'647)), HasSubstr(R"(not a number that "x" can have)"));
    EXPECT_THAT(refusalOf(tmj(R"({"width": 65536, "height": 65536, "data": [1]})")), HasSubstr("400x400"));
}

TEST(TiledLimits, ABombIsNotUnpacked) {
    for (const std::string compression : {"zlib", "gzip", "zstd"})
        EXPECT_THAT(refusalOf(binaryTmx(packed(std::string(8'000'000, '\0'), compression), compression)),
                    HasSubstr("more tiles than fit in 4x2"));
    EXPECT_THAT(refusalOf(tmx(objectLayer(R"(<object type="W" width="9e6" height="9e6"/>)"))),
                HasSubstr("too much"));
    EXPECT_THAT(refusalOf(tmx(repeatedText("<a/>", 1'100'000))), HasSubstr("too much"));
    EXPECT_THAT(refusalOf(tmj(R"({"data": [)" + repeatedText("0,", 1'100'000) + "0]}")),
                HasSubstr("too much"));
    EXPECT_THAT(refusalOf(tmj(repeatedText("{},", 600'000) + "{}")), HasSubstr("too much"));
}

TEST(TiledLimits, DeepNestingIsRefused) {
    for (const int depth : {33, 20'000}) {
        EXPECT_THAT(
            refusalOf(tmx(repeatedText("<group>", depth) + floorLayer() + repeatedText("</group>", depth))),
            HasSubstr("nested too deeply"));
        EXPECT_THAT(
            refusalOf(tmj(repeatedText(R"({"layers": [)", depth) + jsonFloor + repeatedText("]}", depth))),
            HasSubstr("nested too deeply"));
    }
}

TEST(TiledLimits, WarningsStopAfterTwenty) {
    const std::string hidden = tileLayer("Old", "", R"(visible="0")");
    const LevelFile file = read(tmx(repeatedText(hidden, 50) + floorLayer()));
    ASSERT_EQ(file.warnings.size(), 21U);
    EXPECT_THAT(file.warnings.back(), HasSubstr("More warnings"));
}

} // namespace
} // namespace parlor::mice
