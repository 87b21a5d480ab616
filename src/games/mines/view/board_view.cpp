#include "games/mines/view/board_view.h"

namespace parlor::mines {
namespace {

using namespace ui;

constexpr int padding = 2 * gap;
constexpr int dashboardHeight = 6 * gap;
constexpr QSize frame(2 * padding, 3 * padding + dashboardHeight);
constexpr int narrowest = 48 * gap;

Mood moodOf(Outcome outcome, bool pressing) {
    if (outcome == Outcome::Playing)
        return pressing ? Mood::Pressing : Mood::Playing;
    return outcome == Outcome::Won ? Mood::Won : Mood::Lost;
}

} // namespace

BoardView::BoardView(const Session<Game>& session, const Clock& clock, QAction* flagMode,
                     Field::Listener listener)
    : session_(session), clock_(clock), counter_(new Display(this, qsay("Mines left"))),
      smiley_(new Smiley(this)), timer_(new Display(this, qsay("Seconds"))),
      field_(new Field(this, session, clock, std::move(listener))),
      flagMode_(makeToggle(flagMode, Role::Quiet, Face::Icon)) {
    flagMode_->setParent(this);
    setFocusProxy(field_);
    nextSecond_.setSingleShot(true);
    nextSecond_.setTimerType(Qt::PreciseTimer);
    nextSecond_.callOnTimeout([this] { refresh(); });
}

QSize BoardView::fit(QSize room) const {
    return (field_->fit(room - frame) + frame).expandedTo({narrowest, 0});
}

void BoardView::refresh() {
    const auto digits = [this] { return counter_->text().size() * 10 + timer_->text().size(); };
    const qsizetype before = digits();
    const Milliseconds elapsed = session_.elapsed(clock_());
    counter_->setValue(session_.game().counter());
    timer_->setValue(static_cast<int>(elapsed.count() / 1000));
    smiley_->setMood(moodOf(session_.game().outcome(), field_->pressing()));
    if (digits() != before)
        arrange();
    if (session_.underWay() && !session_.paused())
        nextSecond_.start(static_cast<int>(1000 - elapsed.count() % 1000));
    else
        nextSecond_.stop();
}

void BoardView::showGame() {
    refit();
    arrange();
    field_->showGame();
    refresh();
    update();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardView::arrange() {
    const QSize cells = field_->fit(size() - frame);
    field_->setGeometry({QPoint((width() - cells.width()) / 2, 2 * padding + dashboardHeight), cells});
    counter_->setGeometry(padding, padding, counter_->widthAt(dashboardHeight), dashboardHeight);
    smiley_->setGeometry((width() - dashboardHeight) / 2, padding, dashboardHeight, dashboardHeight);
    const QSize toggle = flagMode_->sizeHint();
    flagMode_->setGeometry(
        {QPoint(counter_->geometry().right() + 1 + gap, padding + (dashboardHeight - toggle.height()) / 2),
         toggle});
    const int timerWidth = timer_->widthAt(dashboardHeight);
    timer_->setGeometry(width() - padding - timerWidth, padding, timerWidth, dashboardHeight);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintCard(painter, rect(), look);
    if (look.finish == Finish::Bevel) {
        paintBevel(painter, inset(field_->geometry(), -4), 4, Relief::Sunken, look);
        paintBevel(painter, QRectF(counter_->geometry() | timer_->geometry()).adjusted(-4, -6, 4, 6), 2,
                   Relief::Sunken, look);
    }
}

} // namespace parlor::mines
