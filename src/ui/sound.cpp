#include "ui/sound.h"

#include "ui/look/type.h"

#include <QFile>

#include <stdexcept>

namespace parlor::ui {
namespace {

const store::Setting<bool> mutedSetting{"sound.muted"};
const store::Setting<int> musicSetting{"sound.music", 70, 0, 100};
const store::Setting<int> effectsSetting{"sound.effects", 80, 0, 100};

const store::Setting<int>& settingOf(Channel channel) {
    return channel == Channel::Music ? musicSetting : effectsSetting;
}

} // namespace

audio::Score builtInScore(const std::string& name) {
    QFile file(":/" + qtext(name) + ".score");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("no built-in score " + name);
    return audio::parseScore(name, file.readAll().toStdString());
}

Sound::Sound(store::Store& store, Output output) : store_(store), output_(output) {
    applyVolumes();
}

void Sound::playMusic(const std::string& name) {
    if (name == tune_)
        return;
    tune_ = name;
    mixer_.playMusic(builtInScore("music/" + name));
    openDevice();
}

void Sound::playEffect(const std::string& name, int semitones, double loudness) {
    if (!effects_.contains(name))
        effects_[name] = builtInScore("effects/" + name);
    mixer_.playEffect(effects_[name], semitones, loudness);
    openDevice();
}

void Sound::silence() {
    tune_.clear();
    mixer_.silence();
}

int Sound::volume(Channel channel) const {
    return store_.get(settingOf(channel));
}

void Sound::setVolume(Channel channel, int percent) {
    store_.set(settingOf(channel), percent);
    applyVolumes();
}

bool Sound::muted() const {
    return store_.get(mutedSetting);
}

void Sound::setMuted(bool muted) {
    store_.set(mutedSetting, muted);
    applyVolumes();
}

void Sound::applyVolumes() {
    // Squared, which the ear hears as an even slide.
    const auto gain = [this](Channel channel) {
        return muted() ? 0 : volume(channel) * volume(channel) / 10000.0;
    };
    mixer_.setVolumes({gain(Channel::Music), gain(Channel::Effects)});
}

void Sound::openDevice() {
    if (!speakers_ && output_ == Output::Speakers)
        speakers_ = std::make_unique<Speakers>(mixer_);
}

} // namespace parlor::ui
