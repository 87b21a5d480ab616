#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

// Each solver's exact result on a fixed workload, which is the same on every machine. A change that is meant
// only to move code or to save time must leave these alone. One that makes a solver stronger updates them.
namespace parlor {
namespace {

using namespace test;

TEST(SolverSignature, Minesweeper) {
    for (const auto& [opening, wins] : {std::pair{"safe", 166}, {"zero", 229}})
        EXPECT_EQ(lastObject(cli({"mines", "bench", "--level", "expert", "--opening", opening, "--games",
                                  "400", "--seed", "1", "--json"}))["wins"],
                  wins);
    EXPECT_EQ(lastObject(cli({"mines", "generate", "--level", "expert", "--first", "3,3", "--no-guess",
                              "--seed", "1", "--json"}))["id"],
              "mines25y51ydwv90r827");
}

TEST(SolverSignature, BubbleBreaker) {
    const nlohmann::json dealt = lastObject(cli({"bubbles", "generate", "--seed", "1", "--json"}));
    std::string board;
    for (const std::string row : dealt["rows"])
        board += row + '\n';
    for (const auto& [scoring, par] : {std::pair{"classic", 982}, {"samegame", 1602}})
        EXPECT_EQ(lastObject(cli({"bubbles", "solve", "-", "--par", "--scoring", scoring, "--json"},
                                 board))["score"],
                  par);
}

TEST(SolverSignature, CodeMaster) {
    EXPECT_EQ(lastObject(cli({"code", "hint", "AABB=1,0", "--json"}))["best"], "0223");
    EXPECT_EQ(lastObject(cli({"code", "hint", "--length", "6", "--symbols", "10", "AABBCC=1,1", "DDEEFF=0,2",
                              "--json"}))["best"],
              "041367");
    EXPECT_EQ(lastObject(cli({"code", "solve", "--json"}))["total"], 5625);
}

TEST(SolverSignature, TheBlindMice) {
    for (const auto& [level, ticks] : {std::pair{"1", 636}, {"6", 1551}, {"12", 1750}})
        EXPECT_EQ(lastObject(cli({"mice", "check", level, "--time", "150", "--json"}))["ticks"], ticks);
}

} // namespace
} // namespace parlor
