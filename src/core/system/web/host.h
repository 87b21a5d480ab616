#pragma once

#include <emscripten/val.h>

#include <functional>

namespace parlor {

/// The page's side of the program, which ports/web/host.js makes. Only the main thread may touch it.
emscripten::val host();

/// Runs `work` on the main thread and waits for it. That thread does so even while it is blocked.
void onMainThread(const std::function<void()>& work);

} // namespace parlor
