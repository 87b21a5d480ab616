#pragma once

#include <QWidget>

namespace parlor::ui {

class ProgressBar : public QWidget {
public:
    ProgressBar();

    /// From 0 to 1.
    double share() const { return share_; }
    void showShare(double share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double share_ = 0;
};

} // namespace parlor::ui
