#pragma once

#include "support/window.h"

namespace parlor::bubbles {

// The board starts with these rows:
// 33142325242
// 12425121313
// 31514415522
// 55233243443
// 21454222143
class BubblesView : public test::WindowTest {
protected:
    BubblesView() { enter(); }

    void enter() {
        window->open("bubbles");
        pass(1000);
    }
    BoardView& board() const { return bubblesPage.board(); }
    std::optional<int> par() const {
        return bubblesPage.play().par() ? std::optional(bubblesPage.play().par()->score) : std::nullopt;
    }
    void at(Cell cell, QTest::MouseAction action = QTest::MouseClick) const {
        mouse(action, &board(), board().rectOf(cell).center());
    }
    std::string figures() const {
        std::string text;
        for (const ui::LabelledValue& figure : board().figures())
            text += figure.name.toStdString() + ' ' + figure.value.toStdString() + "; ";
        return text;
    }
    /// Always the first area from the top left, with no pause between clicks. Returns the score by the rules.
    int playOut() const {
        Game model = bubblesPage.game();
        for (int index = 0; model.outcome() == Outcome::Playing;
             index = (index + 1) % model.board().size().area()) {
            const Cell cell = model.board().size().cellAt(index);
            if (!model.refusal(cell)) {
                model.play(cell);
                at(cell, QTest::MouseDClick);
            }
        }
        return model.score();
    }
};

} // namespace parlor::bubbles
