#include "end_to_end/desktop.h"
#include "games/mines/coach/solver.h"

#include <atspi/atspi.h>

// A player who sees nothing: all that is known of the games comes through AT-SPI, as it does to Orca.
namespace parlor {
namespace {

using namespace test;
using testing::ContainsRegex;
using testing::HasSubstr;

using Accessible = std::shared_ptr<AtspiAccessible>;

Accessible owned(AtspiAccessible* accessible) {
    return accessible != nullptr ? Accessible(accessible, g_object_unref) : nullptr;
}

std::string nameOf(AtspiAccessible* accessible) {
    const std::unique_ptr<char, void (*)(void*)> name(atspi_accessible_get_name(accessible, nullptr), g_free);
    return name ? name.get() : "";
}

std::vector<Accessible> childrenOf(const Accessible& parent) {
    std::vector<Accessible> children;
    for (int index = 0; index < atspi_accessible_get_child_count(parent.get(), nullptr); ++index)
        if (Accessible child = owned(atspi_accessible_get_child_at_index(parent.get(), index, nullptr)))
            children.push_back(child);
    return children;
}

Accessible findNamed(const std::string& name) {
    std::vector<Accessible> waiting{owned(atspi_get_desktop(0))};
    for (std::size_t index = 0; index < waiting.size(); ++index) {
        if (nameOf(waiting[index].get()) == name)
            return waiting[index];
        std::ranges::copy(childrenOf(waiting[index]), std::back_inserter(waiting));
    }
    return nullptr;
}

class ScreenReader : public Desktop {
protected:
    void SetUp() override {
        Desktop::SetUp();
        bus_.emplace(
            here({"GSETTINGS_BACKEND=memory", "dbus-daemon", "--session", "--nofork", "--print-address"}));
        ASSERT_TRUE(eventually([&] { return bus_->outSoFar().ends_with('\n'); }));
        const std::string address(trimmed(bus_->outSoFar()));
        variables = {"DBUS_SESSION_BUS_ADDRESS=" + address};
        g_unsetenv("AT_SPI_BUS_ADDRESS");
        g_unsetenv("DISPLAY");
        g_setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), TRUE);
        // As a screen reader does at its start.
        ASSERT_EQ(run(here({"dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                            "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status",
                            "string:ScreenReaderEnabled", "variant:boolean:true"}))
                      .code,
                  0);
        ASSERT_EQ(atspi_init(), 0);
        atspi_set_timeout(30'000, 30'000);
        listener_ = atspi_event_listener_new(hear, this, nullptr);
        for (const char* kind : {"object:state-changed:focused", "object:property-change"})
            ASSERT_TRUE(atspi_event_listener_register(listener_, kind, nullptr));
    }

    void TearDown() override {
        parlor.reset();
        g_clear_object(&listener_);
    }

    /// What is spoken after the keys, up to `words`.
    std::string pressAndHear(const Words& keys, const std::string& words) {
        spoken_.clear();
        press(keys);
        EXPECT_TRUE(eventually([&] {
            while (g_main_context_iteration(nullptr, FALSE) != FALSE) {
            }
            return testing::Value(spoken_, ContainsRegex(words));
        })) << words
            << " is not in: " << spoken_;
        return spoken_;
    }

    void agreeToHelp(const std::string& words) {
        pressAndHear({"h"}, "Show Hint");
        pressAndHear({"Return"}, words);
    }

    static mines::Position readBoard(const Accessible& field) {
        mines::Position position{Grid<mines::Sight>({9, 9}, mines::Sight::Covered), 10};
        int cells = 0;
        for (const Accessible& child : childrenOf(field)) {
            if (atspi_accessible_get_role(child.get(), nullptr) != ATSPI_ROLE_TABLE_CELL)
                continue;
            const std::string name = nameOf(child.get());
            const std::vector<std::string_view> words = splitWords(name, ", ");
            const Cell cell{words.at(words.size() - 3)[0] - '1', words.back()[0] - '1'};
            if (words.front() != "covered")
                position.sights[cell] =
                    static_cast<mines::Sight>(words.front() == "empty" ? 0 : name[0] - '0');
            ++cells;
        }
        EXPECT_EQ(cells, 81);
        return position;
    }

    void walk(Cell from, Cell to) {
        Words keys(std::abs(to.x - from.x), to.x < from.x ? "Left" : "Right");
        keys.insert(keys.end(), std::abs(to.y - from.y), to.y < from.y ? "Up" : "Down");
        pressAndHear(keys, fmt::format("covered, column {}, row {}\n", to.x + 1, to.y + 1));
    }

    void winMinesweeper() {
        pressAndSee("ctrl+1", "Minesweeper - Parlor");
        // So that logic is sure to win.
        pressAndHear({"ctrl+g"}, "column 5, row 5");
        const Accessible field = findNamed("Minefield");
        ASSERT_NE(field, nullptr);
        Cell cursor{4, 4};
        std::string heard = pressAndHear({"space"}, "cells opened");
        while (heard.find("You found") == std::string::npos && !HasFailure()) {
            mines::Solver solver;
            const std::vector<Cell> safe = solver.analyze(readBoard(field)).safe;
            ASSERT_FALSE(safe.empty());
            walk(std::exchange(cursor, safe.front()), safe.front());
            heard = pressAndHear({"space"}, "[.]\n");
        }
        EXPECT_THAT(heard, HasSubstr("You found all 10 mines."));
    }

    void followMinesweepersCoach() {
        press({"Return", "F2"});
        pressAndHear({"ctrl+g"}, "column");
        pressAndHear({"space"}, "opened");
        agreeToHelp("Hint 1 of|Hint[.]");
        pressAndHear({"h"}, "Ctrl\\+J goes from mark to mark");
        pressAndHear({"ctrl+j"}, "(lit|ringed|ticked as safe|starred), .*column");
    }

    void playBubbleBreaker() {
        pressAndSee("ctrl+w", "Parlor");
        pressAndSee("ctrl+2", "Bubble Breaker - Parlor");
        pressAndHear({"Up", "Right"}, "(red|blue|yellow|green|purple), (alone|area of [0-9]+), column");
        agreeToHelp("Hint 1 of 2. (Save|Build one area|Time to pop)");
        pressAndHear({"h"}, "Hint 2 of 2. Pop [0-9]+ [a-z]+ bubbles");
        pressAndHear({"ctrl+j"}, "area of [0-9]+, starred");
        pressAndHear({"space"}, "Selected: [0-9]+. Points: [0-9]+");
        pressAndHear({"space"}, "Popped: [0-9]+. Points: [0-9]+. Score: [0-9]+");
    }

    void winCodeMaster() {
        pressAndSee("ctrl+w", "Parlor");
        pressAndSee("ctrl+3", "Code Master - Parlor");
        pressAndHear({"a", "a", "b", "c"}, "C");
        pressAndHear({"Return"}, "Row 1: A, A, B, C. [0-4] in place, [0-4] elsewhere|Code broken!");
        agreeToHelp("still possible");
        std::string heard;
        for (int row = 2; row <= 6 && heard.find("Code broken!") == std::string::npos && !HasFailure();
             ++row) {
            heard.clear();
            while (!testing::Value(heard, ContainsRegex("Guess [A-F]{4}")) && !HasFailure())
                heard = pressAndHear({"h"}, "Hint [0-9] of [0-9][.] [^T]|Hint [0-9] of [0-9][.] The|Guess");
            Words keys;
            for (const char symbol : heard.substr(heard.rfind("Guess ") + 6, 4))
                keys.emplace_back(1, symbol);
            keys.emplace_back("Return");
            heard = pressAndHear(keys, "[0-3] in place|You found");
        }
        EXPECT_THAT(heard, ContainsRegex("You found [A-F]{4} in"));
    }

private:
    static void hear(AtspiEvent* event, void* self) {
        if (std::string_view(event->type).ends_with("focused") && event->detail1 == 1)
            static_cast<ScreenReader*>(self)->spoken_ += nameOf(event->source) + '\n';
        g_boxed_free(ATSPI_TYPE_EVENT, event);
    }

    std::optional<Process> bus_;
    AtspiEventListener* listener_ = nullptr;
    std::string spoken_;
};

// One test, since libatspi joins one bus in a program's life.
TEST_F(ScreenReader, WinsABeginnerBoardAndPlaysEachPuzzleWithItsCoach) {
    start();
    ASSERT_NO_FATAL_FAILURE(winMinesweeper());
    ASSERT_FALSE(HasFailure());
    followMinesweepersCoach();
    playBubbleBreaker();
    winCodeMaster();
}

} // namespace
} // namespace parlor
