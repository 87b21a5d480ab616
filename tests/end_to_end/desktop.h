#pragma once

#include "core/text.h"
#include "support/process.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace parlor::test {

/// The real program, on an X server of its own, driven as a player would drive it.
class Desktop : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return server.outSoFar().ends_with('\n'); }));
        display = ':' + std::string(trimmed(server.outSoFar()));
        const std::string ready = data / "ready";
        windowManager.emplace(here({"openbox", "--sm-disable", "--startup", "touch '" + ready + "'"}));
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(ready); }));
    }

    Words here(const Words& command) const {
        Words all{"env",
                  "-u",
                  "WAYLAND_DISPLAY",
                  "-u",
                  "QT_QPA_PLATFORM",
                  "-u",
                  "AT_SPI_BUS_ADDRESS",
                  "DISPLAY=" + display,
                  "LANGUAGE=en",
                  "HOME=" + data.path().string(),
                  "XDG_CONFIG_HOME=" + data.path().string(),
                  "XDG_RUNTIME_DIR=" + data.path().string(),
                  "DBUS_SESSION_BUS_ADDRESS=disabled:",
                  "PARLOR_DATA_DIR=" + data / "store",
                  "SDL_AUDIODRIVER=dummy"};
        all.insert(all.end(), variables.begin(), variables.end());
        all.insert(all.end(), command.begin(), command.end());
        return all;
    }

    /// Asks the X server who has the keyboard. Openbox goes on naming a closed window as the active one, and
    /// the next program gets that window's number, so it would seem active before it can take a key.
    bool showsInFront(const std::string& title) const {
        return run(here({"xdotool", "getwindowfocus", "getwindowname"})).out == title + '\n';
    }

    void pressAndSee(const std::string& key, const std::string& title) const {
        press({key});
        ASSERT_TRUE(eventually([&] { return showsInFront(title); })) << title;
    }

    void start(const std::string& path = program("parlor")) {
        parlor.emplace(here({path}));
        ASSERT_TRUE(eventually([&] { return showsInFront("Parlor"); }));
    }

    Finished quit() {
        press({"ctrl+q"});
        return parlor->wait();
    }

    void press(Words keys) const {
        keys.insert(keys.begin(), {"xdotool", "key", "--delay", "2"});
        run(here(keys));
    }

    /// Presses Ctrl+C, and waits for the clipboard to start with `start`.
    std::string copy(const std::string& start) const {
        std::string text;
        press({"ctrl+c"});
        EXPECT_TRUE(eventually([&] {
            text = run(here({"xclip", "-out", "-selection", "clipboard"})).out;
            return text.starts_with(start);
        }));
        return text;
    }

    TempFolder data;
    Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-dpi", "96", "-nolisten",
                    "tcp", "-noreset"}};
    std::string display;
    /// NAME=VALUE, for every program that is started from now on.
    Words variables;
    std::optional<Process> windowManager;
    std::optional<Process> parlor;
};

} // namespace parlor::test
