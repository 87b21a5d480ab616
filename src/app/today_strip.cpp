#include "app/today_strip.h"

#include "play/daily.h"
#include "ui/coach/grades.h"

#include <QClipboard>
#include <QGridLayout>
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

    void showStatus(const QString& status, std::optional<Grade> grade) {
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
    auto* names = new QWidget;
    names->setLayout(heading);
    for (std::size_t game = 0; game < kinds_.size(); ++game) {
        buttons_.push_back(new DealButton(kinds_[game].title));
        connect(buttons_.back(), &QPushButton::clicked, this, [play, game] { play(game); });
        setFocusProxy(buttons_.front());
    }
    followWindowSize(this, [this, names, copy = makeIconButton(copy_)] { arrange(names, copy); });

    // A timer set for midnight would be late after the machine has slept.
    calendar_.setTimerType(Qt::VeryCoarseTimer);
    calendar_.callOnTimeout([this] {
        if (today_() != shown_)
            refresh();
    });
    calendar_.start(std::chrono::minutes(1));
}

void TodayStrip::arrange(QWidget* heading, QWidget* copy) {
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gap);
    const int count = static_cast<int>(buttons_.size());
    const int columns = isNarrow() ? 2 : count;
    // In a small window the heading has a row of its own.
    const int top = isCompact() ? 1 : 0;
    grid->addWidget(heading, 0, 0, 1, isCompact() ? columns : 1,
                    isCompact() ? Qt::AlignLeft : Qt::Alignment());
    for (int game = 0; game < count; ++game) {
        grid->addWidget(buttons_[game], top + game / columns, 1 - top + game % columns);
        grid->setColumnStretch(1 - top + game % columns, 1);
    }
    grid->addWidget(copy, 0, isCompact() ? columns - 1 : count + 1, Qt::AlignRight);
}

void TodayStrip::refresh() {
    shown_ = today_();
    for (std::size_t game = 0; game < kinds_.size(); ++game) {
        const std::optional<store::DailyTry> tried = store_.dailyTry(shown_, kinds_[game].key);
        std::optional<Grade> grade;
        if (tried && tried->ended())
            grade = tried->counts() ? Grade::Best
                                    : (tried->outcome == Outcome::Lost ? Grade::Mistake : Grade::Unjudged);
        else if (tried && !tried->open)
            grade = Grade::Unjudged;
        buttons_[game]->showStatus(
            qtext(tried ? play::dailyResultText(*tried, kinds_[game]) : kinds_[game].daily.name), grade);
        buttons_[game]->setToolTip(tried ? qsay("Only the first try counts.")
                                         : qsay("The same for everyone today. Finish it at the first try, "
                                                "with no help, for your streak."));
    }
    const int streak = play::dailyStreak(store_, shown_, kinds_);
    streak_->setText(streak > 0 ? qtext(play::streakText(streak)) : qsay("The same for everyone"));
    copy_->setEnabled(play::dailyLine(store_, shown_, kinds_).has_value());
}

void TodayStrip::copyResult() {
    QGuiApplication::clipboard()->setText(qtext(play::dailyLine(store_, shown_, kinds_).value_or("")));
    streak_->setText(qsay("The result is copied"));
    QTimer::singleShot(std::chrono::seconds(2), this, [this] { refresh(); });
}

} // namespace parlor::app
