#include "ui/system/gamepads.h"

#include "ui/system/desktop/sdl.h"

#include <SDL.h>

#include <array>
#include <thread>

namespace parlor::ui {
namespace {

constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                             SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                             SDL_CONTROLLER_BUTTON_DPAD_UP,
                             SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                             SDL_CONTROLLER_BUTTON_A,
                             SDL_CONTROLLER_BUTTON_B,
                             SDL_CONTROLLER_BUTTON_X,
                             SDL_CONTROLLER_BUTTON_Y,
                             SDL_CONTROLLER_BUTTON_START,
                             SDL_CONTROLLER_BUTTON_BACK,
                             SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                             SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};

#define PARLOR_SDL(function) sdl_.find<decltype(function)>(#function)

class Reader {
public:
    Reader() {
        if (!sdl_)
            return;
        const auto lock = lockSdl();
        PARLOR_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // The window is Qt's, so SDL never sees the focus.
        PARLOR_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Without a thread of its own, SDL on Windows would miss a pad that is plugged in later.
        PARLOR_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_THREAD, "1");
        started_ = PARLOR_SDL(SDL_InitSubSystem)(SDL_INIT_GAMECONTROLLER) == 0;
    }
    ~Reader() {
        const auto lock = lockSdl();
        if (started_)
            PARLOR_SDL(SDL_QuitSubSystem)(SDL_INIT_GAMECONTROLLER);
        endSdlThread(sdl_);
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    bool started() const { return started_; }
    bool anyPad() const { return !pads_.empty(); }

    HeldButtons read(const HeldButtons& before) {
        for (SDL_Event event; poll_(&event) != 0;)
            if (event.type == SDL_CONTROLLERDEVICEADDED)
                if (SDL_GameController* pad = PARLOR_SDL(SDL_GameControllerOpen)(event.cdevice.which))
                    pads_.push_back(pad);
        std::erase_if(pads_, [this](SDL_GameController* pad) {
            const bool gone = attached_(pad) == SDL_FALSE;
            if (gone)
                PARLOR_SDL(SDL_GameControllerClose)(pad);
            return gone;
        });
        HeldButtons held;
        for (SDL_GameController* pad : pads_) {
            constexpr double fullPush = SDL_JOYSTICK_AXIS_MAX;
            held |= heldByStick(axis_(pad, SDL_CONTROLLER_AXIS_LEFTX) / fullPush,
                                axis_(pad, SDL_CONTROLLER_AXIS_LEFTY) / fullPush, before);
            for (std::size_t index = 0; index < buttons.size(); ++index)
                held[index] = held[index] || button_(pad, buttons[index]) != 0;
        }
        return held;
    }

private:
    Library sdl_ = loadSdl();
    decltype(&SDL_PollEvent) poll_ = PARLOR_SDL(SDL_PollEvent);
    decltype(&SDL_GameControllerGetAttached) attached_ = PARLOR_SDL(SDL_GameControllerGetAttached);
    decltype(&SDL_GameControllerGetAxis) axis_ = PARLOR_SDL(SDL_GameControllerGetAxis);
    decltype(&SDL_GameControllerGetButton) button_ = PARLOR_SDL(SDL_GameControllerGetButton);
    bool started_ = false;
    std::vector<SDL_GameController*> pads_;
};

} // namespace

struct Gamepads::Source {
    std::jthread thread;
};

Gamepads::Gamepads(Listener listener) : listener_(std::move(listener)) {}

Gamepads::~Gamepads() = default;

void Gamepads::start() {
    const auto listen = [this](const std::stop_token& stop) {
        Reader reader;
        for (HeldButtons held; reader.started() && !stop.stop_requested();) {
            if (const HeldButtons before = std::exchange(held, reader.read(held)); held != before)
                QMetaObject::invokeMethod(
                    this, [=, this] { report(before, held); }, Qt::QueuedConnection);
            std::this_thread::sleep_for(std::chrono::milliseconds(reader.anyPad() ? 4 : 100));
        }
    };
    if (!source_)
        source_ = std::make_unique<Source>(Source{std::jthread(listen)});
}

} // namespace parlor::ui
