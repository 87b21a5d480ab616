#include "games/mice/view/sounds.h"

#include <set>

namespace parlor::mice {
namespace {

const char* effectOf(EventKind what) {
    switch (what) {
    case EventKind::Jumped: return "jump";
    case EventKind::Landed: return "land";
    case EventKind::Sprung: return "spring";
    case EventKind::CheckpointReached: return "checkpoint";
    case EventKind::BlockBroken: return "crate";
    case EventKind::LetterTaken: return "letter";
    case EventKind::PowerFired: return "power";
    case EventKind::PowerFading: return "power-fading";
    case EventKind::PowerEnded: return "power-ended";
    case EventKind::Hurt: return "hurt";
    case EventKind::LevelComplete: return "win";
    case EventKind::GameOver: return "lose";
    default: return nullptr;
    }
}

} // namespace

void playEvents(ui::Sound& sound, const Events& events, const Run& run) {
    constexpr std::array scale{0, 0, 2, 4, 7, 9, 12};
    std::set<EventKind> played;
    for (const Event& event : events) {
        // Each letter in the bank rings a step higher.
        const int semitones = event.what == EventKind::LetterTaken
                                  ? scale.at(std::min(run.bank().size(), scale.size() - 1))
                                  : 0;
        if (effectOf(event.what) != nullptr && played.insert(event.what).second)
            sound.playEffect(effectOf(event.what), semitones);
    }
}

} // namespace parlor::mice
