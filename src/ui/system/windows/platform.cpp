#include "ui/system/platform.h"

#include "ui/system/desktop/keyboard.h"
#include "ui/system/desktop/sdl.h"
#include "ui/system/gamepads.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QStyleHints>
#include <windows.h>

namespace parlor::ui {
namespace {

SystemLook systemLook() {
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    BOOL animated = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0);
    return {.dark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark,
            .highContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0,
            .reducedMotion = animated == FALSE};
}

/// Qt tells of a new colour scheme, but not of contrast or animations.
class LookWatcher : public QObject, public QAbstractNativeEventFilter {
public:
    LookWatcher(QObject* parent, std::function<void(const SystemLook&)> changed)
        : QObject(parent), changed_(std::move(changed)) {
        qApp->installNativeEventFilter(this);
        connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &LookWatcher::tell);
        tell();
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override {
        if (static_cast<MSG*>(message)->message == WM_SETTINGCHANGE)
            QMetaObject::invokeMethod(this, &LookWatcher::tell, Qt::QueuedConnection);
        return false;
    }

private:
    void tell() { changed_(systemLook()); }

    std::function<void(const SystemLook&)> changed_;
};

} // namespace

bool prepareDisplay() {
    return true;
}

void prepareInput() {}

unsigned firstScanCode() {
    return 2;
}

char32_t characterAt(unsigned scanCode) {
    constexpr UINT keepDeadKeys = 4;
    const std::array<BYTE, 256> noneHeld{};
    std::array<wchar_t, 4> typed{};
    ToUnicode(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), scanCode, noneHeld.data(), typed.data(),
              typed.size(), keepDeadKeys);
    return typed.front();
}

void followSystem(QObject* owner, const SystemLook& /*known*/, const SystemListener& listener) {
    new LookWatcher(owner, listener.look);
    listener.textScale(1); // The system's font has it already.
}

Library loadSdl() {
    return Library("SDL2.dll");
}

/// Here SDL loads little, and is the cheapest way to ask.
void Gamepads::startOnceThereIsOne() {
    start();
}

} // namespace parlor::ui
