#include "ui/look/appearance.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace parlor::ui {
namespace {

const store::Setting<std::string> lookSetting{"look"};
const store::Setting<bool> motionSetting{"reduce-motion"};
// The system answers only after the first paint, so its last answer stands in until then.
const store::Setting<bool> systemDarkSetting{"system-dark"};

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
    store_.set(motionSetting, motion == Motion::Reduced);
    apply();
}

void Appearance::setSystemDark(bool dark) {
    if (dark == store_.get(systemDarkSetting))
        return;
    store_.set(systemDarkSetting, dark);
    apply();
}

void Appearance::apply() {
    const Look* look = chosen();
    if (look == nullptr)
        look = store_.get(systemDarkSetting) ? &nightLook() : &dayLook();
    Style& style = applicationStyle();
    style.change(*look, store_.get(motionSetting) ? Motion::Reduced : Motion::Full);
    QApplication::setPalette(style.standardPalette());
    QToolTip::setPalette(style.standardPalette());
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

} // namespace parlor::ui
