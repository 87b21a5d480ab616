#include "games/mines/view/board_view.h"

namespace parlor::mines {
namespace {

using namespace ui;

const store::Setting<int> cellSizeSetting{"mines.cell-size", 0, smallestFixedCell, largestCell};

int padding() {
    return isCompact() ? gap : 2 * gap;
}

int dashboardHeight() {
    return isCompact() ? fingerSize : 6 * gap;
}

constexpr int columnWidth = 11 * gap;

QSize frame(bool beside) {
    return beside ? QSize(3 * padding() + columnWidth, 2 * padding())
                  : QSize(2 * padding(), 3 * padding() + dashboardHeight());
}

Mood moodOf(Outcome outcome, bool pressing) {
    if (outcome == Outcome::Playing)
        return pressing ? Mood::Pressing : Mood::Playing;
    return outcome == Outcome::Won ? Mood::Won : Mood::Lost;
}

} // namespace

BoardView::BoardView(const Session<Game>& session, const Clock& clock, store::Store& store, QAction* flagMode,
                     Field::Listener listener)
    : session_(session), clock_(clock), store_(store), counter_(new Display(this, qsay("Mines left"))),
      smiley_(new Smiley(this)), timer_(new Display(this, qsay("Seconds"))),
      field_(new Field(this, std::make_unique<SessionSource>(session), clock, std::move(listener))),
      flagMode_(makeToggle(flagMode, Role::Quiet, Face::Icon)) {
    flagMode_->setParent(this);
    field_->setFixedSide(store.get(cellSizeSetting));
    setFocusProxy(field_);
    nextSecond_.setSingleShot(true);
    nextSecond_.setTimerType(Qt::PreciseTimer);
    nextSecond_.callOnTimeout([this] { refresh(); });
}

QSize BoardView::fit(QSize room) {
    beside_ = figuresGoBeside(session_.game().size(), room - frame(false), room - frame(true));
    const QSize least = beside_ ? QSize(0, 24 * gap) : QSize((isCompact() ? 43 : 48) * gap, 0);
    return (field_->fit(room - frame(beside_)) + frame(beside_)).expandedTo(least);
}

void BoardView::setZoom(double zoom) {
    field_->setZoom(zoom);
    Playfield::setZoom(zoom);
    arrange();
}

void BoardView::setCellSize(int side) {
    store_.set(cellSizeSetting, side);
    field_->setFixedSide(side);
    refit();
    arrange();
}

bool BoardView::stepCellSize(std::optional<double> steps) {
    if (!steps) {
        setCellSize(0);
        return true;
    }
    spareSteps_ += *steps;
    const auto whole = static_cast<int>(spareSteps_);
    spareSteps_ -= whole;
    // Fine steps at the sizes that fast players use, and coarser ones above.
    const int pixels = std::max(cellSize() / 12, 2);
    setCellSize(std::clamp(cellSize() + whole * pixels, smallestFixedCell, largestCell));
    return true;
}

QRect BoardView::lastMoveRect() const {
    return field_->rectOf(lastMove_).toRect().translated(field_->pos());
}

void BoardView::showMove(Cell cell) {
    field_->showMove(lastMove_ = cell);
    refresh();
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

void BoardView::arrangeBeside() {
    const QSize cells = field_->fit(size() - frame(true));
    const int spacing = std::min((height() - 2 * padding() - 4 * fingerSize) / 3, gap);
    QRect place(padding(), (height() - 4 * fingerSize - 3 * spacing) / 2, columnWidth, fingerSize);
    for (QWidget* part : std::initializer_list<QWidget*>{counter_, smiley_, timer_, flagMode_}) {
        const bool square = part == smiley_ || part == flagMode_;
        part->setGeometry(
            centredIn(place, square ? QSize(fingerSize, fingerSize) : QSize(columnWidth, 9 * gap / 2))
                .toRect());
        place.translate(0, fingerSize + spacing);
    }
    field_->setGeometry({QPoint(2 * padding() + columnWidth, (height() - cells.height()) / 2), cells});
}

void BoardView::arrange() {
    if (beside_) {
        arrangeBeside();
        return;
    }
    const QSize cells = field_->fit(size() - frame(false));
    const int middle = padding() + dashboardHeight() / 2;
    const int tall = isCompact() ? 5 * gap : dashboardHeight();
    const auto place = [middle](QWidget* part, int left, QSize size) {
        part->setGeometry({QPoint(left, middle - size.height() / 2), size});
    };
    field_->setGeometry({QPoint((width() - cells.width()) / 2, 2 * padding() + dashboardHeight()), cells});
    place(counter_, padding(), {counter_->widthAt(tall), tall});
    place(flagMode_, counter_->geometry().right() + 1 + padding() / 2, flagMode_->sizeHint());
    place(smiley_, (width() - dashboardHeight()) / 2, {dashboardHeight(), dashboardHeight()});
    place(timer_, width() - padding() - timer_->widthAt(tall), {timer_->widthAt(tall), tall});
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
