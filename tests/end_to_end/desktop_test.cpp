#include "end_to_end/desktop.h"
#include "games/mines/rules/deal.h"
#include "store/store.h"

#include <algorithm>

namespace parlor {
namespace {

using namespace test;
using testing::HasSubstr;

std::vector<float> recordingIn(const std::string& file) {
    const std::string bytes = bytesOf(file);
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::copy_n(bytes.begin(), samples.size() * sizeof(float), reinterpret_cast<char*>(samples.data()));
    return samples;
}

/// From the middle to the top left, then to and fro over the board, opening each safe cell.
Words keysThatWin(const mines::Layout& layout) {
    Words keys{"Home", "Up", "Up", "Up", "Up"};
    for (int y = 0; y < 9; ++y) {
        for (int step = 0; step < 9; ++step) {
            if (layout[{y % 2 == 0 ? step : 8 - step, y}] != mines::mine)
                keys.emplace_back("space");
            keys.emplace_back(step == 8 ? "Down" : (y % 2 == 0 ? "Right" : "Left"));
        }
    }
    return keys;
}

TEST_F(Desktop, AMinesweeperWinIsInTheHallOfFameAfterARestart) {
    start();
    pressAndSee("Return", "Minesweeper - Parlor");
    press({"space"});
    const mines::Deal deal = mines::dealOf(GameId::parse(copy("mines1")));
    ASSERT_EQ(deal.first, (Cell{4, 4}));
    press(keysThatWin(mines::layMines(deal)));
    press({"ctrl+a", "A", "d", "a", "space", "less", "b", "greater", "Return"});
    EXPECT_EQ(quit().code, 0);

    start();
    pressAndSee("Return", "Minesweeper - Parlor");
    pressAndSee("ctrl+h", "Hall of Fame");
    EXPECT_THAT(copy("Beginner"), testing::MatchesRegex("Beginner\n1\\. Ada <b>, [0-9]+\\.[0-9]{3} s"));
}

TEST_F(Desktop, TwoWindowsAndATextPlayerOnOneUnfinishedGameEachKeepTheirOwnMoves) {
    const auto text = [&](const Words& arguments, const std::string& input = {}) {
        Words command{program("parlor-cli")};
        command.insert(command.end(), arguments.begin(), arguments.end());
        const Finished finished = run(here(command), input);
        EXPECT_EQ(finished.err, "");
        return finished.out;
    };
    const auto isInFront = [&](const Process& process) {
        return eventually([&] {
            return run(here({"xdotool", "getwindowfocus", "getwindowpid"})).out ==
                   fmt::format("{}\n", process.id());
        });
    };
    text({"play", "code", "--seed", "1"}, "AAAA\n");
    Process first(here({program("parlor"), "code"}));
    ASSERT_TRUE(isInFront(first));
    Process second(here({program("parlor"), "code"}));
    ASSERT_TRUE(isInFront(second));
    text({"play", "code", "--resume"}, "DDDD\nBECF\n");
    for (const auto& [window, key] : {std::pair{&second, "c"}, {&first, "b"}}) {
        ASSERT_TRUE(isInFront(*window));
        press({key, key, key, key, "Return", "b", "e", "c", "f", "Return", "ctrl+q"});
        EXPECT_EQ(window->wait().code, 0);
    }
    for (const auto& [number, guess] : {std::pair{"1", "DDDD"}, {"2", "CCCC"}, {"3", "BBBB"}})
        EXPECT_THAT(text({"export", number, "-"}),
                    testing::ContainsRegex(
                        fmt::format("\nmove 0 AAAA\nmove [0-9]+ {}\nmove [0-9]+ BECF\nend", guess)));
}

TEST_F(Desktop, TheClockStopsOnAnotherWorkspace) {
    start();
    pressAndSee("Return", "Minesweeper - Parlor");
    press({"space"});
    copy("mines1");
    run(here({"xdotool", "set_desktop", "1"}));
    const auto storedTime = [this] {
        return store::Store(data / "store").unfinished("mines").value().record.time;
    };
    // A running clock is stored every 800 ms.
    EXPECT_TRUE(eventually([&] {
        const Milliseconds before = storedTime();
        std::this_thread::sleep_for(std::chrono::seconds(2));
        return storedTime() == before;
    }));
}

TEST_F(Desktop, EachGameIsHeardUnclippedAndNotAfterLeavingIt) {
    constexpr std::size_t halfASecond = 44100;
    const auto peakOfLast = [&](std::size_t count) {
        const std::vector<float> samples = recordingIn(data / "sound.raw");
        float peak = 0;
        for (std::size_t index = samples.size() - std::min(count, samples.size()); index < samples.size();
             ++index)
            peak = std::max(peak, std::abs(samples[index]));
        return peak;
    };
    variables = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + data / "sound.raw"};
    start();
    int number = 0;
    for (const std::string game : {"Minesweeper", "Bubble Breaker", "Code Master", "The Blind Mice"}) {
        pressAndSee(fmt::format("ctrl+{}", ++number), game + " - Parlor");
        EXPECT_TRUE(eventually([&] { return peakOfLast(halfASecond) > 0.05F; })) << game;
        press({"space", "space", "a", "Return"});
        pressAndSee("ctrl+w", "Parlor");
        EXPECT_TRUE(eventually([&] { return peakOfLast(halfASecond) == 0; })) << game;
    }
    EXPECT_LT(peakOfLast(recordingIn(data / "sound.raw").size()), 0.9F);
}

TEST_F(Desktop, SoundComesWhenADeviceAppears) {
    // This driver's device is a file, which cannot be opened until its folder is there.
    variables = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + data / "later/sound.raw"};
    start();
    pressAndSee("ctrl+1", "Minesweeper - Parlor");
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::filesystem::create_directory(data / "later");
    EXPECT_TRUE(eventually([&] {
        return std::ranges::any_of(recordingIn(data / "later/sound.raw"),
                                   [](float sample) { return sample > 0.05F; });
    }));
}

TEST_F(Desktop, TheInstalledProgramsRunAndAreSilentWithNoSoundDevice) {
    ASSERT_EQ(run({"cmake", "--install", PARLOR_BINARY_DIR, "--prefix", data / "prefix"}).code, 0);
    EXPECT_EQ(run({data / "prefix/bin/parlor-cli", "mice", "run", "1", "--inputs", "R"}).code, 0);
    for (const char* name : {"parlor", "parlor-cli"})
        EXPECT_THAT(run({"ldd", data / "prefix/bin/" + name}).out,
                    testing::Not(HasSubstr(PARLOR_SOURCE_DIR)));

    variables = {"SDL_AUDIODRIVER=alsa"};
    data.write(".asoundrc", "pcm.!default { type hw; card 31 }\n");
    start(data / "prefix/bin/parlor");
    pressAndSee("ctrl+4", "The Blind Mice - Parlor");
    press({"Return"});
    const Finished finished = quit();
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.err, "");
}

TEST(NoDesktop, TheWindowSaysSoInOneLine) {
    const TempFolder data;
    for (const char* display : {"DISPLAY=", "DISPLAY=no display"}) {
        const Finished finished = run({"env", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM", display,
                                       "PARLOR_DATA_DIR=" + data.path().string(), program("parlor")});
        EXPECT_EQ(finished.code, 2);
        EXPECT_THAT(finished.err, testing::MatchesRegex("parlor: There is no display[^\n]*\n"));
    }
    EXPECT_THAT(run({"env", "DISPLAY=", program("parlor"), "--help"}).out, HasSubstr("Usage: parlor"));
}

} // namespace
} // namespace parlor
