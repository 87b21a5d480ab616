#pragma once

#include <dlfcn.h>

#include <mutex>

namespace parlor::audio {

/// A shared library that is loaded only when it is needed, and then stays.
class Library {
public:
    explicit Library(const char* file) : handle_(dlopen(file, RTLD_LAZY)) {}

    explicit operator bool() const { return handle_ != nullptr; }
    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(dlsym(handle_, name));
    }

private:
    void* handle_;
};

/// SDL brings fifty libraries with it. Loading it at the first sound or gamepad keeps them out of start-up
/// and Home.
inline Library loadSdl() {
    return Library("libSDL2-2.0.so.0");
}

/// SDL's parts must not be started or stopped from two threads at once.
inline std::unique_lock<std::mutex> lockSdl() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace parlor::audio
