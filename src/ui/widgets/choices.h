#pragma once

#include "ui/widgets/basics.h"

class QButtonGroup;

namespace parlor::ui {

/// Buttons in a grid, of which one is chosen.
class Choices : public QWidget {
public:
    Choices(const QStringList& texts, int columns);

    /// In a small window it shows as one button with a menu.
    void foldIntoMenu();

    /// Each button is as wide as its text, and not as the widest.
    void keepNaturalWidths();
    int chosen() const;
    void choose(int index);
    void setTexts(const QStringList& texts);
    void onChange(Handler changed);

private:
    QButtonGroup* group_;
};

} // namespace parlor::ui
