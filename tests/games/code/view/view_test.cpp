#include "games/code/view/fixture.h"
#include "ui/look/controls.h"

namespace parlor::code {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

TEST_F(CodeView, OffersItsSettingsAndNamesRangesAsTheyAreShown) {
    EXPECT_EQ(game().settings(), (Settings{4, {0, 6}, 10}));
    clickButton("Settings");
    for (const char* choice :
         {"3", "4", "5", "6", "8", "10", "12", "15", "A-D", "A-F", "A-H", "A-J", "A-C", "A-E", "A-G", "A-I"})
        EXPECT_NE(button(choice), nullptr) << choice;
    clickButton("Digits");
    for (const char* choice : {"0-3", "0-5", "0-7", "0-9", "1-3", "1-5", "1-7", "1-9"})
        EXPECT_NE(button(choice), nullptr) << choice;
}

TEST_F(CodeView, TheFirstTipSaysWhetherThisGamesSymbolsRepeat) {
    EXPECT_THAT(shownText(), HasSubstr("whose symbols may repeat"));
    store->set(store::Setting<bool>{"code.tip-seen"}, false);
    restart();
    window->open("code2085a12h");
    processPendingEvents();
    EXPECT_THAT(shownText(), HasSubstr("in which no symbol repeats"));
}

TEST_F(CodeView, SettingsAreRememberedAndCanBeReset) {
    changeSettings({"6", "A-C", "15", "Digits"});
    restart();
    enter();
    EXPECT_EQ(game().settings(), (Settings{6, {1, 3}, 15}));
    EXPECT_TRUE(button("1") != nullptr && button("3") != nullptr && button("0") == nullptr);
    changeSettings({"Reset settings"});
    EXPECT_EQ(game().settings(), Settings{});
    EXPECT_NE(button("F"), nullptr);
}

TEST_F(CodeView, ANewLengthAsksBeforeEndingAGameButANewNotationDoesNotEndIt) {
    guess("aabb");
    changeSettings({"Digits"});
    EXPECT_EQ(front(), window.get());
    changeSettings({"3"});
    clickButton("Cancel");
    EXPECT_EQ(game().rows().size(), 1U);
    EXPECT_EQ(storedPreferences(*store).settings.length, 4);
    changeSettings({"3"});
    clickButton("New Game");
    EXPECT_EQ(game().settings().length, 3);
}

TEST_F(CodeView, HasARowForEachGuessAndMarksTheCurrentOne) {
    RowsView& rows = codePage.board().rows();
    EXPECT_NEAR(rows.rowRect(9).bottom(), rows.height(), 2);
    const auto marked = [&](int row) {
        return pictureOf(&rows).pixelColor(0, qRound(rows.rowRect(row).center().y())) ==
               ui::currentLook().accent;
    };
    EXPECT_TRUE(marked(0) && !marked(1));
    guess("bcda");
    EXPECT_TRUE(!marked(0) && marked(1));
    EXPECT_EQ(game().rows().at(0).answer, (Answer{1, 1}));
}

TEST_F(CodeView, PlaysByMouseAloneAndOkSaysWhenTheRowIsNotFull) {
    for (const char* key : {"A", "A", "Clear", "B", "E", "D", "Backspace", "C", "OK"})
        clickButton(key);
    EXPECT_THAT(shownText(), HasSubstr("A guess needs 4 symbols."));
    EXPECT_TRUE(game().rows().empty());
    for (const char* key : {"F", "A", "OK"})
        clickButton(key);
    EXPECT_EQ(game().outcome(), Outcome::Won);
    pass(1000);
    clickButton("New Game");
    clickButton("Exit");
    EXPECT_NE(shown<app::Home>(), nullptr);
}

TEST_F(CodeView, TheFourOtherKeysHaveIconsAndTooltips) {
    for (const char* name : {"Backspace", "Clear", "New Game", "Exit"}) {
        EXPECT_TRUE(ui::hasSvg(button(name)->property(ui::iconProperty).toString())) << name;
        EXPECT_TRUE(button(name)->toolTip().endsWith(')')) << name;
    }
}

TEST_F(CodeView, TypingTakesEitherCaseAndDigitsAndIgnoresWhatIsOutOfRange) {
    type("aB6g!");
    press(Qt::Key_5, Qt::KeypadModifier);
    type("2f");
    EXPECT_EQ(codePage.view().draft().typed(), (Code{0, 1, 5, 2}));
    press(Qt::Key_Backspace);
    EXPECT_EQ(codePage.view().draft().typed(), (Code{0, 1, 5}));
    press(Qt::Key_Delete);
    press(Qt::Key_Backspace);
    EXPECT_TRUE(codePage.view().draft().typed().empty());
    type("0000");
    press(Qt::Key_Enter, Qt::KeypadModifier);
    EXPECT_EQ(game().guessesLeft(), 9);
}

TEST_F(CodeView, ALossAndAWinBothShowTheSecret) {
    for (int row = 0; row < 10; ++row)
        guess("aaaa");
    EXPECT_THAT(shownText(), HasSubstr("The code was BECF."));
    press(Qt::Key_Return);
    guess("1425");
    EXPECT_THAT(shownText(), HasSubstr("You found BECF in 1 guess."));
}

TEST_F(CodeView, AltNStartsAnewAndAltAOpensAbout) {
    guess("aaaa");
    press(Qt::Key_N, Qt::AltModifier);
    EXPECT_FALSE(game().started());
    press(Qt::Key_A, Qt::AltModifier);
    EXPECT_THAT(shownText(), HasSubstr("About Parlor"));
    EXPECT_TRUE(codePage.view().draft().typed().empty());
}

TEST_F(CodeView, KeepsTheFewestGuessesThenTheShortestTimeForEachLengthAndCount) {
    for (const auto& [misses, seconds, record] :
         {std::tuple{2, 9, true}, {1, 30, true}, {2, 1, false}, {1, 31, false}, {1, 20, true}}) {
        press(Qt::Key_F2);
        for (int miss = 0; miss < misses; ++miss)
            guess("aaaa");
        now += std::chrono::seconds(seconds);
        guess("becf");
        EXPECT_EQ(shownText().find("Your best") != std::string::npos, record) << seconds;
    }
    restart();
    EXPECT_THAT(shownText(), HasSubstr("Best: 2 guesses in 20.0 s"));
    enter();
    changeSettings({"15"});
    EXPECT_THAT(shownText(), HasSubstr("Best: 2 guesses"));
    changeSettings({"A-H"});
    EXPECT_THAT(shownText(), Not(HasSubstr("Best: 2 guesses")));
    chooseInMenu("Best Results");
    EXPECT_THAT(shownText(), HasSubstr("4\n6\n2\n20.0 s"));
}

TEST_F(CodeView, TimeAtHomeDoesNotCount) {
    guess("aaaa");
    window->showHome();
    now += std::chrono::hours(1);
    processPendingEvents();
    clickButton("Continue");
    guess("becf");
    EXPECT_THAT(shownText(), HasSubstr("0.0 s"));
}

} // namespace
} // namespace parlor::code
