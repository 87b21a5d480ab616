#include "core/system/web/host.h"

#include <emscripten/proxying.h>
#include <emscripten/threading.h>

namespace parlor {

emscripten::val host() {
    return emscripten::val::module_property("host");
}

void onMainThread(const std::function<void()>& work) {
    if (emscripten_is_main_runtime_thread()) {
        work();
        return;
    }
    emscripten_proxy_sync(
        emscripten_proxy_get_system_queue(), emscripten_main_runtime_thread_id(),
        [](void* given) { (*static_cast<std::function<void()>*>(given))(); },
        const_cast<std::function<void()>*>(&work));
}

} // namespace parlor
