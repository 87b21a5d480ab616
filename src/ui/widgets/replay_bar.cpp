#include "ui/widgets/replay_bar.h"

#include <QMenu>
#include <QSlider>

namespace parlor::ui {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int usualSpeed = 2;
constexpr Milliseconds leadIn(500);
constexpr int sliderSteps = 10'000;

QString speedText(int index) {
    return qsay("{}×", speeds.at(index));
}

} // namespace

std::string minutesText(Milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    return say("{}:{:02}", seconds / 60, seconds % 60);
}

ReplayBar::ReplayBar(Clock clock, QAction* history, Listener listener)
    : clock_(std::move(clock)), listener_(std::move(listener)),
      playOrPause_(makeAction(this, {}, {Qt::Key_Space}, [this] { frames_.isActive() ? pause() : play(); })),
      playOn_(makeAction(this, qsay("Play On from Here"), {Qt::CTRL | Qt::Key_Return}, listener_.playOn)),
      slider_(new QSlider(Qt::Horizontal)), time_(makeLabel({}, 14, Weight::Strong, Tone::Muted)),
      figures_(new FigureStrip), speedButton_(makeMenuButton({})) {
    QAction* back = withIcon(makeAction(this, qsay("Step Back"), {Qt::Key_Left}, [this] { step(-1); }),
                             "skip-start-fill");
    QAction* forward = withIcon(makeAction(this, qsay("Step Forward"), {Qt::Key_Right}, [this] { step(1); }),
                                "skip-end-fill");
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    addActions(
        {playOrPause_, back, forward,
         makeAction(this, qsay("To the Start"), {Qt::Key_Home}, [this] { seek({}); }),
         makeAction(this, qsay("To the End"), {Qt::Key_End}, [this] { seek(length()); }),
         makeAction(this, qsay("Slower"), {Qt::Key_Minus}, [this] { setSpeed(speed_ - 1); }),
         makeAction(this, qsay("Faster"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { setSpeed(speed_ + 1); }),
         playOn_});

    speedButton_->setAccessibleName(qsay("Speed"));
    speedButton_->setFixedWidth(11 * gap);
    for (int index = 0; index < std::ssize(speeds); ++index)
        speedButton_->menu()->addAction(
            makeAction(this, speedText(index), {}, [this, index] { setSpeed(index); }));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 200);
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setAccessibleName(qsay("Place in the replay"));
    connect(slider_, &QSlider::sliderPressed, this, [this] { pause(); });
    connect(slider_, &QSlider::valueChanged, this,
            [this](int value) { seek(length() * value / sliderSteps); });
    time_->setMinimumWidth(11 * gap);
    time_->setAlignment(Qt::AlignCenter);

    QBoxLayout* row = makeRow(gap);
    QBoxLayout* column = makeColumn(0);
    setLayout(column);
    column->addWidget(figures_);
    column->addLayout(row);
    figures_->hide();
    row->addWidget(makeButton(back, Role::Normal, Face::Icon));
    row->addWidget(makeButton(playOrPause_, Role::Primary, Face::Icon));
    row->addWidget(makeButton(forward, Role::Normal, Face::Icon));
    row->addWidget(slider_, 1);
    row->addWidget(time_);
    for (const auto& [button, fold] : {std::pair{speedButton_, Fold::WhenNarrow},
                                       {makeButton(playOn_), Fold::WhenCompact},
                                       {makeButton(history), Fold::WhenCompact}}) {
        row->addWidget(button);
        foldAway(button, fold);
    }
    followWindowSize(this, [row] {
        const int margin = isCompact() ? gap : 2 * gap;
        row->setContentsMargins(margin, 0, margin, isCompact() ? gap / 2 : margin);
        row->setSpacing(margin / 2);
    });

    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(16);
    frames_.callOnTimeout([this] { advance(); });
    hide();
}

void ReplayBar::begin(const Record& record) {
    record_ = &record;
    marks_.clear();
    // A script's moves come faster than anyone can watch.
    const Milliseconds shortestGap(record.asText ? 400 : 1);
    for (const Step& step : record.steps)
        marks_.push_back(std::max(step.at + leadIn, marks_.empty() ? leadIn : marks_.back() + shortestGap));
    setSpeed(usualSpeed);
    show();
    moveTo({}, Approach::Jump);
    play();
}

void ReplayBar::showFigures(const std::vector<NamedText>& figures) {
    figures_->setFigures(figures);
    figures_->setVisible(!figures.empty());
}

void ReplayBar::end() {
    pause();
    record_ = nullptr;
    hide();
}

Milliseconds ReplayBar::length() const {
    return marks_.empty() ? leadIn : marks_.back() + (record_->time - record_->steps.back().at);
}

void ReplayBar::play() {
    if (position_ >= length())
        moveTo({}, Approach::Jump);
    lastFrame_ = clock_();
    frames_.start();
    playOrPause_->setText(qsay("Pause Replay"));
    withIcon(playOrPause_, "pause-fill");
}

void ReplayBar::pause() {
    frames_.stop();
    playOrPause_->setText(qsay("Play Replay"));
    withIcon(playOrPause_, "play-fill");
}

void ReplayBar::seek(Milliseconds position) {
    moveTo(position, Approach::Jump);
}

void ReplayBar::seekBefore(std::size_t step) {
    pause();
    seek(step < marks_.size() ? marks_[step] - Milliseconds(1) : length());
}

void ReplayBar::advance() {
    const Instant now = clock_();
    const auto passed =
        std::chrono::duration_cast<Instant>((now - std::exchange(lastFrame_, now)) * speeds.at(speed_));
    moveTo(position_ + passed, Approach::Play);
    if (position_ >= length())
        pause();
}

void ReplayBar::step(int direction) {
    pause();
    const auto next = std::ranges::upper_bound(marks_, position_, std::less{});
    if (direction > 0)
        moveTo(next == marks_.end() ? length() : *next, Approach::Play);
    else
        seek(next - marks_.begin() >= 2 ? *(next - 2) : Milliseconds(0));
}

void ReplayBar::setSpeed(int index) {
    speed_ = std::clamp<int>(index, 0, speeds.size() - 1);
    speedButton_->setText(speedText(speed_));
    speedButton_->setAccessibleDescription(speedText(speed_));
}

void ReplayBar::moveTo(Instant position, Approach approach) {
    position_ = std::min<Instant>(position, length());
    const auto now = std::chrono::duration_cast<Milliseconds>(position_);
    const std::vector<Step>& steps = record_->steps;
    const auto shown = static_cast<std::size_t>(std::ranges::upper_bound(marks_, now) - marks_.begin());
    const Milliseconds time = shown == 0 ? Milliseconds(0)
                                         : std::min(steps[shown - 1].at + (now - marks_[shown - 1]),
                                                    shown < steps.size() ? steps[shown].at : record_->time);
    listener_.show({shown, time, approach == Approach::Jump});

    time_->setText(qsay("{} / {}", minutesText(time), minutesText(record_->time)));
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(static_cast<int>(now * sliderSteps / length()));
    }
}

} // namespace parlor::ui
