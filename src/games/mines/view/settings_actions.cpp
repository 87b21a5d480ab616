#include "games/mines/view/settings_actions.h"

#include "games/mines/play/mines_play.h"
#include "games/mines/view/size_dialogs.h"

#include <QActionGroup>
#include <QMenu>

namespace parlor::mines {

using namespace ui;

SettingsActions::SettingsActions(GamePage& page, Listener listener)
    : page_(page), listener_(std::move(listener)),
      flagMode_(withIcon(makeAction(this, qsay("Clicks &Flag"), {Qt::CTRL | Qt::Key_F}, {}), "flag-fill")),
      noGuess_(makeAction(this, qsay("No &Guess"), {Qt::CTRL | Qt::Key_G},
                          [this] {
                              page_.services().store.set(noGuessSetting, noGuess_->isChecked());
                              listener_.deal(Board(shown_));
                          })),
      marks_(makeSwitch(this, qsay("&Marks (?)"), page.services().store, {"mines.marks"})),
      leftChords_(makeSwitch(this, qsay("&Left Click Chords"), page.services().store,
                             {"mines.left-click-chords", true})),
      atPointer_(makeSwitch(this, qsay("Keys Act at the P&ointer"), page.services().store,
                            {"mines.keys-at-pointer"})) {
    flagMode_->setCheckable(true);
    noGuess_->setCheckable(true);
    noGuess_->setToolTip(qsay("Deal only boards that logic alone can win"));
    makeLevels();
    auto* controls = new QMenu(qsay("Controls"), &page);
    controls->addActions(
        {flagMode_, leftChords_, atPointer_, makeAction(this, qsay("&Keys…"), {}, listener_.editKeys)});
    gradeMenu_ = makeGradeMenu();
    menu_ = levels_ + QList{noGuess_, gradeMenu_,           makeSeparator(this),
                            marks_,   makeFirstClickMenu(), controls->menuAction()};
}

void SettingsActions::makeLevels() {
    for (const Level level : allLevels) {
        const QKeySequence shortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(level)));
        levels_.append(makeAction(this, qtext(levelName(level)), {shortcut},
                                  [this, level] { listener_.deal(boardOf(level)); }));
    }
    levels_.append(makeAction(this, qsay("&Custom…"), {Qt::CTRL | Qt::Key_4}, [this] {
        page_.updateActions(); // The tick moves only once there is a custom board.
        askForBoard(&page_, qsay("Custom board"), qsay("Play"), shown_, listener_.deal);
    }));
    for (QAction* level : levels_)
        level->setCheckable(true);
}

QAction* SettingsActions::makeFirstClickMenu() {
    QAction* opening = makeSwitch(this, qsay("Opening"), page_.services().store, openingSetting);
    QAction* safe = makeAction(this, qtext(sayAs("first click", "Safe")), {}, {});
    safe->setCheckable(true);
    safe->setChecked(!opening->isChecked());
    auto* rules = new QActionGroup(this);
    rules->addAction(opening);
    rules->addAction(safe);
    connect(rules, &QActionGroup::triggered, this, [this] {
        if (const play::GameController& controller = page_.controller();
            !controller.play<MinesPlay>().game().started() && controller.ranks())
            listener_.deal(Board(shown_));
    });
    auto* menu = new QMenu(qsay("First Click"), &page_);
    menu->addActions(rules->actions());
    return menu->menuAction();
}

QAction* SettingsActions::makeGradeMenu() {
    const auto offer = [this](const QString& text, const std::string& key) {
        grades_ += makeAction(this, text, {}, [this, key] {
            page_.services().store.change({noGuessSetting.to(true), logicSetting.to(key)});
            listener_.deal(Board(shown_));
        });
        grades_.last()->setCheckable(true);
    };
    offer(qsay("Any logic"), "");
    for (const Method method : allMethods)
        offer(qtext(gradeName(method)), std::string(keyOf(method)));
    auto* menu = new QMenu(qsay("No-Guess Grade"), &page_);
    menu->addActions(grades_);
    return menu->menuAction();
}

QPushButton* SettingsActions::makeLevelButton() {
    return levelButton_ = makeMenuButton(levels_ + QList{makeSeparator(this), gradeMenu_});
}

void SettingsActions::showDeal(const Deal& deal) {
    const std::optional<Level> level = levelOf(deal.board);
    for (int index = 0; index < levels_.size(); ++index)
        levels_[index]->setChecked(level ? index == static_cast<int>(*level)
                                         : levels_[index] == levels_.last());
    noGuess_->setChecked(deal.noGuess);
    const QAction* grade = grades_[deal.logic ? static_cast<int>(*deal.logic) + 1 : 0];
    for (QAction* each : grades_)
        each->setChecked(deal.noGuess && each == grade);
    if (std::exchange(shown_, deal.board) == deal.board)
        return;
    levelButton_->setText(level ? qtext(levelName(*level)) : qsay("Custom"));
    levelButton_->setToolTip(qtext(boardName(deal.board)));
}

} // namespace parlor::mines
