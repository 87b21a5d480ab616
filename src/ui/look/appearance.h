#pragma once

#include "store/store.h"
#include "ui/look/style.h"

namespace parlor::ui {

/// The player's choice of look and motion: applied at once to every window, and remembered.
class Appearance {
public:
    explicit Appearance(store::Store& store);

    /// Null while the look follows the system.
    const Look* chosen() const;
    void choose(const Look* look);
    void setMotion(Motion motion);
    void setSystemDark(bool dark);

private:
    void apply();

    store::Store& store_;
};

} // namespace parlor::ui
