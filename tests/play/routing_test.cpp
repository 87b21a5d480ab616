#include "games/bubbles/play/kind.h"
#include "games/code/play/kind.h"
#include "games/mice/play/kind.h"
#include "games/mines/play/kind.h"
#include "play/routing.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace parlor::play {
namespace {

using testing::HasSubstr;

/// The ID, or else the games' keys.
std::string whereTo(const std::string& text, const std::string& onScreen = {},
                    const std::string& name = "text") {
    const std::vector kinds{mines::kind(), bubbles::kind(), code::kind(), mice::kind()};
    const auto showing = std::ranges::find(kinds, onScreen, &GameKind::key);
    const Destination found = destinationOf(
        {name, text}, kinds,
        showing == kinds.end() ? std::nullopt : std::optional<std::size_t>(showing - kinds.begin()));
    std::vector<std::string> keys;
    for (const std::size_t game : found.games)
        keys.push_back(kinds[game].key);
    return found.id ? found.id->text() : joined(keys, " ");
}

TEST(Routing, TheGameOnTheScreenComesFirstAndOtherwiseThePlayerChooses) {
    const std::string rows = "HHHHH\nH121H\nH212H\nHHHHH";
    EXPECT_EQ(whereTo(rows, "mines"), "mines");
    EXPECT_EQ(whereTo(rows, "bubbles"), "bubbles");
    EXPECT_EQ(whereTo(rows, "code"), "mines bubbles");
    EXPECT_EQ(whereTo(rows), "mines bubbles");
    EXPECT_EQ(whereTo("HHHHH\nH1Z1H\nH212H\nHHHHH", "mines"), "mines");
}

TEST(Routing, WhatOnlyOneGameReadsGoesThereFromAnywhere) {
    for (const auto& [text, game] :
         std::vector<std::pair<std::string, std::string>>{{"3x2x1\n01F\n01H", "mines"},
                                                          {"3 2 1\n01F\n01H", "mines"},
                                                          {"*..\n..*", "mines"},
                                                          {"?b=0302&m=gg", "mines"},
                                                          {"5x7:1,1,m1787a7ca6", "mines"},
                                                          {"1122\n3344", "bubbles"},
                                                          {"3 2 1\n1 1 2\n2 2 1", "bubbles"},
                                                          {"R,R,G\nY,G,G", "bubbles"},
                                                          {"-1 -1 2\n0 0 2\n1 1 0", "bubbles"},
                                                          {"bubbles10bc51s\n112\n213", "bubbles"},
                                                          {"2x2c3s2:1,1,2,3", "bubbles"},
                                                          {"ST,E,EN\nW,W,W", "mice"},
                                                          {"E,E,E\nW,W,W", "mice"}})
        for (const char* onScreen : {"", "mines", "bubbles", "code"})
            EXPECT_EQ(whereTo(text, onScreen), game) << text << " in " << onScreen;
}

TEST(Routing, AnIdIsFoundInAMessage) {
    for (const char* message :
         {"mines11s212", "beat me! MINES11S212 :)", "my code1 broke, so try **mines11s212**.",
          "Day 3\nmines11s212\nmines11s212?"})
        EXPECT_EQ(whereTo(message, "bubbles"), "mines11s212") << message;
    EXPECT_THAT(test::errorOf([] { whereTo("try mines11s213 today"); }),
                HasSubstr("wrong or missing character"));
    EXPECT_THAT(test::errorOf([] { whereTo("mines11s212 or bubbles10bc51s?"); }),
                HasSubstr("several game IDs"));
}

TEST(Routing, ProseAndBinaryFilesGoNowhere) {
    for (const char* text : {"Dear all,\nno board here.", "see you", "1A2B", "BWW", "", "\x89PNG\x81"})
        EXPECT_EQ(whereTo(text, "bubbles"), "") << text;
    EXPECT_EQ(whereTo("name,age\nAda,36", "", "people.csv"), "mice");
}

} // namespace
} // namespace parlor::play
