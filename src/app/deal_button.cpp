#include "app/deal_button.h"

#include "play/daily.h"
#include "ui/coach/grades.h"

namespace parlor::app {

using namespace ui;

std::optional<Grade> gradeOf(const std::optional<store::DailyTry>& tried) {
    if (!tried || (tried->open && !tried->ended()))
        return std::nullopt;
    if (tried->counts())
        return Grade::Best;
    return tried->outcome == Outcome::Lost ? Grade::Mistake : Grade::Unjudged;
}

DealButton::DealButton(GameKind kind) : kind_(std::move(kind)) {
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(6 * gap);
}

void DealButton::showTry(const std::optional<store::DailyTry>& tried, Day day, Day today) {
    setAccessibleName(day == today ? qsay("Today's deal of {}", kind_.title)
                                   : qsay("{}: {}", play::dailyName(day, today), kind_.title));
    setAccessibleDescription(qtext(tried ? play::dailyResultText(*tried, kind_) : kind_.daily.name));
    if (tried)
        setToolTip(qsay("Only the first try counts."));
    else if (day == today)
        setToolTip(
            qsay("The same for everyone today. Finish it at the first try, with no help, for your streak."));
    else
        setToolTip(qsay("A past day's deal is marked as late, and adds nothing to your streak."));
    grade_ = gradeOf(tried);
    update();
}

void DealButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    const Look& look = currentLook();
    QPainter painter(this);
    QRectF words = QRectF(rect()).adjusted(1.5 * gap, 0, -gap, 0);
    if (grade_) {
        constexpr int side = 18;
        gradeEmblem (*grade_)(
            painter, QRectF(words.right() - side, words.center().y() - side / 2.0, side, side), look);
        words.setRight(words.right() - side);
    }
    const auto write = [&](const QString& text, int drop, const QFont& type) {
        paintFitted(painter, centredIn(words, {words.width(), 2 * gap}).translated(0, drop), text, type,
                    look.ink, Qt::AlignLeft);
    };
    write(qtext(kind_.title), -8, ui::font(13, Weight::Strong));
    write(accessibleDescription(), 9, ui::font(12));
}

} // namespace parlor::app
