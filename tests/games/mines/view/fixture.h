#pragma once

#include "games/mines/view/hall_of_fame.h"
#include "support/window.h"

namespace parlor::mines {

// After a click on (4, 4), the board is this, and (4, 1) and (2, 5) are mines:
// 0001HHHHH
// 0001HHHHH
// 00012HHHH
// 0000112HH
// 01110012H
// 01H10001H
class MinesView : public test::WindowTest {
protected:
    MinesView() { enter(); }

    void enter() { clickButton("Beginner"); }
    const Game& game() const { return minesPage.game(); }
    Field& field() const { return minesPage.board().field(); }
    void at(Cell cell, QTest::MouseAction action = QTest::MouseClick,
            Qt::MouseButton which = Qt::LeftButton) const {
        mouse(action, field().viewport(), field().rectOf(cell).center(), which);
    }
    std::vector<std::string> movesAfter(std::ptrdiff_t count) const {
        std::vector<std::string> all;
        std::ranges::transform(minesPage.session().steps(), std::back_inserter(all), &Step::text);
        return {all.begin() + count, all.end()};
    }
    void uncoverAllBut(const Layout& mines) const {
        forEachCell(game().size(), [&](Cell cell) {
            if (mines[cell] != mine && game().sight(cell) == Sight::Covered)
                at(cell);
        });
    }
    void winIn(int milliseconds) {
        press(Qt::Key_F2);
        at({4, 4});
        now += Milliseconds(milliseconds);
        uncoverAllBut(layMines(game().deal()));
        pass(3000);
    }
    void winAs(const std::string& name, int milliseconds) {
        winIn(milliseconds);
        type(name);
        press(Qt::Key_Return);
    }
    std::vector<std::string> ranked() const {
        std::vector<std::string> names;
        std::ranges::transform(store->best(rankingOf("beginner"), 3), std::back_inserter(names),
                               &store::Entry::name);
        return names;
    }
    void chooseCustom(const std::string& width, const std::string& height, const std::string& count) {
        chooseInMenu("Custom…");
        type(width + '\t' + height + '\t' + count);
        press(Qt::Key_Return);
    }
};

} // namespace parlor::mines
