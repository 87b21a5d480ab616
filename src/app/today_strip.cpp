#include "app/today_strip.h"

#include "store/daily.h"
#include "ui/coach/grades.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlor::app {

using namespace ui;

class TodayStrip::DealButton : public QPushButton {
public:
    explicit DealButton(const std::string& title) : title_(qtext(title)) {
        setAccessibleName(qsay("Today's deal of {}", title));
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(6 * gap);
    }

    void showStanding(const QString& status, std::optional<Grade> grade) {
        setAccessibleDescription(status);
        grade_ = grade;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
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
        write(title_, -8, ui::font(13, Weight::Strong));
        write(accessibleDescription(), 9, ui::font(12));
    }

private:
    QString title_;
    std::optional<Grade> grade_;
};

TodayStrip::TodayStrip(const store::Store& store, std::vector<GameKind> kinds, std::function<Day()> today,
                       const std::function<void(std::size_t)>& play)
    : store_(store), kinds_(std::move(kinds)), today_(std::move(today)),
      streak_(makeLabel({}, 13, Weight::Regular, Tone::Muted)),
      copy_(withIcon(makeAction(this, qsay("Copy Today's Result"), {}, [this] { copyResult(); }),
                     "clipboard")) {
    QBoxLayout* heading = makeColumn(0);
    heading->addStretch();
    heading->addWidget(makeLabel(qsay("Today's deals"), 16, Weight::Bold));
    heading->addWidget(streak_);
    heading->addStretch();
    streak_->setMinimumWidth(20 * gap);
    QBoxLayout* row = makeRow(gap);
    setLayout(row);
    row->addLayout(heading);
    for (std::size_t game = 0; game < kinds_.size(); ++game) {
        buttons_.push_back(new DealButton(kinds_[game].title));
        connect(buttons_.back(), &QPushButton::clicked, this, [play, game] { play(game); });
        row->addWidget(buttons_.back(), 1);
    }
    row->addWidget(makeButton(copy_, Role::Quiet, Face::Icon));

    // A timer set for midnight would be late after the machine has slept.
    calendar_.setTimerType(Qt::VeryCoarseTimer);
    calendar_.callOnTimeout([this] {
        if (today_() != shown_)
            refresh();
    });
    calendar_.start(std::chrono::minutes(1));
}

void TodayStrip::refresh() {
    shown_ = today_();
    for (std::size_t game = 0; game < kinds_.size(); ++game) {
        const std::optional<store::DailyTry> tried = store::dailyTry(store_, shown_, kinds_[game].key);
        std::optional<Grade> grade;
        if (tried && tried->ended())
            grade = tried->counts() ? Grade::Best
                                    : (tried->outcome == Outcome::Lost ? Grade::Mistake : Grade::Unjudged);
        const auto canGoOn = [&] {
            const std::optional<store::StoredGame> stored = store_.unfinished(kinds_[game].key);
            return stored && store::dayTriedBy(store_, stored->record) == shown_;
        };
        if (tried && tried->outcome == Outcome::Playing && !canGoOn())
            buttons_[game]->showStanding(qsay("Given up"), Grade::Unjudged);
        else
            buttons_[game]->showStanding(
                qtext(tried ? store::dailyResultText(*tried, kinds_[game]) : kinds_[game].daily.name), grade);
        buttons_[game]->setToolTip(tried ? qsay("Only the first try counts.")
                                         : qsay("The same for everyone today. Finish it at the first try, "
                                                "with no help, for your streak."));
    }
    const int streak = store::dailyStreak(store_, shown_, kinds_);
    streak_->setText(streak > 0 ? qtext(store::streakText(streak)) : qsay("The same for everyone"));
    copy_->setEnabled(store::dailyLine(store_, shown_, kinds_).has_value());
}

void TodayStrip::copyResult() {
    QGuiApplication::clipboard()->setText(qtext(store::dailyLine(store_, shown_, kinds_).value_or("")));
    streak_->setText(qsay("The result is copied"));
    QTimer::singleShot(std::chrono::seconds(2), this, [this] { refresh(); });
}

} // namespace parlor::app
