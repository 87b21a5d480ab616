#pragma once

#include "audio/room.h"

#include <mutex>

namespace parlor::audio {

/// From 0 to 1.
struct Volumes {
    double music = 1;
    double effects = 1;
};

/// Synthesises one looping tune and any effects as they are asked for. Any thread may call it.
class Mixer {
public:
    /// Loops the tune seamlessly: notes ring on past the end while the start plays again.
    void playMusic(Score tune);
    void playEffect(const Score& effect, int semitones, double loudness);
    /// Stops the music and every effect, with their echo.
    void silence();
    void setVolumes(Volumes volumes);

    /// Overwrites `frames`. No sample reaches full scale, however much plays at once.
    void render(std::span<Frame> frames);

private:
    void startDueNotes(std::int64_t frames);
    void stopMusic();

    std::mutex mutex_;
    Score tune_;
    std::size_t nextNote_ = 0;
    std::int64_t position_ = 0;
    std::vector<Voice> musicVoices_;
    std::vector<Voice> effectVoices_;
    std::vector<Frame> effectFrames_;
    Room room_;
    Volumes wanted_;
    Volumes current_{0, 0};
    bool silenced_ = false;
    float fade_ = 1;
};

} // namespace parlor::audio
