#pragma once

#include "ui/widgets/basics.h"

namespace parlor::ui {

/// A page's slim top row: the way back, the title, and the few actions in use.
class Header : public QWidget {
public:
    /// `menu` shows where the window has no menu bar.
    Header(const QString& title, QAction* back, QAction* menu);

    /// From left to right. A button that is folded away must have its action in a menu.
    void add(QPushButton* button, Fold fold);
    void add(QWidget* widget);
    void setSubtitle(const QString& text);

private:
    void arrange();

    QBoxLayout* row_;
    QBoxLayout* titles_;
    QLabel* title_;
    QLabel* subtitle_;
    bool hasSubtitles_ = false;
};

} // namespace parlor::ui
