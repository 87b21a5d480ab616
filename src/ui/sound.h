#pragma once

#include "store/store.h"
#include "ui/system/speakers.h"

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace parlor::ui {

enum class Channel { Music, Effects };
enum class Output { Speakers, None };

/// Plays the built-in scores by name, at the volumes that the player chose.
class Sound {
public:
    Sound(store::Store& store, Output output);

    /// Does nothing if that tune is already playing.
    void playMusic(const std::string& name);
    void playEffect(const std::string& name, int semitones = 0, double loudness = 1);
    void silence();

    /// From 0 to 100.
    int volume(Channel channel) const;
    void setVolume(Channel channel, int percent);
    bool muted() const;
    void setMuted(bool muted);

    /// With no output, whoever wants the sound renders it from here.
    audio::Mixer& mixer() { return mixer_; }

private:
    void applyVolumes();
    void openDevice();

    store::Store& store_;
    Output output_;
    std::string tune_;
    std::map<std::string, audio::Score> effects_;
    audio::Mixer mixer_;
    std::unique_ptr<Speakers> speakers_;
};

/// A built-in score, such as "music/mines" or "effects/flag".
audio::Score builtInScore(const std::string& name);

} // namespace parlor::ui
