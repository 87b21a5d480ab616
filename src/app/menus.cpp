#include "app/menus.h"

#include "app/dialogs.h"
#include "ui/access/speech.h"
#include "ui/look/reading.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QToolTip>

namespace parlor::app {
namespace {

using namespace ui;

QAction* makeTick(QObject* owner, const QString& text, bool on, std::function<void(bool)> toggled) {
    QAction* action = makeAction(owner, text, {}, {});
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, owner, std::move(toggled));
    return action;
}

QList<QAction*> lookActions(QObject* owner, Appearance& appearance) {
    auto* group = new QActionGroup(owner);
    const auto offer = [&](const QString& text, const Look* look) {
        group->addAction(makeTick(owner, text, appearance.chosen() == look,
                                  [&appearance, look](bool) { appearance.choose(look); }));
    };
    offer(qsay("Follow the &System"), nullptr);
    for (const Look* look : allLooks())
        offer(qsay(look->name), look);
    return group->actions();
}

QAction* makeMuteAction(QObject* owner, Sound& sound) {
    QAction* mute = makeTick(owner, qsay("&Mute"), sound.muted(), [&sound](bool on) { sound.setMuted(on); });
    mute->setShortcut(Qt::CTRL | Qt::Key_M);
    const auto showState = [mute] { withIcon(mute, mute->isChecked() ? "volume-mute" : "volume-up"); };
    QObject::connect(mute, &QAction::toggled, owner, showState);
    showState();
    return mute;
}

} // namespace

Menus::Menus(QMainWindow& window, Services& services, Appearance& appearance,
             const std::vector<GameEntry>& games, Listener listener)
    : window_(window), services_(services), listener_(std::move(listener)),
      gameMenu_(new QMenu(qsay("&Game"), &window)), coachMenu_(new QMenu(qsay("&Coach"), &window)),
      recordsMenu_(new QMenu(qsay("Records"), &window)) {
    makeActions(games);
    connect(gameMenu_, &QMenu::aboutToShow, this, [this] {
        for (QAction* copy : {copyId_, copyLink_})
            copy->setEnabled(listener_.dealId().has_value());
    });
    connect(gameMenu_, &QMenu::aboutToHide, this, [this] { copyId_->setEnabled(true); });
    recordsMenu_->addActions({services_.history, statistics_, makeSeparator(this), import_,
                              makeAction(this, qsay("&Back Up…"), {}, listener_.backUp),
                              makeAction(this, qsay("&Restore…"), {}, listener_.restore)});
    auto* helpMenu = new QMenu(qsay("&Help"), &window);
    helpMenu->addActions({help_, makeAction(this, qsay("&About"), {Qt::ALT | Qt::Key_A},
                                            [this] { showDialog(makeAboutDialog(&window_)); })});
    foldWhenCompact({gameMenu_, coachMenu_, makeLookMenu(appearance), helpMenu});
}

void Menus::makeActions(const std::vector<GameEntry>& games) {
    services_.home = withIcon(
        makeAction(this, qsay("Back to &Home"), {Qt::CTRL | Qt::Key_W}, listener_.showHome), "chevron-left");
    services_.back =
        withIcon(makeAction(this, qsay("Back"), {Qt::Key_Escape}, listener_.goBack), "chevron-left");
    services_.mute = makeMuteAction(this, services_.sound);
    services_.history =
        makeAction(this, qsay("&History"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, listener_.showHistory);
    for (std::size_t game = 0; game < games.size(); ++game) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + game));
        games_.append(makeAction(this, qtext(games[game].kind.title), {shortcut},
                                 [this, game] { listener_.play(game); }));
    }
    open_ = makeAction(this, qsay("&Open…"), {Qt::CTRL | Qt::Key_O}, listener_.chooseFile);
    race_ = makeAction(this, qsay("Race a Replay…"), {}, listener_.race);
    copyId_ = makeAction(this, qsay("Copy Game &ID"), {Qt::CTRL | Qt::Key_C}, [this] { copyId(false); });
    copyLink_ = makeAction(this, qsay("Copy Link to This Deal"), {}, [this] { copyId(true); });
    copyLink_->setVisible(runsInBrowser());
    paste_ = makeAction(this, qsay("Paste Game I&D or Board"), {Qt::CTRL | Qt::Key_V}, listener_.paste);
    statistics_ =
        makeAction(this, qsay("&Statistics"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, listener_.showStatistics);
    import_ = makeAction(this, qsay("&Import Replays…"), {}, listener_.import);
    exit_ = makeAction(this, qsay("E&xit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); });
    exit_->setVisible(!runsInBrowser());
    help_ = makeAction(this, qsay("&Contents"), {Qt::Key_F1}, listener_.showHelp);
    help_->setIconText(qsay("How to play"));
    help_->setToolTip(qsay("The rules and controls"));
}

void Menus::foldWhenCompact(const QList<QMenu*>& menus) {
    auto* all = new QMenu(&window_);
    for (QMenu* menu : menus) {
        window_.menuBar()->addMenu(menu);
        all->addMenu(menu);
        window_.addAction(menu->menuAction()); // So that its shortcuts work while the bar is hidden.
    }
    services_.menu = withIcon(makeAction(this, qsay("Menus"), {Qt::Key_F10},
                                         [this, all] {
                                             all->popup(window_.mapToGlobal(
                                                 QPoint(window_.width() - all->sizeHint().width(), 6 * gap)));
                                         }),
                              "list");
    window_.addAction(services_.menu);
    followWindowSize(&window_, [this] {
        window_.menuBar()->setVisible(!isCompact());
        services_.menu->setVisible(isCompact());
    });
}

void Menus::copyId(bool asLink) const {
    const std::optional<GameId> id = listener_.dealId();
    if (!id)
        return;
    const std::string text = asLink ? linkTo(id->text()).value_or(id->text()) : id->text();
    QGuiApplication::clipboard()->setText(qtext(text));
    announce(qsay("Copied {}", text));
    QToolTip::showText(window_.mapToGlobal(QPoint(window_.width() / 2 - 15 * gap, 3 * gap)),
                       qsay("Copied {}", text), &window_, {}, 2000);
}

QMenu* Menus::makeLanguageMenu() {
    auto* menu = new QMenu(qsay("&Language"), &window_);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& text, const Language* language) {
        group->addAction(
            makeTick(menu, text, chosenLanguage(services_.store) == language, [this, language](bool) {
                chooseLanguage(services_.store, language);
                if ((language != nullptr ? language : &systemLanguage()) != &currentLanguage())
                    listener_.startAgain();
            }));
    };
    offer(qsay("Follow the &System"), nullptr);
    for (const Language& language : allLanguages())
        offer(language.catalogue.empty() ? qtext(language.name)
                                         : qsay("{} (model-translated)", language.name),
              &language);
    menu->addActions(group->actions());
    return menu;
}

QMenu* Menus::makeTextSizeMenu() {
    auto* menu = new QMenu(qsay("&Text Size"), &window_);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& text, int percent) {
        group->addAction(
            makeTick(menu, text, chosenTextSize(services_.store) == percent, [this, percent](bool) {
                if (chosenTextSize(services_.store) == percent)
                    return;
                chooseTextSize(services_.store, percent);
                listener_.startAgain();
            }));
    };
    offer(qsay("Follow the &System"), 0);
    for (const int percent : textSizeChoices)
        offer(qsay("{}%", percent), percent);
    menu->addActions(group->actions());
    return menu;
}

QMenu* Menus::makeLookMenu(Appearance& appearance) {
    QAction* fullScreen = makeTick(this, qsay("&Full Screen"), false, [this](bool) {
        window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setShortcut(Qt::Key_F11);

    QAction* reduceMotion = makeTick(this, qsay("&Reduce Motion"), motionReduced(), [&appearance](bool on) {
        appearance.setMotion(on ? Motion::Reduced : Motion::Full);
    });

    auto* menu = new QMenu(qsay("&Look and Feel"), &window_);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        fullScreen->setChecked(window_.isFullScreen());
        reduceMotion->setChecked(motionReduced());
    });
    menu->addActions(lookActions(this, appearance));
    menu->addSeparator();
    menu->addAction(reduceMotion);
    if (!runsInBrowser()) {
        menu->addAction(fullScreen);
        menu->addMenu(makeTextSizeMenu());
    }
    menu->addMenu(makeLanguageMenu());
    menu->addSeparator();
    menu->addAction(makeAction(this, qsay("&Volume…"), {},
                               [this] { showDialog(makeVolumeDialog(&window_, services_.sound)); }));
    menu->addAction(services_.mute);
    return menu;
}

/// An action's shortcut works only while the action is in a menu, so each page has just its own.
void Menus::fill(const Page* page) {
    const bool inGame = page != nullptr && !page->game().empty();
    coachMenu_->clear();
    if (page != nullptr)
        coachMenu_->addActions(page->coachActions());
    coachMenu_->menuAction()->setVisible(!coachMenu_->isEmpty());

    gameMenu_->clear();
    gameMenu_->addActions(page != nullptr ? page->menuActions() : games_);
    gameMenu_->addSeparator();
    gameMenu_->addMenu(recordsMenu_);
    gameMenu_->addActions({open_, race_});
    if (inGame)
        gameMenu_->addActions({copyId_, copyLink_});
    gameMenu_->addAction(paste_);
    gameMenu_->addSeparator();
    if (page != nullptr && !inGame)
        gameMenu_->addAction(services_.back);
    if (page != nullptr)
        gameMenu_->addAction(services_.home);
    gameMenu_->addAction(exit_);
}

} // namespace parlor::app
