#pragma once

#include "core/trend.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/choices.h"

namespace parlor::app {

/// Whether the player is getting better: one figure of their choice by date, and a sentence on it.
class TrendView : public QWidget {
public:
    TrendView();

    /// The results must stay as they are until the next call.
    void showResults(const GameKind& kind, std::span<const Result> results);

private:
    void showSeries();
    std::vector<ui::ChartPoint> pointsOf(const Series& series) const;

    GameKind kind_;
    std::vector<Series> series_;
    std::span<const Result> results_;
    QBoxLayout* choiceSlot_;
    ui::Choices* choice_ = nullptr;
    QLabel* verdict_;
    ui::Chart* chart_;
};

} // namespace parlor::app
