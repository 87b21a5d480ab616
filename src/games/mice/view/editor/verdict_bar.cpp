#include "games/mice/view/editor/verdict_bar.h"

#include "games/mice/formats/design.h"
#include "games/mice/words/verdicts.h"
#include "ui/services.h"
#include "ui/widgets/wrap_layout.h"

#include <algorithm>
#include <utility>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr double firstSeconds = 10;
constexpr double mostSeconds = 640;

} // namespace

VerdictBar::VerdictBar(Canvas& canvas)
    : canvas_(canvas), words_(makeRow(gap + gap / 2)),
      buttons_(new WrapLayout(gap / 2, WrapLayout::Spare::AtEnd)),
      place_(makeLabel({}, 13, Weight::Strong, Tone::Muted)),
      task_(windowRunner([this](const std::string& cause) {
                present(Grade::Doubtful, qsay("Unknown"),
                        qsay("Its search failed: {}. Your game is not affected.", cause));
            }),
            Milliseconds(0)) {
    QBoxLayout* column = makeColumn(2);
    QBoxLayout* top = makeRow(gap);
    top->addLayout(words_, 1);
    top->addWidget(place_);
    column->addLayout(top, 1);
    column->addLayout(buttons_);
    scroller_ = new ScrollBox(column);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_->scrollByKeys();
    place_->setFixedWidth(7 * gap);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* row = makeRow(gap);
    row->addWidget(scroller_, 1);
    setLayout(row);
    followWindowSize(this, [this, row] {
        setFixedHeight((windowSize() == WindowSize::Small ? 7 : 12) * gap);
        row->setContentsMargins(isCompact() ? QMargins(gap, 2, gap / 2, 2)
                                            : QMargins(gap + gap / 2, 2, gap, gap - 2));
        place_->setVisible(!isNarrow());
    });
}

void VerdictBar::showPlace(Cell cell) {
    place_->setText(QString("%1,%2").arg(cell.x).arg(cell.y));
}

std::optional<Route> VerdictBar::route() const {
    std::optional<Route> fastest = verdict_ ? verdict_->finding.route : std::nullopt;
    if (fastest && ease_ && ease_->route && !ease_->route->hurts && ease_->route->ticks < fastest->ticks)
        fastest = ease_->route;
    return fastest;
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

void VerdictBar::check(const Level& tiles, const std::vector<Input>& ownWin) {
    task_.cancel();
    tiles_ = tiles;
    ownWin_ = ownWin;
    seconds_ = firstSeconds;
    verdict_.reset();
    reachShown_ = false;
    needs_.clear();
    unasked_ = wordsOf(tiles);
    ease_.reset();
    chosen_ = -1;
    shownWay_.clear();
    clearLayout(buttons_);
    if (const std::optional<std::string> flaw = flawOf(tiles))
        present(Grade::Doubtful, qsay("Not finished"), qtext(*flaw));
    else
        seekVerdict();
}

/// `work` gets the tiles and a budget, on another thread.
template <class Work, class Take>
void VerdictBar::think(const Work& work, const Take& take) {
    task_.run(
        [work, tiles = tiles_, seconds = seconds_](Budget budget) {
            budget.deadline = deadlineIn(seconds);
            return work(tiles, budget);
        },
        [this, take](const auto& found) {
            take(found);
            seekNext();
            showFindings();
        });
}

void VerdictBar::seekVerdict() {
    present(Grade::Unjudged, qsay("Checking…"),
            seconds_ > firstSeconds ? qsay("For up to {} s.", seconds_) : QString());
    think(
        [ownWin = ownWin_](const Level& tiles, const Budget& budget) {
            const Simulation start(tiles);
            if (const std::optional<Route> own = routeOf(start, ownWin))
                return Verdict{{Finding::Verdict::Beatable, own}, true};
            return Verdict{prove(start, Damage::Allowed, budget)};
        },
        [this](const Verdict& found) { verdict_ = found; });
}

void VerdictBar::seekNext() {
    const bool beatable = verdict_.value().finding.route.has_value();
    if (!std::exchange(reachShown_, true)) {
        think(&reachIn,
              [this](const std::optional<Grid<std::uint8_t>>& touched) { canvas_.showReach(touched); });
    } else if (beatable && !unasked_.empty()) {
        think([word = unasked_.front()](const Level& tiles,
                                        const Budget& budget) { return needFor(word, tiles, budget); },
              [this](const WordNeed& need) {
                  std::erase(unasked_, need.word);
                  const auto known = std::ranges::find(needs_, need.word, &WordNeed::word);
                  (known == needs_.end() ? needs_.emplace_back() : *known) = need;
              });
    } else if (beatable && !ease_) {
        think([](const Level& tiles,
                 const Budget& budget) { return easeOf(tiles, {.stopped = budget.stopped}); },
              [this](const Ease& ease) { ease_ = ease; });
    }
}

bool VerdictBar::hasUnknown() const {
    return verdict_.value().finding.verdict == Finding::Verdict::Unknown ||
           std::ranges::any_of(needs_, [](const WordNeed& need) {
               return need.without.verdict == Finding::Verdict::Unknown;
           });
}

void VerdictBar::thinkLonger() {
    seconds_ *= 4;
    for (const WordNeed& need : needs_)
        if (need.without.verdict == Finding::Verdict::Unknown)
            unasked_.push_back(need.word);
    if (verdict_.value().finding.route) {
        seekNext();
        showFindings();
    } else {
        clearLayout(buttons_);
        seekVerdict();
    }
}

/// With the topic -1 it is Think Longer.
void VerdictBar::addButton(int topic, const QString& text) {
    QPushButton* button = makeButton(text, topic < 0 ? Role::Primary : Role::Normal, [this, topic] {
        canvas_.setFocus();
        chosen_ = chosen_ == topic ? -1 : topic;
        topic < 0 ? thinkLonger() : showFindings();
    });
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(topic >= 0);
    button->setChecked(topic >= 0 && topic == chosen_);
    buttons_->addWidget(button);
}

void VerdictBar::showFindings() {
    constexpr std::array needNames{toSay("{} can be skipped"), toSay("{} is needed"), toSay("{}: unknown")};
    constexpr std::array easeNames{toSay("Fair for people"), toSay("Hard for people"),
                                   toSay("Machines only")};
    clearLayout(buttons_);
    for (int index = 0; index < std::ssize(needs_); ++index)
        addButton(index, qsay(needNames.at(static_cast<std::size_t>(needs_[index].without.verdict)),
                              ruleOf(needs_[index].word).word));
    if (ease_)
        addButton(static_cast<int>(needs_.size()),
                  qsay(easeNames.at(std::min<std::size_t>(static_cast<std::size_t>(ease_->kind),
                                                          verdict_.value().isOwnWin ? 1 : 2))));
    if (hasUnknown() && seconds_ < mostSeconds && !checking())
        addButton(-1, qsay("Think Longer"));
    if (checking())
        buttons_->addWidget(makeLabel(qsay("Checking…"), 12, Weight::Regular, Tone::Muted));
    showChosen();
}

void VerdictBar::showChosen() {
    const auto& [finding, isOwnWin] = verdict_.value();
    const Finding& shown = chosen_ >= 0 && chosen_ < std::ssize(needs_) ? needs_[chosen_].without : finding;
    std::vector<Input> way = shown.route ? shown.route->inputs : shown.furthest.value_or(Attempt()).inputs;
    std::string text =
        isOwnWin ? say("Your own test run proves it.") + ' ' + findingText(finding) : findingText(finding);
    if (&shown != &finding) {
        text = needText(needs_[chosen_]);
    } else if (chosen_ >= 0 && ease_) {
        text = ease_->route || !isOwnWin ? easeText(*ease_)
                                         : say("You have won it, but no easier way was found.");
        way = ease_->route ? ease_->route->inputs : way;
    }
    if (finding.route)
        present(Grade::Best, qsay("Beatable"), qtext(text));
    else
        present(finding.obstacle ? Grade::Mistake : Grade::Doubtful,
                finding.obstacle ? qsay("Unbeatable") : qsay("Unknown"), qtext(text));
    if (std::exchange(shownWay_, way) != way)
        canvas_.showRoute(way.empty() ? Trail() : trailOf(Run(tiles_), way));
}

} // namespace parlor::mice
