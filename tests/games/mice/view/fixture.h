#pragma once

#include "games/mice/formats/level_csv.h"
#include "support/levels.h"
#include "support/window.h"

namespace parlor::mice {

class MiceView : public test::WindowTest {
protected:
    MiceView() { enter(); }

    void enter() {
        window->open("mice");
        test::processPendingEvents();
    }
    const mice::Run& run() const { return micePage.game(); }
    void openLevel(const std::vector<std::string>& rows) {
        window->open(data.write("level.csv", levelCsv(test::drawnLevel(rows))));
        test::processPendingEvents();
    }
    void ticks(int count) {
        for (int tick = 0; tick < count; ++tick) {
            now += Instant(16'667);
            micePage.board().advance();
        }
    }
    static std::vector<std::pair<bool, Qt::Key>> keysOf(const Input& input) {
        return {{input.keys.left, Qt::Key_A},
                {input.keys.right, Qt::Key_Right},
                {input.keys.jump, Qt::Key_Space},
                {input.keys.down, Qt::Key_S}};
    }
    /// Through real key events.
    void perform(const std::string& inputs) {
        for (const Input& input : parseInputs(inputs)) {
            for (const auto& [held, key] : keysOf(input))
                held ? hold(key) : letGo(key);
            ticks(input.ticks);
        }
        for (const int key : {Qt::Key_A, Qt::Key_Right, Qt::Key_Space, Qt::Key_S})
            letGo(key);
    }
    void sendKey(QEvent::Type type, int key, quint32 place, bool repeat = false) const {
        QKeyEvent event(type, key, {}, place, 0, 0, {}, repeat);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }
    /// From the menu under a level's card.
    void chooseOnCard(const QString& card, const QString& text) const {
        for (QAction* action : button(card)->findChildren<QAction*>()) {
            if (action->text() == text) {
                action->trigger();
                test::processPendingEvents();
                return;
            }
        }
        ADD_FAILURE() << text.toStdString();
    }
    std::string lastKeys() const {
        const std::string move = micePage.session().steps().back().text;
        return move.substr(0, move.find('*'));
    }
};

} // namespace parlor::mice
