#pragma once

namespace parlor::ui {

/// The scan code of the key for 1. The others follow it in the same order on every desktop.
unsigned firstScanCode();
/// What the key types in the player's layout, or 0 if the system does not say.
char32_t characterAt(unsigned scanCode);

} // namespace parlor::ui
