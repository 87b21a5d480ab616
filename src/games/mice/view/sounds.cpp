#include "games/mice/view/sounds.h"

#include <set>

namespace parlor::mice {
namespace {

const char* effectOf(Happening what) {
    switch (what) {
    case Happening::Jumped: return "jump";
    case Happening::Landed: return "land";
    case Happening::BlockBroken: return "crate";
    case Happening::LetterTaken: return "letter";
    case Happening::PowerFired: return "power";
    case Happening::PowerFading: return "power-fading";
    case Happening::PowerEnded: return "power-ended";
    case Happening::Hurt: return "hurt";
    case Happening::LevelComplete: return "win";
    case Happening::GameOver: return "lose";
    default: return nullptr;
    }
}

} // namespace

void playEvents(ui::Sound& sound, const Events& events, const Run& run) {
    constexpr std::array scale{0, 0, 2, 4, 7, 9, 12};
    std::set<Happening> played;
    for (const Event& event : events) {
        // Each letter in the bank rings a step higher.
        const int semitones = event.what == Happening::LetterTaken
                                  ? scale.at(std::min(run.bank().size(), scale.size() - 1))
                                  : 0;
        if (effectOf(event.what) != nullptr && played.insert(event.what).second)
            sound.playEffect(effectOf(event.what), semitones);
    }
}

} // namespace parlor::mice
