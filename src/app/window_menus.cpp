#include "app/backups.h"
#include "app/dialogs.h"
#include "app/window.h"
#include "ui/look/reading.h"

#include <QActionGroup>
#include <QMenu>
#include <QMenuBar>
#include <QStackedWidget>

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

void Window::makeActions() {
    services_.home =
        withIcon(makeAction(this, qsay("Back to &Home"), {Qt::CTRL | Qt::Key_W}, [this] { showHome(); }),
                 "chevron-left");
    services_.mute = makeMuteAction(this, sound_);
    for (std::size_t game = 0; game < games_.size(); ++game) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + game));
        gameActions_.append(
            makeAction(this, qtext(games_[game].kind.title), {shortcut}, [this, game] { play(game, ""); }));
    }
    openFile_ = makeAction(this, qsay("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { chooseFile(); });
    copyId_ = makeAction(this, qsay("Copy Game &ID"), {Qt::CTRL | Qt::Key_C}, [this] { copyId(); });
    pasteId_ = makeAction(this, qsay("Paste Game I&D or Board"), {Qt::CTRL | Qt::Key_V},
                          [this] { tryToOpen([this] { paste(); }); });
    services_.history =
        makeAction(this, qsay("&History"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, [this] { showHistory(); });
    showStatistics_ = makeAction(this, qsay("&Statistics"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                 [this] { showStatistics(); });
    exit_ = makeAction(this, qsay("E&xit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    help_ = makeAction(this, qsay("&Contents"), {Qt::Key_F1},
                       [this] { showDialog(makeHelpDialog(this, games_, current_.value_or(0))); });
    help_->setIconText(qsay("How to play"));
    help_->setToolTip(qsay("The rules and controls"));
    about_ = makeAction(this, qsay("&About"), {Qt::ALT | Qt::Key_A},
                        [this] { showDialog(makeAboutDialog(this)); });
}

QMenu* Window::makeLanguageMenu() {
    auto* menu = new QMenu(qsay("&Language"), this);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& text, const Language* language) {
        group->addAction(makeTick(menu, text, chosenLanguage(store_) == language, [this, language](bool) {
            chooseLanguage(store_, language);
            if ((language != nullptr ? language : &systemLanguage()) != &currentLanguage())
                startAgain();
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

QMenu* Window::makeTextSizeMenu() {
    auto* menu = new QMenu(qsay("&Text Size"), this);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& text, int percent) {
        group->addAction(makeTick(menu, text, chosenTextSize(store_) == percent, [this, percent](bool) {
            if (chosenTextSize(store_) == percent)
                return;
            chooseTextSize(store_, percent);
            startAgain();
        }));
    };
    offer(qsay("Follow the &System"), 0);
    for (const int percent : textSizeChoices)
        offer(qsay("{}%", percent), percent);
    menu->addActions(group->actions());
    return menu;
}

void Window::makeMenus() {
    gameMenu_ = menuBar()->addMenu(qsay("&Game"));
    connect(gameMenu_, &QMenu::aboutToShow, this,
            [this] { copyId_->setEnabled(current_ && currentScreen()->dealId().has_value()); });
    connect(gameMenu_, &QMenu::aboutToHide, this, [this] { copyId_->setEnabled(true); });

    coachMenu_ = menuBar()->addMenu(qsay("&Coach"));
    recordsMenu_ = new QMenu(qsay("Records"), this);
    recordsMenu_->addActions(
        {services_.history, showStatistics_, makeSeparator(this),
         makeAction(this, qsay("&Back Up…"), {}, [this] { chooseBackup(this, services_, kinds()); }),
         makeAction(this, qsay("&Restore…"), {},
                    [this] { chooseRestore(this, services_, kinds(), [this] { reloadRecords(); }); })});

    QAction* fullScreen = makeTick(this, qsay("&Full Screen"), false,
                                   [this](bool) { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    fullScreen->setShortcut(Qt::Key_F11);

    QMenu* feel = menuBar()->addMenu(qsay("&Look and Feel"));
    connect(feel, &QMenu::aboutToShow, this, [this, fullScreen] { fullScreen->setChecked(isFullScreen()); });
    feel->addActions(lookActions(this, appearance_));
    feel->addSeparator();
    feel->addAction(makeTick(this, qsay("&Reduce Motion"), motionReduced(), [this](bool on) {
        appearance_.setMotion(on ? Motion::Reduced : Motion::Full);
    }));
    feel->addAction(fullScreen);
    feel->addMenu(makeTextSizeMenu());
    feel->addMenu(makeLanguageMenu());
    feel->addSeparator();
    feel->addAction(
        makeAction(this, qsay("&Volume…"), {}, [this] { showDialog(makeVolumeDialog(this, sound_)); }));
    feel->addAction(services_.mute);

    menuBar()->addMenu(qsay("&Help"))->addActions({help_, about_});
}

/// An action's shortcut works only while the action is in a menu, so each game has just its own.
void Window::fillGameMenu() {
    coachMenu_->clear();
    if (current_)
        coachMenu_->addActions(currentScreen()->coachActions());
    coachMenu_->menuAction()->setVisible(!coachMenu_->isEmpty());

    gameMenu_->clear();
    const QWidget* page = pages_->currentWidget();
    if (current_)
        gameMenu_->addActions(currentScreen()->menuActions());
    else if (page == home_)
        gameMenu_->addActions(gameActions_);
    else
        gameMenu_->addActions(page == history_ ? history_->menuActions() : statistics_->menuActions());
    gameMenu_->addSeparator();
    gameMenu_->addMenu(recordsMenu_);
    gameMenu_->addAction(openFile_);
    if (current_)
        gameMenu_->addAction(copyId_);
    gameMenu_->addAction(pasteId_);
    gameMenu_->addSeparator();
    if (page != home_)
        gameMenu_->addAction(services_.home);
    gameMenu_->addAction(exit_);
}

} // namespace parlor::app
