#include "ui/look/appearance.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace parlor::ui {
namespace {

const store::Setting<std::string> lookSetting{"look"};
constexpr const char* motionKey = "reduce-motion";
// The system answers only after the first paint, so its last answer stands in until then.
const store::Setting<bool> systemDarkSetting{"system-dark"};
const store::Setting<bool> systemContrastSetting{"system-high-contrast"};
const store::Setting<bool> systemMotionSetting{"system-reduce-motion"};

} // namespace

Appearance::Appearance(store::Store& store) : store_(store) {
    apply();
}

const Look* Appearance::chosen() const {
    const std::string key = store_.get(lookSetting);
    for (const Look* look : allLooks())
        if (look->key == key)
            return look;
    return nullptr;
}

void Appearance::choose(const Look* look) {
    store_.set(lookSetting, std::string(look != nullptr ? look->key : "system"));
    apply();
}

void Appearance::setMotion(Motion motion) {
    store_.set(store::Setting<bool>{motionKey}, motion == Motion::Reduced);
    apply();
}

SystemLook Appearance::systemLook() const {
    return {store_.get(systemDarkSetting), store_.get(systemContrastSetting),
            store_.get(systemMotionSetting)};
}

void Appearance::setSystemLook(const SystemLook& look) {
    if (look == systemLook())
        return;
    store_.change({systemDarkSetting.to(look.dark), systemContrastSetting.to(look.highContrast),
                   systemMotionSetting.to(look.reducedMotion)});
    apply();
}

void Appearance::apply() {
    const SystemLook system = systemLook();
    const Look* look = chosen();
    if (look == nullptr)
        look = system.highContrast ? &highContrastLook() : (system.dark ? &nightLook() : &dayLook());
    const bool reduced = store_.get(store::Setting<bool>{motionKey, system.reducedMotion});
    Style& style = applicationStyle();
    style.change(*look, reduced ? Motion::Reduced : Motion::Full);
    QApplication::setPalette(style.standardPalette());
    QToolTip::setPalette(style.standardPalette());
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

} // namespace parlor::ui
