#pragma once

#include "store/store.h"
#include "ui/look/style.h"
#include "ui/system/platform.h"

namespace parlor::ui {

/// The player's choice of look and motion: applied at once to every window, and remembered.
class Appearance {
public:
    explicit Appearance(store::Store& store);

    /// Null while the look follows the system.
    const Look* chosen() const;
    void choose(const Look* look);
    void setMotion(Motion motion);
    /// As the system last answered, also in an earlier run.
    SystemLook systemLook() const;
    void setSystemLook(const SystemLook& look);

private:
    void apply();

    store::Store& store_;
};

} // namespace parlor::ui
