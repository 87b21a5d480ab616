#pragma once

#include "core/system/process.h"

#include <mutex>

namespace parlor::audio {

/// SDL brings fifty libraries with it. Loading it at the first sound or gamepad keeps them out of start-up
/// and Home.
inline Library loadSdl() {
    return Library("libSDL2-2.0.so.0");
}

/// SDL frees what it keeps for a thread only if it started the thread itself.
inline void endSdlThread(const Library& sdl) {
    if (auto* cleanUp = sdl.find<void()>("SDL_TLSCleanup"))
        cleanUp();
}

/// SDL's parts must not be started or stopped from two threads at once.
inline std::unique_lock<std::mutex> lockSdl() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace parlor::audio
