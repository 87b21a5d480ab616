#pragma once

#include "games/code/view/screen.h"
#include "support/window.h"

namespace parlor::code {

// The secret is BECF, or 1425.
class CodeScreen : public test::WindowTest {
protected:
    CodeScreen() { enter(); }

    void enter() {
        window->open("code");
        test::settle();
        screen = shown<Screen>();
    }
    void guess(const std::string& text) const {
        type(text);
        press(Qt::Key_Return);
    }
    void changeSettings(const QStringList& buttons) const {
        clickButton("Settings");
        for (const QString& name : buttons + QStringList{"OK"})
            clickButton(name);
    }
    const Game& game() const { return screen->game(); }

    Screen* screen = nullptr;
};

} // namespace parlor::code
