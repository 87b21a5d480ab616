#include "ui/system/speakers.h"

#include "ui/system/desktop/sdl.h"

#include <SDL.h>

namespace parlor::ui {
namespace {

using namespace audio;

void fill(void* mixer, Uint8* bytes, int count) {
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<Frame*>(bytes), count / sizeof(Frame)});
}

/// Returns when the program closes, or when there is no device or it has gone.
void playOnDevice(const Library& sdl, Mixer& mixer, const std::function<bool()>& closesSoon) {
    std::unique_lock lock = lockSdl();
    sdl.find<decltype(SDL_SetHint)>("SDL_SetHint")(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl.find<decltype(SDL_SetHint)>("SDL_SetHint")(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Parlor");
    if (sdl.find<decltype(SDL_InitSubSystem)>("SDL_InitSubSystem")(SDL_INIT_AUDIO) != 0)
        return;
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
        // SDL stops a disconnected device for good. Its event would go to the gamepads' thread.
        auto* const statusOf = sdl.find<decltype(SDL_GetAudioDeviceStatus)>("SDL_GetAudioDeviceStatus");
        while (statusOf(device) != SDL_AUDIO_STOPPED && !closesSoon()) {
        }
        lock.lock();
    }
    sdl.find<decltype(SDL_QuitSubSystem)>("SDL_QuitSubSystem")(SDL_INIT_AUDIO);
}

void playUntil(Mixer& mixer, const std::future<void>& closing) {
    const Library sdl = loadSdl();
    if (!sdl)
        return;
    // Looking for a device more often would bring sound back sooner, and keep a silent machine busier.
    const auto closesSoon = [&] {
        return closing.wait_for(std::chrono::seconds(2)) == std::future_status::ready;
    };
    for (bool closed = false; !closed; closed = closesSoon())
        playOnDevice(sdl, mixer, closesSoon);
    endSdlThread(sdl);
}

} // namespace

Speakers::Speakers(Mixer& mixer)
    : playing_(std::async(std::launch::async,
                          [&mixer, closing = closing_.get_future()] { playUntil(mixer, closing); })) {}

} // namespace parlor::ui
