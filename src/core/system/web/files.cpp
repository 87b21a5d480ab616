#include "core/system/files.h"

#include "core/system/process.h"
#include "core/system/web/host.h"

#include <emscripten/threading.h>

#include <atomic>
#include <climits>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <utility>

// A lock here is a Web Lock, which all tabs share. Taking it brings the file up to date from IndexedDB.
namespace parlor {
namespace {

// The answers of ports/web/storage-worker.js. One above 0 is the size of the changes to fetch.
constexpr int pending = INT_MIN;
constexpr int busy = -1;
constexpr int full = -2;

template <class... Arguments>
void tellStorage(const char* verb, Arguments... arguments) {
    onMainThread([&] { host()["storage"].call<void>(verb, arguments...); });
}

/// A worker does the work and writes its answer into memory, so that the main thread can wait for it too.
template <class... Arguments>
int askStorage(const char* verb, Arguments... arguments) {
    std::atomic<int> answer = pending;
    tellStorage(verb, reinterpret_cast<std::uintptr_t>(&answer), arguments...);
    // The main thread spins, and a worker's signal does not reach it.
    const double betweenLooksMs = emscripten_is_main_runtime_thread() ? 0.1 : 1000;
    while (answer == pending)
        emscripten_futex_wait(&answer, pending, betweenLooksMs);
    if (answer < busy)
        throw std::system_error(answer == full ? ENOSPC : EIO, std::generic_category());
    return answer;
}

/// For when the browser refuses its own locks, and only this tab's threads can meet.
std::shared_timed_mutex threadLock;

enum Held { None, Stored, Shared, Exclusive };

std::mutex heldMutex;
std::map<int, Held> held;

Held hold(int handle, Held now) {
    const std::scoped_lock guard(heldMutex);
    const Held before = std::exchange(held[handle], now);
    if (now == None)
        held.erase(handle);
    return before;
}

int nextHandle() {
    static std::atomic<int> last = 0;
    return ++last;
}

} // namespace

FileLock::FileLock(const std::filesystem::path& /*file*/) : handle_(nextHandle()) {}

FileLock::~FileLock() {
    switch (hold(handle_, None)) {
    case Stored: tellStorage("unlock", handle_); break;
    case Shared: threadLock.unlock_shared(); break;
    case Exclusive: threadLock.unlock(); break;
    case None: break;
    }
}

bool FileLock::acquire(Mode mode, std::chrono::milliseconds patience) const {
    const bool exclusive = mode == Mode::Exclusive;
    if (storageIsRefused()) {
        const bool taken =
            exclusive ? threadLock.try_lock_for(patience) : threadLock.try_lock_shared_for(patience);
        if (taken)
            hold(handle_, exclusive ? Exclusive : Shared);
        return taken;
    }
    hold(handle_, Stored);
    const int changed = askStorage("lock", handle_, exclusive, static_cast<int>(patience.count()));
    if (changed > 0) {
        askStorage("fetch", handle_, changed);
        tellStorage("apply", handle_);
    }
    return changed != busy;
}

void FileLock::publish() const {
    if (storageIsRefused())
        return;
    askStorage("publish");
    tellStorage("published");
}

bool storageCanBeDamaged() {
    return false;
}

bool storageIsRefused() {
    static const bool refused = environmentValue("PARLOR_STORAGE") == "refused";
    return refused;
}

void handOver(const std::filesystem::path& file) {
    onMainThread([&] { host().call<void>("download", file.string()); });
}

} // namespace parlor
