#include "app/statistics_page.h"

#include "app/history_filters.h"
#include "core/game_id.h"
#include "core/text.h"
#include "core/text_file.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/scroll_box.h"
#include "ui/widgets/wrap_layout.h"

#include <QMenu>

#include <ranges>

namespace parlor::app {
namespace {

using namespace ui;

QWidget* makeTile(const QString& name, const QString& value, const QString& aside = {}) {
    QBoxLayout* column = makeColumn(0);
    column->addWidget(makeLabel(name, 13, Weight::Strong, Tone::Muted));
    QBoxLayout* row = makeRow(gap);
    row->addWidget(makeLabel(value, 22, Weight::Bold));
    if (!aside.isEmpty())
        row->addWidget(makeLabel(aside, 13, Weight::Regular, Tone::Muted), 1);
    column->addLayout(row);
    return cardAround(column);
}

int lastPlayed(const Services& services, const std::vector<GameKind>& kinds) {
    int index = 0;
    services.reportErrors([&] {
        for (const store::Listing& game : store::History(services.store).list({}, 0, 1))
            index = static_cast<int>(&kindOf(kinds, game.record.game) - kinds.data());
    });
    return index;
}

QString countText(std::int64_t count) {
    return qtext(groupedNumber(count));
}

} // namespace

StatisticsPage::StatisticsPage(Services& services, GamePages& games)
    : Page(services, qsay("Statistics")), games_(games), kinds_(games.kinds()), source_(makeSourcePicker()),
      variant_(makeButton(QString(), Role::Normal, {})),
      period_(new Picker(
          {qsay("All time"), qsay("The last 7 days"), qsay("The last 30 days"), qsay("The last year")})),
      tiles_(new WrapLayout(gap, WrapLayout::Spare::Shared)),
      controls_(new WrapLayout(gap, WrapLayout::Spare::AtEnd)),
      averages_(new WrapLayout(gap, WrapLayout::Spare::Shared)),
      note_(makeParagraph(qsay("Games with help are in no streak, best or chart. Text games set no best."))),
      advice_(makeColumn(0)), topTen_(makeColumn(0)), trend_(new TrendView),
      spread_(new Chart(Chart::Shape::Bars, qsay("Spread of results"))),
      export_(makeAction(this, qsay("&Export CSV…"), {Qt::CTRL | Qt::Key_S}, [this] { exportCsv(); })) {
    QStringList titles;
    for (const GameKind& each : kinds_)
        titles.append(qtext(each.title));
    game_ = new Choices(titles, static_cast<int>(titles.size()));
    game_->choose(lastPlayed(services, kinds_));
    game_->onChange([this] { reloadRecords(); });
    game_->foldIntoMenu();
    header().add(game_);
    variant_->setMenu(new QMenu(variant_));
    export_->setIconText(qsay("Export CSV"));

    source_->onChange([this] { reloadRecords(); });
    controls_->addWidget(source_);
    controls_->addWidget(variant_);
    period_->onChange([this] { showVariant(shownVariant_); });
    controls_->addWidget(period_);
    QBoxLayout* top = makeRow(gap);
    top->addLayout(controls_);
    top->addWidget(note_, 1);
    QPushButton* exportButton = makeButton(export_);
    top->addWidget(exportButton, 0, Qt::AlignTop | Qt::AlignRight);
    QBoxLayout* charts = makeRow(2 * gap);
    charts->addWidget(trend_, 3);
    charts->addWidget(spread_, 2);
    QBoxLayout* column = makeColumn(2 * gap);
    column->addLayout(top);
    column->addLayout(tiles_);
    column->addLayout(averages_);
    column->addLayout(advice_);
    column->addLayout(charts, 1);
    column->addLayout(topTen_);
    auto* content = new ScrollBox(column);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setContent(content);
    foldAway(exportButton, Fold::WhenCompact);
    followWindowSize(this, [=, this] {
        const int margin = isCompact() ? gap : 2 * gap;
        column->setContentsMargins(margin, isCompact() ? gap / 2 : margin, margin, margin);
        for (QLayout* each : std::initializer_list<QLayout*>{column, charts, tiles_, averages_})
            each->setSpacing(margin);
        for (QBoxLayout* each : {top, charts})
            each->setDirection(isNarrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        spread_->setMinimumHeight((isCompact() ? 28 : 20) * gap);
    });
}

void StatisticsPage::showGame(std::size_t game) {
    if (game_->chosen() == static_cast<int>(game))
        reloadRecords();
    else
        game_->choose(static_cast<int>(game));
}

void StatisticsPage::reloadRecords() {
    results_.clear();
    std::string latest;
    services().reportErrors([&] {
        const store::History history(services().store);
        const bool anyImported = !history.list({.game = kind().key, .imported = true}, 0, 1).empty();
        source_->setVisible(anyImported);
        if (!anyImported || history.list({.game = kind().key, .withAbandoned = true}, 0, 1).empty())
            source_->choose(anyImported ? 1 : 0);
        std::vector<ResultRun> runs = history.results(kind(), filter().imported);
        latest = runs.empty() ? "" : runs.back().variant;
        results_ = byVariant(std::move(runs));
        nameVariants(history);
    });
    makeFilters();
    showAdvice();
    variant_->menu()->clear();
    for (const auto& [variant, games] : results_)
        variant_->menu()->addAction(makeAction(variant_->menu(),
                                               variantNames_[variant] + '\t' + countText(std::ssize(games)),
                                               {}, [this, chosen = variant] { showVariant(chosen); }));
    variant_->setVisible(!results_.empty());
    // Imported games come in no order that means anything to the player.
    const auto most =
        std::ranges::max_element(results_, {}, [](const auto& each) { return each.second.size(); });
    showVariant(filter().imported && most != results_.end() ? most->first : latest);
}

/// An own level goes by its title. Its code stays, since each edit makes another level of that title.
void StatisticsPage::nameVariants(const store::History& history) {
    constexpr int longestTitle = 24;
    variantNames_.clear();
    for (const auto& [variant, games] : results_)
        variantNames_[variant] = qtext(kind().variantName(variant));
    if (std::ranges::none_of(variantNames_, [](const auto& named) { return GameId::resembles(named.first); }))
        return;
    const std::vector<store::Listing> games = history.list(filter());
    for (const auto& [number, record] : games | std::views::reverse)
        if (!record.levelName.empty() && record.summary.variant == record.id)
            variantNames_[record.id] =
                qtext(record.levelName).simplified().left(longestTitle).replace('&', "&&") + " · " +
                qtext(kind().variantName(record.id));
}

void StatisticsPage::showVariant(const std::string& variant) {
    std::span<const Result> results;
    const auto& variants = sides_.empty() ? results_ : filtered_;
    if (const auto played = variants.find(variant); played != variants.end())
        results = played->second;
    if (constexpr std::array daysOfPeriods{0, 7, 30, 365}; period_->chosen() > 0)
        results = resultsSince(results, services().today() -
                                            std::chrono::days(daysOfPeriods.at(period_->chosen()) - 1));
    shownVariant_ = variant;
    variant_->setText(variantNames_[variant]);
    showTotals(totalsOf(results, kind()));
    showAverages(results);
    trend_->showResults(kind(), results);
    showSpread(results);
    showTopTen(results);
}

void StatisticsPage::showAdvice() {
    clearLayout(advice_);
    const GameEntry& entry = games_.entries().at(game_->chosen());
    PracticeAdvice advice;
    if (!entry.advise || services().reportErrors([&] {
            advice = entry.advise({.store = services().store, .today = services().today});
        }))
        return;
    QBoxLayout* row = makeRow(gap);
    row->addWidget(makeParagraph(advice.text, Tone::Plain), 1);
    row->addWidget(makeButton(qsay("Practise"), Role::Primary, [this, start = advice.start] {
        services().reportErrors([&] { start(games_.page(game_->chosen())); });
    }));
    advice_->addWidget(cardAround(row));
}

void StatisticsPage::showTopTen(std::span<const Result> results) {
    constexpr std::size_t places = 10;
    clearLayout(topTen_);
    const std::vector<Series> measures = seriesOfMeasures(kind());
    std::vector<LabelledValue> lines;
    for (const Result& result : topResults(results, kind(), places)) {
        std::vector<std::string> about{dateText(result.playedAt)};
        for (const Series& series : measures)
            if (const std::optional<double> value = series.of(result))
                about.push_back(say("{} {}", series.name, series.text(*value)));
        std::erase(about, "");
        lines.push_back({qtext(fmt::format("{}.  {}", lines.size() + 1, joined(about, " · "))),
                         qtext(kind().scoreText(result.score))});
    }
    if (lines.empty())
        return;
    QBoxLayout* column = makeColumn(gap);
    column->addWidget(makeLabel(qsay("Top ten"), 15, Weight::Strong));
    column->addLayout(tableOf(lines));
    topTen_->addWidget(cardAround(column));
}

void StatisticsPage::makeFilters() {
    sides_.clear();
    filtered_.clear();
    qDeleteAll(std::exchange(filters_, {}));
    note_->setVisible(kind().facets.empty() || results_.empty());
    for (const Facet& facet : results_.empty() ? std::vector<Facet>() : kind().facets) {
        const QString any = qsay("{}: any", facet.name);
        QPushButton* button = makeButton(any, Role::Normal, {});
        button->setMenu(new QMenu(button));
        for (const int side : {-1, 0, 1}) {
            const QString text = side < 0 ? any : qtext(facet.sides.at(side).name);
            button->menu()->addAction(makeAction(button, text, {}, [=, this, figure = facet.figure] {
                sides_.erase(figure);
                if (side >= 0)
                    sides_[figure] = side;
                button->setText(text);
                applyFilters();
            }));
        }
        controls_->addWidget(filters_.emplaceBack(button));
    }
}

void StatisticsPage::applyFilters() {
    filtered_.clear();
    if (!sides_.empty())
        services().reportErrors([&] {
            filtered_ =
                byVariant(store::History(services().store).results(kind(), filter().imported, sides_));
        });
    showVariant(shownVariant_);
}

void StatisticsPage::showAverages(std::span<const Result> results) {
    clearLayout(averages_);
    const auto nameOfMean = [this](const std::string& name) {
        return kind().canBeWon ? qsay("{} in a win", name) : qsay("{} on average", name);
    };
    const Series score = seriesOf(kind()).front();
    const std::optional<double> mean = meanOf(results, score);
    averages_->addWidget(makeTile(nameOfMean(score.name), mean ? qtext(score.text(*mean)) : "–"));
    for (std::size_t index = 0; index < kind().measures.size(); ++index) {
        const Measure& measure = kind().measures[index];
        const std::optional<Average> average = averageOf(results, index);
        averages_->addWidget(
            makeTile(nameOfMean(measure.name), average ? qtext(measure.text(average->mean)) : "–",
                     average && measure.hasBest ? qsay("best {}", measure.text(average->best)) : QString()));
    }
}

void StatisticsPage::showTotals(const Totals& totals) {
    const QString none = "–";
    clearLayout(tiles_);
    tiles_->addWidget(makeTile(qsay("Games"), countText(totals.games)));
    if (kind().canBeWon) {
        tiles_->addWidget(makeTile(qtext(sayAs("share of games", "Won")),
                                   totals.games == 0 ? none : qsay("{:.0f}%", totals.winRate() * 100)));
        tiles_->addWidget(makeTile(qsay("Streak"), countText(totals.streak)));
        tiles_->addWidget(makeTile(qsay("Best streak"), countText(totals.bestStreak)));
    }
    tiles_->addWidget(makeTile(qsay("Best"), totals.best ? qtext(kind().scoreText(*totals.best)) : none));
    tiles_->addWidget(makeTile(qsay("Assisted"), countText(totals.assisted)));
    tiles_->addWidget(makeTile(qsay("Given up"), countText(totals.abandoned)));
}

void StatisticsPage::showSpread(std::span<const Result> results) {
    const auto scoreText = kind().scoreText;
    std::vector<ChartPoint> spread;
    for (const Bucket& band : spreadOf(results, 16)) {
        const auto count = static_cast<std::int64_t>(band.value);
        const std::string scores = band.from == band.to
                                       ? scoreText(band.from)
                                       : say("{} to {}", scoreText(band.from), scoreText(band.to));
        spread.push_back({band.value, qtext(scoreText(band.from)),
                          qtext(sayCount("{1}: {0} game", "{1}: {0} games", count, scores))});
    }
    const QString empty =
        kind().canBeWon ? qsay("Win a game without help to see this.") : qsay("Finish a game to see this.");
    spread_->showPoints(std::move(spread), countText, empty);
}

void StatisticsPage::exportCsv() {
    chooseFile(this, FileUse::Save, qsay("Export CSV"), qsay("Tables (*.csv)"),
               qtext(kind().key + "-games.csv"), [this](const std::string& path) {
                   services().reportErrors([&] {
                       std::vector<store::Listing> games = store::History(services().store).list(filter());
                       std::erase_if(games, [this](const store::Listing& game) {
                           return !isOn(sides_, game.record.summary);
                       });
                       writeTextFile(path, store::historyCsv(games));
                       services().notify(qsay("Wrote {}.", path), Tone::Accent);
                   });
               });
}

} // namespace parlor::app
