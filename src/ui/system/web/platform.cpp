#include "ui/system/platform.h"

#include "core/system/web/host.h"
#include "ui/system/web/page_events.h"

#include <QMimeData>
#include <QWidget>

namespace parlor::ui {

bool runsInBrowser() {
    return true;
}

bool prepareDisplay() {
    return true;
}

bool zoomNextStart(double /*zoom*/) {
    return false;
}

void forgetZoom() {}

void prepareInput() {}

/// Qt passes no scan codes here, so the page notes which key has typed each character.
int keyByPosition(const QKeyEvent& event) {
    const int usKey = host().call<int>("usKeyOf", event.key());
    return usKey != 0 ? usKey : event.key();
}

QString nameOfKeyAt(int usKey) {
    return QKeySequence(host().call<int>("keyAt", usKey)).toString(QKeySequence::NativeText);
}

/// A page never gets Ctrl with these, with or without Shift.
QKeySequence usableShortcut(const QKeySequence& shortcut) {
    const QKeyCombination keys = shortcut[0];
    const bool kept = keys.keyboardModifiers().testFlag(Qt::ControlModifier) &&
                      (keys.key() == Qt::Key_W || keys.key() == Qt::Key_N || keys.key() == Qt::Key_T);
    return kept ? QKeyCombination((keys.keyboardModifiers() & ~Qt::ControlModifier) | Qt::AltModifier,
                                  keys.key())
                : shortcut;
}

void readClipboard(QObject* owner, std::function<void(const QMimeData&)> read) {
    onPageEvent(owner, "paste", [read = std::move(read)](const std::string& text) {
        QMimeData content;
        content.setText(QString::fromStdString(text));
        read(content);
    });
    host().call<void>("readClipboard");
}

std::optional<std::string> linkTo(const std::string& word) {
    return host().call<std::string>("linkTo", word);
}

void followSystem(QObject* owner, const SystemLook& /*known*/, const SystemListener& listener) {
    const auto tellLook = [changed = listener.look](const std::string&) {
        const auto prefers = [](const std::string& query) { return host().call<bool>("prefers", query); };
        changed({.dark = prefers("dark"),
                 .highContrast = prefers("highContrast"),
                 .reducedMotion = prefers("reducedMotion")});
    };
    tellLook({});
    // Qt puts a title only in a title bar of its own.
    const auto showTitle = [](const QString& title) {
        emscripten::val::global("document").set("title", title.toStdString());
    };
    auto* window = qobject_cast<QWidget*>(owner);
    if (window != nullptr) {
        showTitle(window->windowTitle());
        QObject::connect(window, &QWidget::windowTitleChanged, owner, showTitle);
    }
    onPageEvent(owner, "look", tellLook);
    onPageEvent(owner, "open", listener.open);
    onPageEvent(owner, "visibility", [window, changed = listener.inView](const std::string& state) {
        if (window != nullptr)
            window->update(); // A phone may clear the canvas of a tab that is out of view.
        changed(state == "visible");
    });
}

} // namespace parlor::ui
