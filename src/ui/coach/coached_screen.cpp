#include "ui/coach/coached_screen.h"

namespace parlor::ui {

CoachedScreen::CoachedScreen(Services& services, std::string_view key, const QString& title, QString tip)
    : Screen(services, key, title, std::move(tip)),
      hint_(withIcon(makeAction(this, qsay("&Hint"), {Qt::Key_H},
                                [this] {
                                    withHelp(askingForHint_, [this] {
                                        replayBar().pause();
                                        hint();
                                    });
                                }),
                     "lightbulb")),
      more_(makeAction(this, qsay("Tell Me More"), {}, [this] { hint(); })),
      review_(
          makeAction(this, qsay("&Review"), {Qt::CTRL | Qt::Key_E}, [this] { review(Record(record())); })),
      close_(withIcon(makeAction(this, qsay("&Close the Coach"), {Qt::Key_Escape}, [this] { closePanel(); }),
                      "x-lg")),
      panel_(new CoachPanel(close_)),
      reviewer_(*panel_,
                {.goTo = [this](std::size_t step) { replayBar().seekBefore(step); },
                 .mark = [this](std::optional<std::size_t> verdict,
                                Reviewer::Showing showing) { markVerdict(verdict, showing); },
                 .modeChanged =
                     [this] {
                         replayBar().setVisible(watching() && !reviewer_.practising());
                         this->services().menuChanged();
                         showStanding();
                         setFocus();
                     },
                 .illustrate = [this](std::optional<std::size_t> verdict) { return illustrate(verdict); }}) {
    // Only while the panel shows, so that Escape is free for a form.
    panel_->addAction(close_);
}

void CoachedScreen::setUpWithCoach(QWidget* content) {
    auto* both = new QWidget;
    QBoxLayout* row = makeRow(0);
    both->setLayout(row);
    row->addWidget(content, 1);
    row->addWidget(panel_);
    both->setFocusProxy(content);
    setUp(both);
}

void CoachedScreen::offerNextMark(Handler goThere) {
    addToCoachMenu(
        makeAction(this, qsay("&Go to the Next Mark"), {Qt::CTRL | Qt::Key_J}, std::move(goThere)));
}

void CoachedScreen::renameHint(const QString& text) {
    hint_->setText(text);
    askingForHint_ = hint_->iconText();
}

QString CoachedScreen::hintCaption(std::size_t step, std::size_t steps) {
    return steps == 1 ? qsay("Hint") : qsay("Hint {} of {}", step, steps);
}

QList<QAction*> CoachedScreen::coachActions() const {
    return QList{hint_} + ownActions_ + QList{review_} + reviewer_.menuActions();
}

QList<QAction*> CoachedScreen::menuActions() const {
    return reviewer_.practising() ? QList<QAction*>() : Screen::menuActions();
}

void CoachedScreen::showStanding() {
    Screen::showStanding();
    hint_->setEnabled(!current().over() && !current().paused() && !reviewer_.practising());
    review_->setEnabled(!reviewer_.active() &&
                        (watching() || (current().over() && !current().steps().empty())));
}

void CoachedScreen::withHelp(const QString& confirm, const Handler& help) {
    if (watching() || current().over()) {
        help();
        return;
    }
    withAssistance(confirm, [this, help] {
        keeper().assist();
        showStanding();
        help();
    });
}

void CoachedScreen::showThinking(const QString& caption) {
    if (thinker_.busy())
        panel_->present({.caption = caption, .headline = qsay("Thinking…")});
}

void CoachedScreen::review(const Record& record) {
    watch(record);
    replayBar().seekBefore(record.steps.size());
    startReview(this->record());
    showThinking(qsay("Review"));
}

void CoachedScreen::showReview(Review review, const QString& question) {
    reviewer_.begin(std::move(review), record().steps.size(), question);
    showStanding();
}

void CoachedScreen::showReplay(std::size_t steps, Milliseconds time, Approach approach) {
    Screen::showReplay(steps, time, approach);
    reviewer_.follow(steps);
    showStanding();
}

void CoachedScreen::settle() {
    closePanel();
}

void CoachedScreen::closePanel() {
    thinker_.drop();
    reviewer_.end();
    forgetHint();
    panel_->hide();
    showStanding();
}

} // namespace parlor::ui
