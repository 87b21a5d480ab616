#include "audio/device.h"

#include "audio/sdl.h"

#include <SDL.h>

namespace parlor::audio {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// With no sound card, ALSA would print eight lines.
void quietenAlsa() {
    if (const Library alsa("libasound.so.2"); alsa)
        alsa.find<int(decltype(&ignoreAlsaError))>("snd_lib_error_set_handler")(ignoreAlsaError);
}

void fill(void* mixer, Uint8* bytes, int count) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<Frame*>(bytes), count / sizeof(Frame)});
}

void playUntil(Mixer& mixer, const std::future<void>& closing) {
    const Library sdl = loadSdl();
    if (!sdl)
        return;
    quietenAlsa();
    std::unique_lock lock = lockSdl();
    sdl.find<decltype(SDL_SetHint)>("SDL_SetHint")(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl.find<decltype(SDL_SetHint)>("SDL_SetHint")(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Parlor");
    if (sdl.find<decltype(SDL_InitSubSystem)>("SDL_InitSubSystem")(SDL_INIT_AUDIO) == 0) {
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = 512,
                                   .callback = fill,
                                   .userdata = &mixer};
        const SDL_AudioDeviceID device =
            sdl.find<decltype(SDL_OpenAudioDevice)>("SDL_OpenAudioDevice")(nullptr, 0, &wanted, nullptr, 0);
        if (device != 0) {
            sdl.find<decltype(SDL_PauseAudioDevice)>("SDL_PauseAudioDevice")(device, 0);
            lock.unlock();
            closing.wait();
            lock.lock();
        }
        sdl.find<decltype(SDL_QuitSubSystem)>("SDL_QuitSubSystem")(SDL_INIT_AUDIO);
    }
    endSdlThread(sdl);
}

} // namespace

Device::Device(Mixer& mixer)
    : thread_([&mixer, closing = closing_.get_future()] { playUntil(mixer, closing); }) {}

Device::~Device() {
    closing_.set_value();
    thread_.join();
}

} // namespace parlor::audio
