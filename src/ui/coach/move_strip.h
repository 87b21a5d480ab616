#pragma once

#include "ui/coach/grades.h"

#include <QWidget>

namespace parlor::ui {

/// A game's moves from left to right, as bars that are taller the worse the move. A click goes to one.
class MoveStrip : public QWidget {
public:
    explicit MoveStrip(std::function<void(std::size_t verdict)> chosen);

    void showVerdicts(const std::vector<Verdict>& verdicts);
    void pointAt(std::optional<std::size_t> verdict);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    struct Bar {
        Grade grade;
        bool notable;
    };

    double placeOf(std::size_t verdict) const;

    std::function<void(std::size_t)> chosen_;
    std::vector<Bar> bars_;
    std::optional<std::size_t> current_;
};

} // namespace parlor::ui
