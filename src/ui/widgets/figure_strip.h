#pragma once

#include "core/review.h"

#include <QWidget>

namespace parlor::ui {

/// A line of named figures that change often. Each keeps its place, so that nothing jitters.
class FigureStrip : public QWidget {
public:
    FigureStrip();

    void setFigures(const std::vector<NamedText>& figures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<NamedText> figures_;
};

} // namespace parlor::ui
