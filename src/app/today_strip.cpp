#include "app/today_strip.h"

#include "app/dialogs.h"
#include "play/daily.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace parlor::app {

using namespace ui;

TodayStrip::TodayStrip(const Services& services)
    : services_(services), streak_(makeLabel({}, 13, Weight::Regular, Tone::Muted)),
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
    for (const GameKind& kind : services.kinds()) {
        buttons_.push_back(new DealButton(kind));
        connect(buttons_.back(), &QPushButton::clicked, this,
                [&services, game = kind.key] { services.playDaily(game, services.today()); });
        setFocusProxy(buttons_.front());
    }
    auto* tools = new QWidget;
    tools->setLayout(makeRow(0));
    tools->layout()->addWidget(makeIconButton(withIcon(
        makeAction(this, qsay("Calendar"), {}, [this] { makeCalendar(window(), services_)->open(); }),
        "calendar3")));
    tools->layout()->addWidget(makeIconButton(copy_));
    followWindowSize(this, [this, names, tools] { arrange(names, tools); });

    // A timer set for midnight would be late after the machine has slept.
    calendar_.setTimerType(Qt::VeryCoarseTimer);
    calendar_.callOnTimeout([this] {
        if (services_.today() != shown_)
            refresh();
    });
    calendar_.start(std::chrono::minutes(1));
}

void TodayStrip::arrange(QWidget* heading, QWidget* tools) {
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
    grid->addWidget(tools, 0, isCompact() ? columns - 1 : count + 1, Qt::AlignRight);
}

void TodayStrip::refresh() {
    shown_ = services_.today();
    for (std::size_t game = 0; game < buttons_.size(); ++game)
        buttons_[game]->showTry(services_.store.dailyTry(shown_, services_.kinds()[game].key), shown_,
                                shown_);
    const int streak = play::dailyStreak(services_.store, shown_, services_.kinds());
    streak_->setText(streak > 0 ? qtext(play::streakText(streak)) : qsay("The same for everyone"));
    copy_->setEnabled(play::dailyLine(services_.store, shown_, services_.kinds()).has_value());
}

void TodayStrip::copyResult() {
    QGuiApplication::clipboard()->setText(
        qtext(play::dailyLine(services_.store, shown_, services_.kinds()).value_or("")));
    streak_->setText(qsay("The result is copied"));
    QTimer::singleShot(std::chrono::seconds(2), this, [this] { refresh(); });
}

} // namespace parlor::app
