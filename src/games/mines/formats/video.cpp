#include "games/mines/formats/video.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {

void Video::add(const Place& place, const MouseEvent& event) {
    if (events.size() == mostMouseEvents)
        throw InputError(place,
                         say("A replay can have {} mouse events at most.", groupedNumber(mostMouseEvents)));
    checkTime(place, event.at);
    events.push_back(event);
}

void checkTime(const Place& place, Milliseconds time) {
    if (std::chrono::abs(time) > std::chrono::days(mostReplayDays))
        throw InputError(place, say("A replay can last {} days at most.", mostReplayDays));
}

int checkedCellSize(const Place& place, int pixels) {
    if (pixels < 1)
        throw InputError(place, say("The replay is damaged: its cells cannot be {} pixels wide.", pixels));
    return pixels;
}

void checkMode(const Place& place, int mode) {
    constexpr int firstRecursive = 11;
    constexpr int lastRecursive = 16;
    if (mode >= firstRecursive && mode <= lastRecursive)
        throw InputError(place,
                         say("The game was played with recursive chords or flags, which Parlor's rules "
                             "do not have."));
}

} // namespace parlor::mines
