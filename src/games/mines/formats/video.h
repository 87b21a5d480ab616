#pragma once

#include "core/error.h"
#include "core/game.h"
#include "core/stopwatch.h"
#include "games/mines/rules/deal.h"

#include <optional>
#include <string>
#include <vector>

namespace parlor::mines {

constexpr int mostMouseEvents = 2'000'000;
constexpr int mostReplayDays = 365;
/// In pixels, where a file does not say.
constexpr int usualCellSize = 16;

enum class Input : std::uint8_t {
    Move,
    LeftPress,
    LeftRelease,
    RightPress,
    RightRelease,
    MiddlePress,
    MiddleRelease,
    EarlyFlag,  ///< A flag from before the start, whose clicks were not kept.
    BothPress,  ///< Whichever of left and right was still up goes down.
    LeftChange, ///< A press or a release, whichever can happen.
    RightChange,
    MiddleChange,
    ShiftLeftPress,
    ToggleMarks,
};

/// RMV and EVF both number their events in the order of `Input`, from 1.
constexpr Input inputNumbered(int code) {
    return static_cast<Input>(code - 1);
}

struct MouseEvent {
    Milliseconds at{};
    Input input = Input::Move;
    int x = 0; ///< In pixels, from the board's top left corner.
    int y = 0;

    friend bool operator==(const MouseEvent&, const MouseEvent&) = default;
};

/// Where programs and their settings differ in what the buttons do.
struct ButtonRules {
    bool marks = false;               ///< A right press turns a flag into a question mark.
    bool leftChords = false;          ///< A left click on a number chords.
    bool leftOpensAfterChord = false; ///< The left release that follows a chord is not dead.
    bool openingsRemoveFlags = false;
    bool opensOnPress = false;
    bool opensOnDrag = false;
    bool rightFlagsAround = false; ///< A right press on a number flags its neighbours, if all must be mines.
};

/// A game as other programs record it: the board, and what the mouse did.
struct Video {
    Layout layout;
    int cellSize = usualCellSize;
    ButtonRules buttonRules;
    bool marksInDoubt = false; ///< The file may mean the opposite of `buttonRules.marks`.
    std::vector<MouseEvent> events;
    std::optional<Milliseconds> statedTime;
    std::optional<Outcome> statedOutcome;
    std::string player;
    std::int64_t playedAt = 0;

    /// Throws InputError past the limits.
    void add(const Place& place, const MouseEvent& event);
};

/// Throws InputError for a time past the limit.
void checkTime(const Place& place, Milliseconds time);
/// Throws InputError for a size of 0 or less.
int checkedCellSize(const Place& place, int pixels);
/// For the modes that RMV and EVF number alike. Throws InputError for one that Parlor's rules cannot follow.
void checkMode(const Place& place, int mode);

} // namespace parlor::mines
