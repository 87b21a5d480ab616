#include "app/games.h"
#include "support/window.h"

#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>

namespace parlor::app {
namespace {

using namespace test;

class RandomUse : public WindowTest, public testing::WithParamInterface<int> {
protected:
    template <class Thing>
    Thing pick(const QList<Thing>& things) {
        return things.at(random.below(static_cast<int>(things.size())));
    }

    void chooseSomethingInTheGameMenu() {
        QList<QAction*> actions{menuAction("History"), menuAction("Statistics")};
        for (QAction* action : window->menuBar()->actions().first()->menu()->actions())
            if (action->isEnabled() && action->isVisible() && action != menuAction("Exit"))
                actions.append(action);
        if (!front()->isModal())
            pick(actions)->trigger();
    }

    void clickSomeButton() {
        QList<QPushButton*> buttons = front()->findChildren<QPushButton*>();
        buttons.removeIf([](const QPushButton* each) { return !each->isVisible(); });
        pick(buttons)->click();
    }

    void playALittle() {
        for (int count = 0; count < 12; ++count) {
            if (micePage.underWay()) {
                hold(Qt::Key_D);
                for (int frame = 0; frame < 4; ++frame) {
                    now += Milliseconds(250);
                    micePage.board().advance();
                }
            }
            now += Milliseconds(random.below(300));
            if (random.below(3) == 0 && front() == window.get())
                mouse(QTest::MouseDClick, window.get(),
                      QPointF(300 + random.below(300), 200 + random.below(300)));
            else
                press(pick(QList<int>{Qt::Key_A, Qt::Key_B, Qt::Key_C, Qt::Key_F, Qt::Key_Space, Qt::Key_Left,
                                      Qt::Key_Right, Qt::Key_Up, Qt::Key_Return}));
            for (QFileDialog* dialog : window->findChildren<QFileDialog*>())
                dialog->reject();
        }
    }

    Random random{static_cast<Seed>(GetParam())};
};

TEST_P(RandomUse, LeavesOnlyGamesThatVerify) {
    window->resize(900, 600);
    chooseInMenu("Reduce Motion");
    // A button's menu blocks until it is closed.
    QTimer menuCloser;
    menuCloser.callOnTimeout([] {
        if (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
    });
    menuCloser.start(1);
    for (int turn = 0; turn < 250; ++turn) {
        seed = random.nextSeed();
        const int action = random.below(40);
        if (action == 0)
            restart();
        else if (action < 3)
            window->showHome();
        else if (action < 9)
            chooseSomethingInTheGameMenu();
        else if (action < 20)
            clickSomeButton();
        else
            playALittle();
        for (QFileDialog* dialog : window->findChildren<QFileDialog*>())
            dialog->reject();
        processPendingEvents();
    }
    restart();

    std::vector<GameKind> kinds;
    std::ranges::transform(allGames(), std::back_inserter(kinds), &ui::GameEntry::kind);
    const store::History history(*store);
    std::vector<Record> records;
    for (const store::Listing& game : history.list({}))
        records.push_back(history.load(game.number));
    for (const GameKind& kind : kinds)
        if (const std::optional<store::StoredGame> game = store->unfinished(kind.key))
            records.push_back(game->record);
    EXPECT_FALSE(records.empty());
    for (const Record& record : records)
        EXPECT_EQ(flawOf(record, kinds), std::nullopt) << record.id;
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Range(0, 6));

} // namespace
} // namespace parlor::app
