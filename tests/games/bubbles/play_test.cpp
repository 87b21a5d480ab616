#include "games/bubbles/play/bubbles_play.h"
#include "games/bubbles/play/kind.h"
#include "play/programs.h"

#include <gmock/gmock.h>

namespace parlor::bubbles {
namespace {

TEST(BubblesPlay, AStoredGameKeepsTheParThatItWasPlayedAgainst) {
    test::TempFolder folder;
    const Day today{};
    play::Program<BubblesPlay> program(
        folder, [] { return Seed{1}; }, today);
    program.controller.openId(idOf(Deal{{{6, 6}, 3}, 1}));
    program.play().findPar();
    const Line line = program.play().par().value();
    EXPECT_EQ(program.play().parScore(), line.score);

    Record record = program.play().replayOf(line);
    record.summary.figures.add("par", 77);
    program.controller.watch(record);
    program.play().findPar();
    EXPECT_EQ(program.play().parScore(), 77);
    EXPECT_EQ(assessmentOf(record, line, {}).par, 77);

    program.controller.openId(GameId::parse(record.id));
    EXPECT_EQ(program.play().parScore(), line.score);
}

} // namespace
} // namespace parlor::bubbles
