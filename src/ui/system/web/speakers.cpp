#include "ui/system/speakers.h"

#include "core/system/web/host.h"

#include <emscripten/threading.h>

#include <array>
#include <atomic>

namespace parlor::ui {
namespace {

constexpr std::uint32_t framesInBlock = 512;
/// More of them would ride out a longer stall, and make every effect later.
constexpr std::uint32_t blocksAhead = 4;

/// ports/web/speakers-worklet.js reads this from the shared memory. The counts are of frames, and wrap
/// around.
struct Ring {
    std::atomic<std::uint32_t> written = 0;
    std::atomic<std::uint32_t> played = 0;
    std::array<audio::Frame, std::size_t{framesInBlock} * blocksAhead> frames;
};

void keepFilled(Ring& ring, audio::Mixer& mixer, const std::future<void>& closing) {
    constexpr double betweenLooksAtClosingMs = 100;
    while (closing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        const std::uint32_t played = ring.played;
        if (ring.written - played + framesInBlock > ring.frames.size()) {
            emscripten_futex_wait(&ring.played, played, betweenLooksAtClosingMs);
            continue;
        }
        mixer.render(std::span(ring.frames).subspan(ring.written % ring.frames.size(), framesInBlock));
        ring.written += framesInBlock;
    }
}

} // namespace

Speakers::Speakers(audio::Mixer& mixer) {
    static Ring ring; // The worklet reads it for as long as the page lives.
    host().call<void>("startSound", reinterpret_cast<std::uintptr_t>(&ring), ring.frames.size(),
                      audio::sampleRate);
    playing_ = std::async(std::launch::async,
                          [&mixer, closing = closing_.get_future()] { keepFilled(ring, mixer, closing); });
}

} // namespace parlor::ui
