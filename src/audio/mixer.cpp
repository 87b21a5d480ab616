#include "audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace parlor::audio {
namespace {

/// New effects are dropped while more notes than this are sounding, which bounds the work of rendering.
constexpr std::size_t mostEffectVoices = 48;
constexpr float fadeStep = 1.0F / (0.05F * sampleRate);

std::int64_t framesIn(double seconds) {
    return std::llround(seconds * sampleRate);
}

void renderVoices(std::vector<Voice>& voices, std::span<Frame> frames) {
    std::ranges::fill(frames, Frame{});
    for (Voice& voice : voices)
        voice.addTo(frames);
    std::erase_if(voices, [](const Voice& voice) { return voice.finished(); });
}

/// A soft limiter: it leaves ordinary levels alone, and compresses louder ones to stay below full scale.
float limited(float sample) {
    constexpr float knee = 0.6F;
    constexpr float headroom = 0.3F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + headroom * std::tanh(excess / headroom), sample);
}

/// Slides to a new volume, since a step would click.
void approach(double& current, double wanted) {
    constexpr double step = 1 / (0.02 * sampleRate);
    current += std::clamp(wanted - current, -step, step);
}

} // namespace

void Mixer::playMusic(Score tune) {
    const std::scoped_lock lock(mutex_);
    stopMusic();
    tune_ = std::move(tune);
    silenced_ = false;
}

void Mixer::playEffect(const Score& effect, int semitones, double loudness) {
    const std::scoped_lock lock(mutex_);
    if (effectVoices_.size() > mostEffectVoices)
        return;
    for (Note note : effect.notes) {
        note.pitch += semitones;
        note.volume *= loudness;
        effectVoices_.emplace_back(note, framesIn(note.start));
    }
    silenced_ = false;
}

void Mixer::silence() {
    const std::scoped_lock lock(mutex_);
    stopMusic();
    for (Voice& voice : effectVoices_)
        voice.cutOff();
    std::erase_if(effectVoices_, [](const Voice& voice) { return voice.finished(); });
    silenced_ = true;
}

void Mixer::setVolumes(Volumes volumes) {
    const std::scoped_lock lock(mutex_);
    wanted_ = volumes;
}

void Mixer::stopMusic() {
    tune_ = {};
    nextNote_ = 0;
    position_ = 0;
    for (Voice& voice : musicVoices_)
        voice.cutOff();
}

void Mixer::startDueNotes(std::int64_t frames) {
    while (!tune_.notes.empty()) {
        const Note& note = tune_.notes[nextNote_];
        const std::int64_t delay = framesIn(note.start) - position_;
        if (delay >= frames)
            break;
        musicVoices_.emplace_back(note, delay);
        if (++nextNote_ == tune_.notes.size()) {
            nextNote_ = 0;
            position_ -= framesIn(tune_.length);
        }
    }
    position_ += frames;
}

void Mixer::render(std::span<Frame> frames) {
    const std::scoped_lock lock(mutex_);
    startDueNotes(std::ssize(frames));
    renderVoices(musicVoices_, frames);
    if (silenced_ && fade_ == 0 && effectVoices_.empty()) {
        std::ranges::fill(frames, Frame{});
        return;
    }
    effectFrames_.resize(frames.size());
    renderVoices(effectVoices_, effectFrames_);

    for (std::size_t index = 0; index < frames.size(); ++index) {
        approach(current_.music, wanted_.music);
        approach(current_.effects, wanted_.effects);
        const auto mix = [&](float music, float effect) {
            return static_cast<float>(music * current_.music + effect * current_.effects);
        };
        const Frame& effect = effectFrames_[index];
        const Frame heard =
            room_.reflect({mix(frames[index].left, effect.left), mix(frames[index].right, effect.right)});
        fade_ = std::clamp(fade_ + (silenced_ ? -fadeStep : fadeStep * 10), 0.0F, 1.0F);
        frames[index] = {limited(heard.left) * fade_, limited(heard.right) * fade_};
    }
    if (fade_ == 0)
        room_.clear();
}

} // namespace parlor::audio
