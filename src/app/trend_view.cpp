#include "app/trend_view.h"

#include "core/text.h"

#include <cmath>

namespace parlor::app {
namespace {

using namespace ui;

/// A chart's axis has whole numbers, and a rate such as 3BV/s needs decimals.
constexpr double hundredths = 100;

} // namespace

TrendView::TrendView()
    : choiceSlot_(makeRow(0)), verdict_(makeParagraph({}, Tone::Plain)),
      chart_(new Chart(Chart::Shape::Line, qsay("Progress"))) {
    QBoxLayout* column = makeColumn(gap);
    setLayout(column);
    column->addLayout(choiceSlot_);
    column->addWidget(verdict_);
    column->addWidget(chart_, 1);
    followWindowSize(this, [this] { chart_->setMinimumHeight((isCompact() ? 28 : 24) * gap); });
}

void TrendView::showResults(const GameKind& kind, std::span<const Result> results) {
    results_ = results;
    if (kind_.key != kind.key) {
        kind_ = kind;
        series_ = seriesOf(kind);
        QStringList names;
        for (const Series& series : series_)
            names += qtext(series.name);
        clearLayout(choiceSlot_);
        choice_ = new Choices(names, static_cast<int>(names.size()));
        choice_->choose(0);
        choice_->onChange([this] { showSeries(); });
        choice_->foldIntoMenu();
        choiceSlot_->addWidget(choice_);
        choiceSlot_->addStretch();
    }
    showSeries();
}

std::vector<ChartPoint> TrendView::pointsOf(const Series& series) const {
    constexpr int mostPoints = 100;
    std::vector<ChartPoint> points;
    const std::vector<Period> periods = trendOf(results_, series, mostPoints);
    // On a player's first day the dates tell nothing, but the order of the games does.
    if (periods.size() < 2 && choice_->chosen() == 0) {
        for (const Bucket& games : progressOf(results_, mostPoints))
            points.push_back({games.value * hundredths, qtext(groupedNumber(games.from)),
                              games.from == games.to
                                  ? qsay("Game {}: {}", groupedNumber(games.from),
                                         kind_.scoreText(std::llround(games.value)))
                                  : qsay("Games {} to {}: about {}", groupedNumber(games.from),
                                         groupedNumber(games.to), series.text(games.value))});
        return points;
    }
    for (const auto& [from, to, mean, games] : periods) {
        const std::string days = from == to ? dayText(from) : say("{} to {}", dayText(from), dayText(to));
        points.push_back({mean * hundredths, qtext(dayText(to)),
                          qtext(sayCount("{1}: {2}, in {0} game", "{1}: {2}, in {0} games", games, days,
                                         series.text(mean)))});
    }
    return points;
}

void TrendView::showSeries() {
    const Series& series = series_.at(choice_->chosen());
    verdict_->setText(qtext(trendText(results_, series)));
    verdict_->setVisible(!verdict_->text().isEmpty());
    chart_->showPoints(
        pointsOf(series),
        [text = series.text](std::int64_t value) {
            return qtext(text(static_cast<double>(value) / hundredths));
        },
        kind_.canBeWon ? qsay("Win a game without help to see this.") : qsay("Finish a game to see this."));
}

} // namespace parlor::app
