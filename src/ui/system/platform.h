#pragma once

#include <QKeyEvent>

#include <functional>
#include <optional>
#include <string>

class QMimeData;

// All that the window knows of the desktop or the browser that it runs in.
namespace parlor::ui {

/// A browser has its own event loop, title bar, zoom, full screen and way to quit.
bool runsInBrowser();

/// Call before there is a QApplication. False if there is no display to open a window on.
bool prepareDisplay();

/// Qt takes a scale only as it starts. True if the program must start again to get this one; the start that
/// follows answers false.
bool zoomNextStart(double zoom);
void forgetZoom();

/// Call once there is a QApplication.
void prepareInput();

/// The Qt::Key that a US keyboard has in this key's place. A key that is the same on all layouts gives
/// itself.
int keyByPosition(const QKeyEvent& event);
/// What the player's own layout has in the place of that key. Under Wayland and in a browser it is known once
/// the key was pressed.
QString nameOfKeyAt(int usKey);
/// The shortcut itself, or another where the browser keeps that one.
QKeySequence usableShortcut(const QKeySequence& shortcut);

/// A browser may first ask the player, and then calls later or never.
void readClipboard(QObject* owner, std::function<void(const QMimeData&)> read);
/// The address that opens this game or game ID, if the program has one.
std::optional<std::string> linkTo(const std::string& word);

struct SystemLook {
    bool dark = false;
    bool highContrast = false;
    bool reducedMotion = false;

    bool operator==(const SystemLook&) const = default;
};

/// What the system tells a running program, beyond what Qt passes on.
struct SystemListener {
    std::function<void(const SystemLook&)> look;
    /// GNOME's Large Text. Under X11 it is part of the screen's resolution, and this is told 1.
    std::function<void(double factor)> textScale;
    /// A game, an ID or a file, from a link or a drop on a browser's page.
    std::function<void(const std::string& word)> open;
    /// The browser's tab has come to the front, or left it.
    std::function<void(bool inView)> inView;
};

/// Goes on for as long as `owner` lives. `known` stands for what the system has not yet answered.
void followSystem(QObject* owner, const SystemLook& known, const SystemListener& listener);

} // namespace parlor::ui
