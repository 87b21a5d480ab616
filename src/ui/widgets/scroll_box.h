#pragma once

#include <QScrollArea>

namespace parlor::ui {

/// As large as its content where there is room, and else it scrolls up and down, also by a finger.
class ScrollBox : public QScrollArea {
public:
    explicit ScrollBox(QLayout* content);

    bool hasHeightForWidth() const override { return sizePolicy().verticalPolicy() != QSizePolicy::Ignored; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {0, 0}; }

    /// Tab stops at it while it scrolls, so that the keys can read it all. It then needs a name.
    void scrollByKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace parlor::ui
