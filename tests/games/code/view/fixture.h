#pragma once

#include "support/window.h"

namespace parlor::code {

// The secret is BECF, or 1425.
class CodeView : public test::WindowTest {
protected:
    CodeView() { enter(); }

    void enter() {
        window->open("code");
        test::processPendingEvents();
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
    const Game& game() const { return codePage.game(); }
};

} // namespace parlor::code
