#pragma once

#include "core/system/process.h"

#include <mutex>

namespace parlor::ui {

/// On Linux SDL loads fifty other libraries, so it is loaded only at the first use of sound or a gamepad.
Library loadSdl();

/// Frees SDL's thread-local data, which SDL does by itself only for threads that it started.
inline void endSdlThread(const Library& sdl) {
    if (auto* cleanUp = sdl.find<void()>("SDL_TLSCleanup"))
        cleanUp();
}

/// SDL's subsystems must not be started or stopped from two threads at once.
inline std::unique_lock<std::mutex> lockSdl() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace parlor::ui
