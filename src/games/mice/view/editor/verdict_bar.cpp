#include "games/mice/view/editor/verdict_bar.h"

#include "games/mice/words/verdicts.h"

namespace parlor::mice {
namespace {

using namespace ui;

constexpr double secondsToProve = 10;

} // namespace

VerdictBar::VerdictBar(Canvas& canvas)
    : canvas_(canvas), words_(makeRow(gap + gap / 2)),
      place_(makeLabel({}, 13, Weight::Strong, Tone::Muted)) {
    setFixedHeight(8 * gap);
    place_->setFixedWidth(7 * gap);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* row = makeRow(gap);
    row->setContentsMargins(2 * gap, 0, 2 * gap, 0);
    row->addLayout(words_, 1);
    row->addWidget(place_);
    setLayout(row);
}

void VerdictBar::showPlace(Cell cell) {
    place_->setText(QString("%1,%2").arg(cell.x).arg(cell.y));
}

void VerdictBar::present(Grade grade, const QString& headline, const QString& text) {
    clearLayout(words_);
    words_->addWidget(new Picture(gradeEmblem(grade), {4 * gap, 4 * gap}));
    words_->addWidget(makeLabel(headline, 16, Weight::Bold));
    QLabel* reason = makeParagraph(text, Tone::Plain);
    reason->setToolTip(text);
    words_->addWidget(reason, 1);
    setAccessibleName(headline + ". " + text);
}

void VerdictBar::check(const Draft& draft) {
    thinker_.drop();
    if (const std::optional<std::string> flaw = flawOf(draft)) {
        present(Grade::Doubtful, qsay("Not finished"), qtext(*flaw));
        return;
    }
    present(Grade::Unjudged, qsay("Checking…"), {});
    thinker_.ask(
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
    thinker_.ask(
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
