#include "games/mice/view/editor/verdict_bar.h"

#include "games/mice/words/verdicts.h"
#include "ui/services.h"

namespace parlor::mice {
namespace {

using namespace ui;

constexpr double secondsToProve = 10;

} // namespace

VerdictBar::VerdictBar(Canvas& canvas)
    : canvas_(canvas), words_(makeRow(gap + gap / 2)), scroller_(new ScrollBox(words_)),
      place_(makeLabel({}, 13, Weight::Strong, Tone::Muted)),
      task_(windowRunner([this](const std::string& cause) {
          present(Grade::Doubtful, qsay("Unknown"),
                  qsay("Its search failed: {}. Your game is not affected.", cause));
      })) {
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_->scrollByKeys();
    place_->setFixedWidth(7 * gap);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* row = makeRow(gap);
    row->addWidget(scroller_, 1);
    row->addWidget(place_);
    setLayout(row);
    followWindowSize(this, [this, row] {
        setFixedHeight((windowSize() == WindowSize::Small ? 7 : 8) * gap);
        row->setContentsMargins(isCompact() ? QMargins(gap, 2, gap / 2, 2)
                                            : QMargins(2 * gap, 2, 2 * gap, 2));
        place_->setVisible(!isNarrow());
    });
}

void VerdictBar::showPlace(Cell cell) {
    place_->setText(QString("%1,%2").arg(cell.x).arg(cell.y));
}

void VerdictBar::present(Grade grade, const QString& headline, const QString& text) {
    clearLayout(words_);
    words_->addWidget(new Picture(gradeEmblem(grade), {4 * gap, 4 * gap}));
    QBoxLayout* both = isCompact() ? makeColumn(0) : makeRow(gap + gap / 2);
    both->addWidget(makeLabel(headline, isCompact() ? 14 : 16, Weight::Bold));
    QLabel* reason = makeParagraph(text, Tone::Plain);
    reason->setFont(ui::font(isCompact() ? 12 : 14));
    both->addWidget(reason, 1);
    words_->addLayout(both, 1);
    scroller_->setAccessibleName(headline + ". " + text);
    setAccessibleName(headline + ". " + text);
}

void VerdictBar::check(const Draft& draft) {
    task_.cancel();
    if (const std::optional<std::string> flaw = flawOf(draft)) {
        present(Grade::Doubtful, qsay("Not finished"), qtext(*flaw));
        return;
    }
    present(Grade::Unjudged, qsay("Checking…"), {});
    task_.run(
        [tiles = draft.tiles](Budget budget) {
            budget.deadline = deadlineIn(secondsToProve);
            return prove(Simulation(tiles), Damage::Allowed, budget);
        },
        [this, tiles = draft.tiles](const Finding& finding) {
            const QString text = qtext(findingText(finding));
            if (finding.route) {
                present(Grade::Best, qsay("Beatable"), text);
                canvas_.showRoute(trailOf(Run(tiles), finding.route->inputs));
            } else {
                present(finding.obstacle ? Grade::Mistake : Grade::Doubtful,
                        finding.obstacle ? qsay("Unbeatable") : qsay("Unknown"), text);
            }
            mapReach(tiles);
        });
}

void VerdictBar::mapReach(const Level& tiles) {
    task_.run(
        [tiles](Budget budget) {
            budget.deadline = deadlineIn(secondsToProve);
            const Simulation start(tiles);
            const Reach reach = reachOf(start, Damage::Allowed, budget, false);
            return reach.ending == Flood::Ending::Complete ? std::optional(reach.flood->touched())
                                                           : std::nullopt;
        },
        [this](const std::optional<Grid<std::uint8_t>>& touched) { canvas_.showReach(touched); });
}

} // namespace parlor::mice
