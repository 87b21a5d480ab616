#include "app/month_view.h"

#include "app/deal_button.h"
#include "core/language.h"
#include "play/daily.h"
#include "ui/access/focus_ring.h"
#include "ui/coach/grades.h"

#include <QKeyEvent>
#include <QLocale>

namespace parlor::app {
namespace {

using namespace ui;
using std::chrono::days;

constexpr int week = 7;
constexpr int mostWeeks = 6;
constexpr int headingHeight = 3 * gap;

} // namespace

MonthView::MonthView(const Services& services, Handler chosen)
    : services_(services), chosen_(std::move(chosen)), day_(services.today()),
      spoken_(this, {.role = QAccessible::ListItem,
                     .count = [this] { return length(); },
                     .current = [this] { return static_cast<int>((day_ - first()).count()); },
                     .name = [this](int index) { return spokenDay(first() + days(index)); },
                     .rect = [this](int index) { return rectOf(first() + days(index)); },
                     .visit = [this](int index) { choose(first() + days(index)); }}) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(qsay("Calendar"));
    showFocusOn(this);
    setFixedHeight(headingHeight + mostWeeks * (isCompact() ? 5 : 6) * gap);
}

Day MonthView::first() const {
    const std::chrono::year_month_day date = day_;
    return date.year() / date.month() / 1;
}

int MonthView::length() const {
    const std::chrono::year_month_day date = day_;
    return static_cast<int>(unsigned{(date.year() / date.month() / std::chrono::last).day()});
}

void MonthView::choose(Day day) {
    day_ = std::min(day, services_.today());
    update();
    spoken_.refresh();
    spoken_.follow();
    chosen_();
}

/// Weeks begin on Monday.
QRectF MonthView::rectOf(Day day) const {
    const auto index =
        static_cast<int>((day - first() + (std::chrono::weekday(first()) - std::chrono::Monday)).count());
    const int line = index / week;
    const QSizeF cell(1.0 * width() / week, 1.0 * (height() - headingHeight) / mostWeeks);
    return {QPointF(index % week * cell.width(), headingHeight + line * cell.height()), cell};
}

QString MonthView::spokenDay(Day day) const {
    QStringList words{qtext(dayText(day))};
    for (const GameKind& kind : services_.kinds())
        if (const std::optional<store::DailyTry> tried = services_.store.dailyTry(day, kind.key))
            words += qsay("{}: {}", kind.title, play::dailyResultText(*tried, kind));
    return words.join(". ");
}

void MonthView::paintDay(QPainter& painter, Day day) const {
    const Look& look = currentLook();
    const QRectF cell = inset(rectOf(day), 2);
    const Day today = services_.today();
    if (play::dayCounts(services_.store, day, services_.kinds()))
        fillRounded(painter, cell, look.controlRadius, faded(colourOf(Grade::Best, look), 0.16));
    if (day == day_)
        strokeRounded(painter, cell, look.controlRadius, look.accent, 2);
    paintText(painter, cell.adjusted(0, 0, 0, -cell.height() * 0.3),
              QString::number((day - first()).count() + 1),
              ui::font(14, day == today ? Weight::Bold : Weight::Regular),
              day > today ? look.muted : (day == today ? look.accent : look.ink));
    const auto games = static_cast<double>(services_.kinds().size());
    const double side = std::min((cell.width() - 4) / games, 12.0);
    QRectF mark(cell.center().x() - side * games / 2, cell.bottom() - side - 3, side, side);
    for (const GameKind& kind : services_.kinds()) {
        if (const std::optional<Grade> grade = gradeOf(services_.store.dailyTry(day, kind.key)))
            gradeEmblem (*grade)(painter, inset(mark, 0.5), look);
        else if (day <= today)
            fillCircle(painter, mark.center(), 1.5, mixed(look.line, look.muted, 0.5));
        mark.translate(side, 0);
    }
}

void MonthView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double column = 1.0 * width() / week;
    for (int index = 0; index < week; ++index)
        paintText(painter, {index * column, 0, column, headingHeight},
                  QLocale(qtext(std::string(currentLanguage().key))).dayName(index + 1, QLocale::ShortFormat),
                  ui::font(12, Weight::Strong), currentLook().muted);
    for (int index = 0; index < length(); ++index)
        paintDay(painter, first() + days(index));
}

void MonthView::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < length(); ++index)
        if (const Day day = first() + days(index);
            rectOf(day).contains(event->position()) && day <= services_.today())
            choose(day);
}

void MonthView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: choose(day_ - days(1)); break;
    case Qt::Key_Right: choose(day_ + days(1)); break;
    case Qt::Key_Up: choose(day_ - days(week)); break;
    case Qt::Key_Down: choose(day_ + days(week)); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace parlor::app
