#include "ui/look/appearance.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace parlor::ui {
namespace {

constexpr const char* lookSetting = "look";
constexpr const char* motionSetting = "reduce-motion";
// The system answers only after the first paint, so its last answer stands in until then.
constexpr const char* systemDarkSetting = "system-dark";

} // namespace

Appearance::Appearance(store::Store& store) : store_(store) {
    apply();
}

const Look* Appearance::chosen() const {
    const std::optional<std::string> key = store_.setting(lookSetting);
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
    store_.setFlag(motionSetting, motion == Motion::Reduced);
    apply();
}

void Appearance::setSystemDark(bool dark) {
    if (dark == store_.flag(systemDarkSetting, false))
        return;
    store_.setFlag(systemDarkSetting, dark);
    apply();
}

void Appearance::apply() {
    const Look* look = chosen();
    if (look == nullptr)
        look = store_.flag(systemDarkSetting, false) ? &nightLook() : &dayLook();
    Style& style = applicationStyle();
    style.change(*look, store_.flag(motionSetting, false) ? Motion::Reduced : Motion::Full);
    QApplication::setPalette(style.standardPalette());
    QToolTip::setPalette(style.standardPalette());
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

} // namespace parlor::ui
