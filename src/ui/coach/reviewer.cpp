#include "ui/coach/reviewer.h"

namespace parlor::ui {

Reviewer::Reviewer(CoachPanel& panel, Listener listener)
    : panel_(panel), listener_(std::move(listener)),
      strip_(new MoveStrip([this](std::size_t verdict) { listener_.goTo(review_->verdicts[verdict].step); })),
      previous_(makeAction(this, qsay("&Previous Key Move"), {Qt::Key_PageUp}, [this] { jump(-1); })),
      next_(makeAction(this, qsay("&Next Key Move"), {Qt::Key_PageDown}, [this] { jump(1); })),
      practise_(makeAction(this, qsay("Practise My &Mistakes"), {Qt::CTRL | Qt::Key_P},
                           [this] {
                               solved_ = 0;
                               practised_ = mistakes_;
                               onlyOne_ = false;
                               ask(0);
                           })),
      reveal_(makeAction(this, qsay("Show Me"), {}, [this] { reveal(); })),
      goOn_(makeAction(
          this, qsay("Next"), {Qt::Key_Return, Qt::Key_Enter},
          [this] { *exercise_ + 1 < practised_.size() ? ask(*exercise_ + 1) : finishPractice(); })),
      stop_(makeAction(this, qsay("Back to the Review"), {}, [this] { stopPractice(); })) {
    previous_->setIconText(qsay("Previous"));
    next_->setIconText(qsay("Next"));
    practise_->setVisible(false);
    strip_->setParent(&panel_);
    strip_->hide();
    panel_.addAction(goOn_);
    enableActions();
}

void Reviewer::begin(Review review, std::size_t steps, QString question) {
    review_ = std::move(review);
    steps_ = shown_ = steps;
    question_ = std::move(question);

    mistakes_.clear();
    for (std::size_t index = 0; index < review_->verdicts.size(); ++index)
        if (review_->verdicts[index].isMistake())
            mistakes_.push_back(index);
    if (QObject* old = std::exchange(partOwner_, new QObject(this)))
        old->deleteLater();
    parts_.clear();
    for (const ReviewPart& part : review_->parts)
        parts_ += makeAction(partOwner_, qtext(part.name), {},
                             [this, index = parts_.size()] { showPart(review_->parts.at(index)); });
    strip_->showVerdicts(review_->verdicts);
    listener_.goTo(steps_);
    showCurrent();
}

void Reviewer::end() {
    if (!std::exchange(review_, std::nullopt))
        return;
    if (std::exchange(exercise_, std::nullopt))
        listener_.modeChanged();
    listener_.mark(std::nullopt, Showing::Verdict);
    enableActions();
}

void Reviewer::follow(std::size_t steps) {
    if (active() && std::exchange(shown_, steps) != steps && !practising())
        showCurrent();
}

void Reviewer::enableActions() {
    const bool reviewing = active() && !practising();
    previous_->setEnabled(reviewing && notableBeside(-1));
    next_->setEnabled(reviewing && (shown_ < steps_ || notableBeside(-1)));
    practise_->setEnabled(reviewing && !mistakes_.empty());
    goOn_->setEnabled(practising() && !asking_);
}

std::vector<QList<QAction*>> Reviewer::reviewActions() const {
    if (!offer_->isVisible())
        return {{previous_, next_}};
    return {{previous_, next_}, {offer_}};
}

void Reviewer::showSummary() {
    CoachContent content{.caption = qsay("Review"),
                         .headline = qsay("The game in short"),
                         .paragraphs = {qtext(review_->summary)},
                         .actions = reviewActions(),
                         .picture = strip_,
                         .illustration = listener_.illustrate(std::nullopt)};
    content.figures = labelled(review_->figures);
    for (const ReviewPart& part : review_->parts)
        if (!part.gist.empty())
            content.paragraphs += qtext(part.gist);
    if (!parts_.isEmpty())
        content.actions.insert(content.actions.begin(), parts_);
    panel_.present(content);
}

void Reviewer::showPart(const ReviewPart& part) {
    CoachContent content{.caption = qsay("Review"),
                         .headline = qtext(part.headline),
                         .paragraphs = qtexts(part.paragraphs),
                         .figures = labelled(part.figures)};
    for (const auto& [name, step] : part.moments)
        content.actions.push_back(
            {makeAction(partOwner_, qtext(name), {}, [this, at = step] { listener_.goTo(at); })});
    listener_.showPart(part, content);
    content.actions.push_back({stop_});
    panel_.present(content);
}

/// The board shows the position before the move, since that is what the decision was made on.
void Reviewer::showCurrent() {
    const std::vector<Verdict>& verdicts = review_->verdicts;
    const auto verdict = std::ranges::upper_bound(
        verdicts, shown_, {}, [](const Verdict& each) { return each.step + each.length; });
    const bool isMove = verdict != verdicts.end() && verdict->step <= shown_;
    const auto index = isMove ? std::optional<std::size_t>(verdict - verdicts.begin()) : std::nullopt;
    enableActions();
    strip_->pointAt(index);
    listener_.mark(index, Showing::Verdict);
    if (!isMove) {
        showSummary();
        return;
    }
    panel_.present({.caption = verdict->place.empty() ? qsay("Review: move {} of {}", shown_ + 1, steps_)
                                                      : qsay("Review: {}", verdict->place),
                    .emblem = gradeEmblem(verdict->grade),
                    .headline = qtext(verdict->title),
                    .paragraphs = qtext(verdict->text).split('\n'),
                    .figures = labelled(verdict->table),
                    .actions = reviewActions(),
                    .picture = strip_,
                    .illustration = listener_.illustrate(index)});
}

std::optional<std::size_t> Reviewer::notableBeside(int direction) const {
    std::optional<std::size_t> found;
    for (const Verdict& verdict : review_->verdicts)
        if (verdict.notable && (direction < 0 ? verdict.step < shown_ : verdict.step > shown_ && !found))
            found = verdict.step;
    return found;
}

/// The summary stands at the end, and leads on to the first key move.
void Reviewer::jump(int direction) {
    const auto first = std::ranges::find_if(review_->verdicts, &Verdict::notable);
    const bool round = direction > 0 && shown_ == steps_ && first != review_->verdicts.end();
    listener_.goTo(round ? first->step : notableBeside(direction).value_or(steps_));
}

void Reviewer::practiseOne(std::size_t verdict) {
    practised_ = {verdict};
    onlyOne_ = true;
    ask(0);
}

void Reviewer::ask(std::size_t exercise) {
    const bool beginning = !std::exchange(exercise_, exercise);
    asking_ = true;
    missed_ = false;
    listener_.goTo(review_->verdicts[practised_[exercise]].step);
    if (beginning)
        listener_.modeChanged();
    listener_.mark(practised_[exercise], Showing::Question);
    showExercise(Grade::Unjudged, qsay("Your move"), question_);
}

void Reviewer::showExercise(Grade grade, const QString& headline, const QString& text) {
    enableActions();
    std::vector<QList<QAction*>> actions{{stop_}};
    if (asking_ || !onlyOne_)
        actions.push_back({asking_ ? reveal_ : goOn_});
    panel_.present(
        {.caption = onlyOne_ ? qsay("Review") : qsay("Practice {} of {}", *exercise_ + 1, practised_.size()),
         .emblem = grade == Grade::Unjudged ? Drawing() : gradeEmblem(grade),
         .headline = headline,
         .paragraphs = text.split('\n'),
         .actions = actions});
}

void Reviewer::answer(bool right, const QString& text) {
    asking_ = !right;
    solved_ += right && !missed_ ? 1 : 0;
    missed_ = true;
    showExercise(right ? Grade::Best : Grade::Mistake,
                 right ? qtext(sayAs("not wrong", "Right")) : qsay("Try again"), text);
}

void Reviewer::explain(const QString& headline, const QStringList& paragraphs) {
    if (practising() && !asking_)
        showExercise(Grade::Unjudged, headline, paragraphs.join('\n'));
}

void Reviewer::reveal() {
    asking_ = false;
    explain(qsay("Thinking…"), {});
    listener_.mark(practised_[*exercise_], Showing::Answer);
}

void Reviewer::finishPractice() {
    stopPractice();
    if (onlyOne_)
        return;
    listener_.goTo(steps_);
    panel_.present({.caption = qsay("Review"),
                    .headline = qsay("Practice done"),
                    .paragraphs = {qsay("Right at the first try: {} of {}.", solved_, mistakes_.size())},
                    .actions = reviewActions(),
                    .picture = strip_});
}

void Reviewer::stopPractice() {
    exercise_.reset();
    listener_.modeChanged();
    showCurrent();
}

} // namespace parlor::ui
