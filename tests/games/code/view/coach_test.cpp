#include "games/code/view/fixture.h"
#include "store/history.h"

#include <bit>

namespace parlor::code {
namespace {

using testing::HasSubstr;
using testing::Not;

class CodeCoachScreen : public CodeView {
protected:
    void think() const {
        ASSERT_TRUE(QTest::qWaitFor(
            [&] { return !codePage.thinking() && !codePage.view().coach()->guessing(); }, 60'000));
        test::processPendingEvents();
    }
    std::string drafted() const {
        return codeText(codePage.view().draft().typed(), {0, 10}, Notation::Letters);
    }
    QPointF pegAt(int row, int place) const { return rows().pegRect(rows().rowRect(row), place).center(); }
    RowsView& rows() const { return codePage.board().rows(); }
    void drag(QWidget* source, QPointF from, QPointF toInRows) const {
        mouse(QTest::MousePress, source, from);
        mouse(QTest::MouseMove, &rows(), toInRows);
        mouse(QTest::MouseRelease, &rows(), toInRows);
    }
    void answer(Answer given) const {
        guess(std::string(given.exact, 'o') + std::string(given.misplaced, 'x'));
        think();
    }
};

TEST_F(CodeCoachScreen, HintsGiveAFactThenAGuessAndWinTheGame) {
    guess("aaaa");
    press(Qt::Key_H);
    clickButton("Show Hint");
    think();
    EXPECT_THAT(
        shownText(),
        HasSubstr("625 codes are still possible\nRow 1 got no O and no X. So the A is not in the code."));
    EXPECT_EQ(codePage.view().draft().litRows, 1U);
    while (game().outcome() == Outcome::Playing) {
        clickButton("Tell Me More");
        think();
        clickButton("Put It in the Row");
        press(Qt::Key_Return);
        think();
        press(Qt::Key_Question);
        think();
    }
    EXPECT_LE(game().guessesMade(), 6);
    EXPECT_THAT(shownText(), HasSubstr("Assisted"));
}

TEST_F(CodeCoachScreen, WhereHIsASymbolItIsTyped) {
    changeSettings({"A-H"});
    type("h");
    EXPECT_EQ(drafted(), "H");
    EXPECT_EQ(front(), window.get());
}

TEST_F(CodeCoachScreen, AWarningNamesTheRowAndASecondEnterPlays) {
    chooseInMenu("Warn of a Guess That Cannot Be Right");
    guess("aaaa");
    guess("abcd");
    clickButton("Check My Guesses");
    EXPECT_THAT(shownText(), HasSubstr("Row 1 rules that out"));
    EXPECT_EQ(game().guessesMade(), 1);
    press(Qt::Key_Return);
    EXPECT_EQ(game().guessesMade(), 2);
    EXPECT_THAT(shownText(), Not(HasSubstr("rules that out")));
}

TEST_F(CodeCoachScreen, TheWarningCostsTheRankEvenWhereItHasNothingToSay) {
    chooseInMenu("Warn of a Guess That Cannot Be Right");
    guess("aaaa");
    guess("bbcd");
    EXPECT_EQ(game().guessesMade(), 1);
    clickButton("Check My Guesses");
    EXPECT_EQ(game().guessesMade(), 2);
    EXPECT_THAT(shownText(), HasSubstr("Assisted"));

    press(Qt::Key_P);
    think();
    guess("bbcd");
    EXPECT_THAT(shownText(), HasSubstr("Row 2 rules that out"));
    EXPECT_THAT(shownText(), HasSubstr("nothing new"));
    press(Qt::Key_Backspace);
    think();
    EXPECT_THAT(shownText(), HasSubstr("codes are still possible"));
}

TEST_F(CodeCoachScreen, TheReviewShowsEachGuessWithItsSkillAndLuck) {
    guess("aaaa");
    guess("becf");
    pass(1000);
    clickButton("Review");
    think();
    EXPECT_THAT(shownText(), HasSubstr("Your weakest guess was AAAA"));
    press(Qt::Key_PageUp);
    press(Qt::Key_PageUp);
    EXPECT_THAT(shownText(), HasSubstr("from 1,296 to 625\nSkill\n46\nLuck\n24"));
    EXPECT_EQ(drafted(), "AAAA");
}

TEST_F(CodeCoachScreen, ParlorGuessesAndAWrongAnswerIsFoundAndCorrected) {
    const Code secret = parseCode("DEAF", {});
    chooseInMenu("Parlor Guesses");
    think();
    answer({2, 0});
    while (codePage.view().draft().litRows == 0 && game().outcome() == Outcome::Playing)
        answer(answerTo(secret, codePage.view().draft().typed()));
    EXPECT_THAT(shownText(), HasSubstr("The answers conflict"));
    restart();
    enter();
    think();
    clickButton("Row 1");
    answer(answerTo(secret, game().rows()[0].guess));
    while (game().outcome() == Outcome::Playing && game().guessesMade() < 10)
        answer(answerTo(secret, codePage.view().draft().typed()));
    EXPECT_THAT(shownText(), HasSubstr("It found your DEAF"));
}

TEST_F(CodeCoachScreen, MarkingEachStepSolvesAPuzzle) {
    chooseInMenu("Puzzles…");
    clickButton("45");
    press(Qt::Key_H);
    think();
    while (!codePage.page().controller().atLastHintStep()) {
        EXPECT_LE(std::popcount(codePage.view().draft().litRows), 2);
        clickButton("Mark It");
        clickButton("Tell Me More");
    }
    press(Qt::Key_Return);
    EXPECT_THAT(shownText(), HasSubstr("Well deduced!"));
    EXPECT_TRUE(puzzleProgress.isSolved(*store, 45));
    pass(1000);
    clickButton("Next Puzzle");
    EXPECT_THAT(shownText(), HasSubstr("Puzzle 46: Suppose, and see"));
}

TEST_F(CodeCoachScreen, PencilMarksAreSetByKeysOrClicksAndOutliveTheProgram) {
    guess("aaaa");
    type(".cd");
    press(Qt::Key_Right);
    type("f");
    press(Qt::Key_Return);
    mouse(QTest::MouseClick, &rows(), QPointF(pegAt(0, 3).x(), 10));
    type("b");
    EXPECT_EQ(drafted(), "");
    restart();
    enter();
    EXPECT_THAT(codePage.view().draft().notes.pencilled,
                testing::ElementsAre(0b1100, 0b100000, 0, 0b10, 0, 0));
}

TEST_F(CodeCoachScreen, ShowingTheCodeIsALoss) {
    chooseInMenu("Show the Code…");
    clickButton("Show It");
    EXPECT_THAT(shownText(), HasSubstr("You gave up\nThe code was BECF."));
    EXPECT_EQ(store::History(*store).list({}).at(0).record.summary.outcome, Outcome::Lost);
}

TEST_F(CodeCoachScreen, ACodeThatIsSetForAFriendIsTheSecretOfItsId) {
    chooseInMenu("Set a Code for a Friend…");
    guess("fad");
    EXPECT_THAT(shownText(), HasSubstr("The code needs 4 symbols, and this has 3."));
    guess("e");
    press(Qt::Key_V, Qt::ControlModifier);
    guess("fade");
    EXPECT_EQ(game().outcome(), Outcome::Won);
}

TEST_F(CodeCoachScreen, ParlorHoldsTheSecretAndScoresForThePlayer) {
    window->showHome();
    clickButton("Parlor Guesses");
    think();
    chooseInMenu("Let Parlor Hold the Secret…");
    guess("deaf");
    for (int row = 0; row < 6 && game().outcome() == Outcome::Playing; ++row) {
        guess("");
        think();
    }
    EXPECT_THAT(shownText(), HasSubstr("It found your DEAF"));
}

TEST_F(CodeCoachScreen, TheReviewOfALostDeductionNamesTheCodeAndTheRow) {
    chooseInMenu("Deduce");
    guess("ebcf");
    pass(1000);
    clickButton("Review");
    think();
    EXPECT_THAT(shownText(), HasSubstr("Only BECF was possible. If EBCF were the secret, row"));
}

TEST_F(CodeCoachScreen, DeduceGivesRowsAndOneGuess) {
    chooseInMenu("Deduce");
    EXPECT_GT(game().givenCount(), 1);
    now += std::chrono::seconds(42);
    guess("becf");
    EXPECT_THAT(shownText(), testing::AllOf(HasSubstr("Only BECF fits every row."), HasSubstr("42.0 s")));
}

TEST_F(CodeCoachScreen, ADeductionUnderWayOutlivesTheProgram) {
    chooseInMenu("Deduce");
    const std::string id = game().id().text();
    now += std::chrono::seconds(30);
    restart();
    enter();
    EXPECT_EQ(game().id().text(), id);
    now += std::chrono::seconds(12);
    guess("becf");
    EXPECT_THAT(shownText(), HasSubstr("42.0 s"));
}

TEST_F(CodeCoachScreen, NoRepeatsNeedsEnoughSymbolsAndRefusesARepeat) {
    clickButton("Settings");
    clickButton("No repeats");
    clickButton("A-C");
    EXPECT_FALSE(button("OK")->isEnabled());
    clickButton("A-J");
    clickButton("OK");
    guess("aabc");
    EXPECT_THAT(shownText(), HasSubstr("No symbol may repeat"));
    EXPECT_FALSE(game().started());
}

TEST_F(CodeCoachScreen, PegsAreDraggedInAroundAndOut) {
    guess("abcd");
    drag(button("F"), button("F")->rect().center(), pegAt(1, 2));
    drag(&rows(), pegAt(0, 1), pegAt(1, 3));
    EXPECT_EQ(codePage.view().draft().pegs, (std::vector<std::optional<Symbol>>{{}, {}, 5, 1}));
    drag(&rows(), pegAt(1, 2), pegAt(1, 3));
    EXPECT_EQ(drafted(), "BF");
    drag(&rows(), pegAt(1, 2), pegAt(5, 0));
    type("acd");
    EXPECT_EQ(drafted(), "ACDF");
}

TEST_F(CodeCoachScreen, ARowIsCopiedAPegIsHeldAndNotesOutliveTheProgram) {
    guess("abcd");
    guess("eeff");
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_EQ(drafted(), "ABCD");
    mouse(QTest::MouseClick, &rows(), pegAt(2, 2), Qt::RightButton);
    press(Qt::Key_Return);
    type("fff");
    EXPECT_EQ(drafted(), "FFCF");
    press(Qt::Key_Delete);
    EXPECT_EQ(drafted(), "C");
    press(Qt::Key_Delete);
    type("-a");
    mouse(QTest::MouseClick, &rows(), pegAt(0, 3), Qt::RightButton);
    EXPECT_EQ(drafted(), "");
    restart();
    enter();
    EXPECT_EQ(codePage.view().draft().notes.struck, 0b1001U);
}

} // namespace
} // namespace parlor::code
