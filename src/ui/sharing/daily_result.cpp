#include "play/daily.h"
#include "store/history.h"
#include "ui/game_page.h"
#include "ui/sharing/dialogs.h"
#include "ui/system/platform.h"
#include "ui/widgets/dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlor::ui {

void copyShared(const Services& services, const std::string& text) {
    QGuiApplication::clipboard()->setText(qtext(text));
    services.notify(qsay("Your result is copied, with a challenge. Paste it to a friend."), Tone::Accent);
}

void showDailyResult(QWidget* parent, GamePage& page, const store::DailyTry& tried,
                     const std::optional<play::Challenge>& challenge) {
    Services& services = page.services();
    const GameKind& kind = page.controller().play().kind();
    const std::optional<Record> game = store::History(services.store).gameOf(tried);
    const int streak = play::dailyStreak(services.store, services.today(), services.kinds());
    std::vector<NamedText> figures{{say("Result"), play::dailyResultText(tried, kind)}};
    if (challenge)
        figures = play::sideBySide(play::showingOf(tried), *challenge, kind);
    figures.push_back(play::streakFigure(streak));

    auto* dialog = new Dialog(parent, qtext(kind.title));
    dialog->setPreferredWidth(54 * gap);
    dialog->body()->addWidget(
        makeLabel(qtext(play::dailyName(tried.day, services.today())), 16, Weight::Strong));
    if (challenge)
        dialog->body()->addWidget(
            makeParagraph(qtext(play::standingText(play::showingOf(tried), *challenge, kind)), Tone::Accent));
    dialog->body()->addLayout(tableOf(labelled(figures)));
    dialog->body()->addWidget(makeParagraph(qsay("Only the first try counts.")));
    const auto add = [&](const QString& text, Role role, const Handler& step) {
        dialog->addButton(text, role, [dialog, &services, step] {
            dialog->accept();
            services.reportErrors(step);
        });
    };
    add(qsay("Close"), game ? Role::Normal : Role::Primary, [] {});
    if (game && challenge && challenge->game)
        add(qsay("Compare Moves"), Role::Normal,
            [&page, game, other = *challenge->game] { showComparison(page, *game, other); });
    else
        add(qsay("Play Again"), Role::Normal, [&page, day = tried.day] { page.controller().playDaily(day); });
    if (game) {
        add(qsay("Review"), Role::Normal, [&page, game] { page.review(*game); });
        const play::Sharing sharing{tried, tried.day == services.today() ? streak : 0, linkTo};
        add(qsay("Share"), Role::Primary,
            [&services, text = play::shareText(*game, kind, sharing)] { copyShared(services, text); });
    }
    dialog->open();
}

} // namespace parlor::ui
