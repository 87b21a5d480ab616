#pragma once

#include "ui/widgets/basics.h"

#include <QPushButton>

namespace parlor::ui {

/// A button that shows one of some texts, and offers the others in its menu.
class Picker : public QPushButton {
public:
    explicit Picker(const QStringList& texts, int chosen = 0);

    int chosen() const { return chosen_; }
    /// It does not count as a change.
    void choose(int index);
    void onChange(Handler changed) { changed_ = std::move(changed); }

private:
    int chosen_ = 0;
    Handler changed_;
};

} // namespace parlor::ui
