#include "ui/system/desktop/sdl.h"
#include "ui/system/gamepads.h"

#include <QDir>
#include <QFileSystemWatcher>

namespace parlor::ui {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

} // namespace

Library loadSdl() {
    static const Library sdl = [] {
        // With no sound card, ALSA would print eight lines.
        if (const Library alsa("libasound.so.2"); alsa)
            alsa.find<int(decltype(&ignoreAlsaError))>("snd_lib_error_set_handler")(ignoreAlsaError);
        return Library("libSDL2-2.0.so.0");
    }();
    return sdl;
}

void Gamepads::startOnceThereIsOne() {
    const QString devices = "/dev/input";
    const auto look = [this, devices] {
        if (!QDir(devices).entryList({"js*"}, QDir::System).isEmpty())
            start();
    };
    if (QDir(devices).exists())
        connect(new QFileSystemWatcher({devices}, this), &QFileSystemWatcher::directoryChanged, this, look);
    look();
}

} // namespace parlor::ui
