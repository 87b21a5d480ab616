#include "end_to_end/desktop.h"

namespace parlor {
namespace {

using namespace test;

class Reading : public Desktop {
protected:
    /// In the screen's pixels.
    int windowWidth() const {
        const std::string facts =
            run(here({"xdotool", "getactivewindow", "getwindowgeometry", "--shell"})).out;
        const std::size_t at = facts.find("WIDTH=");
        return at == std::string::npos ? 0 : std::stoi(facts.substr(at + 6));
    }

    int smallestWidth() const {
        run(here({"xdotool", "getactivewindow", "windowsize", "--sync", "1800", "1000", "windowsize",
                  "--sync", "100", "100"}));
        return windowWidth();
    }
};

TEST_F(Reading, TheLanguageFollowsTheSystemUntilAnotherIsChosen) {
    variables = {"LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG=es_MX.UTF-8"};
    start();
    pressAndSee("ctrl+4", "Los ratones ciegos - Parlor");
    press({"alt+p", "d", "Down", "Down", "Return"});
    EXPECT_TRUE(eventually([&] { return showsInFront("Die blinden Mäuse - Parlor"); }));
    pressAndSee("ctrl+w", "Parlor");
    EXPECT_EQ(quit().code, 0);
    start();
    pressAndSee("ctrl+4", "Die blinden Mäuse - Parlor");
}

TEST_F(Reading, TheWindowGrowsWithTheDesktopsFont) {
    start();
    EXPECT_EQ(smallestWidth(), 360);
    quit();
    data.write("kdeglobals", "[General]\nfont=Inter,16,-1,5,50,0,0,0,0,0\n");
    variables = {"XDG_CURRENT_DESKTOP=KDE", "KDE_SESSION_VERSION=5"};
    start();
    EXPECT_EQ(smallestWidth(), 540);
}

} // namespace
} // namespace parlor
