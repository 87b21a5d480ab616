#include "app/deal_button.h"
#include "app/dialogs.h"
#include "app/month_view.h"
#include "core/language.h"
#include "play/daily.h"

#include <QGridLayout>
#include <QLocale>

namespace parlor::app {
namespace {

using namespace ui;

class Calendar : public Dialog {
public:
    Calendar(QWidget* parent, const Services& services)
        : Dialog(parent, qsay("Calendar")), services_(services),
          title_(makeFittedLabel({}, 16, Weight::Strong)), day_(makeLabel({}, 14, Weight::Strong)),
          month_(new MonthView(services, [this] { showDay(); })),
          later_(makeMonthAction(qsay("Next Month"), Qt::Key_PageDown, "chevron-right", 1)) {
        setPreferredWidth(84 * gap);
        body()->setSpacing(gap);
        body()->addWidget(makeParagraph(
            qtext(play::streaksText(services.store, services.today(), services.kinds())), Tone::Plain));
        QBoxLayout* heading = makeRow(gap);
        heading->addWidget(title_, 1);
        heading->addWidget(
            makeIconButton(makeMonthAction(qsay("Previous Month"), Qt::Key_PageUp, "chevron-left", -1)));
        heading->addWidget(makeIconButton(later_));
        QBoxLayout* month = makeColumn(0);
        month->addLayout(heading);
        month->addWidget(month_);
        QBoxLayout* deals = makeColumn(gap);
        deals->addStretch();
        deals->addWidget(day_);
        deals->addLayout(makeDeals());
        deals->addWidget(
            makeParagraph(qsay("A tick counts for the streak. A dash is late, helped or given up.")));
        deals->addStretch();
        QBoxLayout* both = isNarrow() ? makeColumn(gap) : makeRow(3 * gap);
        both->addLayout(month, 5);
        both->addLayout(deals, 3);
        body()->addLayout(both);
        addButton(qsay("Close"), Role::Normal, [this] { reject(); });
        showDay();
        month_->setFocus();
    }

private:
    QAction* makeMonthAction(const QString& text, Qt::Key key, const char* icon, int by) {
        QAction* action = makeAction(this, text, {key}, [this, by] {
            const std::chrono::year_month_day date = month_->day();
            month_->choose((date.year() / date.month() + std::chrono::months(by)) / 1);
        });
        addAction(action);
        return withIcon(action, icon);
    }

    QLayout* makeDeals() {
        auto* grid = new QGridLayout;
        grid->setSpacing(gap);
        for (const GameKind& kind : services_.kinds()) {
            const auto index = static_cast<int>(deals_.size());
            deals_.push_back(new DealButton(kind));
            const int columns = isNarrow() ? 2 : 1;
            grid->addWidget(deals_.back(), index / columns, index % columns);
            connect(deals_.back(), &QPushButton::clicked, this, [this, game = kind.key] {
                accept();
                services_.playDaily(game, month_->day());
            });
        }
        return grid;
    }

    void showDay() {
        const std::chrono::year_month_day date = month_->day();
        const Day today = services_.today();
        const QLocale locale(qtext(std::string(currentLanguage().key)));
        title_->setText(locale.standaloneMonthName(static_cast<int>(unsigned{date.month()})) + ' ' +
                        QString::number(int{date.year()}));
        later_->setEnabled(Day(date.year() / date.month() / std::chrono::last) < today);
        day_->setText(month_->day() == today ? qsay("Today's deals")
                                             : qsay("The deals of {}", dayText(month_->day())));
        for (std::size_t game = 0; game < deals_.size(); ++game)
            deals_[game]->showTry(services_.store.dailyTry(month_->day(), services_.kinds()[game].key),
                                  month_->day(), today);
    }

    const Services& services_;
    QLabel* title_;
    QLabel* day_;
    MonthView* month_;
    QAction* later_;
    std::vector<DealButton*> deals_;
};

} // namespace

Dialog* makeCalendar(QWidget* parent, const Services& services) {
    return new Calendar(parent, services);
}

} // namespace parlor::app
