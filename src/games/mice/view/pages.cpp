#include "games/mice/view/pages.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/mice_play.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/editor/editor.h"
#include "ui/access/speech.h"
#include "ui/widgets/dialog.h"

namespace parlor::mice {

using namespace ui;

class Pages::SidePage : public Page {
public:
    struct Parts {
        QString subtitle;
        QWidget* content;
        std::function<QList<QAction*>()> menu;
        /// Called whenever the store may have changed.
        Handler fill = [] {};
        std::function<Scenery()> scenery = [] { return Scenery::Meadow; };
        /// In the header, and where Escape leads if `escapes`.
        QAction* up = nullptr;
        bool escapes = false;
    };

    SidePage(GamePage& game, Parts parts)
        : Page(game.services(), game.title(), game.game()), gamePage_(game), parts_(std::move(parts)) {
        header().setSubtitle(parts_.subtitle);
        header().add(makeIconButton(services().mute), Fold::WhenCompact);
        if (parts_.up != nullptr)
            header().add(makeButton(parts_.up), Fold::Never);
        if (parts_.escapes)
            addAction(makeAction(this, {}, {Qt::Key_Escape}, [this] { parts_.up->trigger(); }));
        setContent(parts_.content);
    }

    QList<QAction*> menuActions() const override { return parts_.menu(); }
    QList<QAction*> coachActions() const override { return gamePage_.view().coach()->menuActions(); }
    void reloadRecords() override { parts_.fill(); }
    void enter() override {
        parts_.fill();
        services().sound.playMusic(tuneOf(parts_.scenery()));
        setFocus();
    }

private:
    GamePage& gamePage_;
    Parts parts_;
};

std::string tuneOf(Scenery scenery) {
    constexpr std::array tunes{"mice", "mice-house", "mice-moon"};
    return tunes.at(worldOf(scenery) - 1);
}

Pages::Pages(GamePage& game, QAction* editKeys)
    : game_(game), selectLevel_(makeAction(this, qsay("&Level Select"), {Qt::CTRL | Qt::Key_L},
                                           [this] { showLevelSelect(); })),
      menu_(makeAction(this, qsay("&Menu"), {}, [this] { showMenu(); })),
      newLevel_(makeAction(this, qsay("&New Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                           [this] { edit({.level = freshOwnLevel(store())}); })),
      resumeDraft_(makeAction(this, qsay("Continue the Dra&ft"), {},
                              [this] {
                                  if (const std::optional<StoredLevel> draft = lastDraft(store()))
                                      edit(*draft);
                              })),
      undoDelete_(makeAction(this, qsay("&Undo Delete"), {Qt::CTRL | Qt::Key_Z}, [this] { undoRemoval(); })),
      settings_{makeSeparator(this), editKeys,
                makeAction(this, qsay("Import Progress…"), {}, [this] { chooseImport(); }),
                makeAction(this, qsay("Export Progress…"), {}, [this] { chooseExport(); })} {}

QList<QAction*> Pages::menuActions() const {
    resumeDraft_->setVisible(hasDraft(store()));
    return QList{selectLevel_, menu_, newLevel_, resumeDraft_} + settings_;
}

void Pages::showMenu() {
    if (menuPage_ == nullptr) {
        QAction* start = game_.actions().newGame;
        auto* content = new MainMenu({start, selectLevel_, newLevel_, resumeDraft_});
        menuPage_ = new SidePage(game_, {.content = content,
                                         .menu =
                                             [this, start] {
                                                 QList<QAction*> actions = QList{start} + menuActions();
                                                 actions.removeOne(menu_);
                                                 return actions;
                                             },
                                         .fill =
                                             [this, content] {
                                                 resumeDraft_->setVisible(hasDraft(store()));
                                                 content->showProgress(storedProgress(store()));
                                             }});
    }
    game_.services().showPage(*menuPage_);
}

void Pages::showLevelSelect() {
    if (levelsPage_ == nullptr) {
        levelSelect_ = new LevelSelect(
            {.playBuiltIn = [this](int number) { play(builtInLevel(number), {}); },
             .play = [this](const OwnLevel& level) { play(level.draft.tiles, level.draft.title); },
             .edit = [this](const StoredLevel& level) { edit(level); },
             .remove = [this](const StoredLevel& level) { remove(level); }},
            {undoDelete_, resumeDraft_, newLevel_});
        levelsPage_ =
            new SidePage(game_, {.subtitle = qsay("Level Select"),
                                 .content = levelSelect_,
                                 .menu =
                                     [this] {
                                         return QList{game_.actions().newGame, undoDelete_} + menuActions();
                                     },
                                 .fill = [this] { fillLevelSelect(); },
                                 .up = menu_,
                                 .escapes = true});
    }
    if (std::exchange(wantsOwnLevels_, false))
        levelSelect_->showOwnLevels();
    game_.services().showPage(*levelsPage_);
}

void Pages::fillLevelSelect() {
    store().refresh(); // Another window may have saved a level.
    Bests bests;
    game_.services().reportErrors([&] { bests = store::History(store()).bests(std::string(gameKey)); });
    resumeDraft_->setVisible(hasDraft(store()));
    undoDelete_->setVisible(hasDeletedLevel(store()));
    levelSelect_->showProgress(storedProgress(store()), bests, ownLevels(store()));
}

void Pages::play(const Level& level, const std::string& name) {
    game_.confirm(game_.controller().newGame(dealOf(level, name)));
}

void Pages::edit(const StoredLevel& level) {
    if (editorPage_ == nullptr) {
        editor_ = new Editor(game_.services(), [this](const Level& tiles) {
            game_.controller().test(dealOf(tiles, editedLevel().draft.title));
        });
        editorPage_ = new SidePage(
            game_, {.subtitle = qsay("Editor"),
                    .content = editor_,
                    .menu =
                        [this] {
                            return editor_->menuActions() + QList{newLevel_, selectLevel_, menu_};
                        },
                    .scenery = [this] { return editedLevel().scenery; },
                    .up = menu_});
    }
    editor_->open(level);
    wantsOwnLevels_ = true;
    showEditor();
}

void Pages::showEditor() {
    game_.services().showPage(*editorPage_);
}

const OwnLevel& Pages::editedLevel() const {
    return editor_->level();
}

bool Pages::editing() const {
    return editorPage_ != nullptr && editorPage_->isVisible();
}

void Pages::remove(const StoredLevel& level) {
    ask(levelsPage_,
        {.title = qsay("Delete this level?"),
         .text = qsay("Undo Delete can bring {} back for {} days.", quotedText(level.level.draft.title),
                      store::daysInTrash),
         .verb = qsay("Delete")},
        [this, level] {
            deleteOwnLevel(store(), level);
            showLevelSelect();
        });
}

void Pages::undoRemoval() {
    if (const std::optional<std::string> title = undeleteOwnLevel(store()))
        announce(qsay("{} is back.", quotedText(*title)));
    wantsOwnLevels_ = true;
    showLevelSelect();
}

void Pages::importProgress(const TextFile& file) {
    raiseProgress(store(), readSaveJson(file));
    if (levelsPage_ != nullptr && levelsPage_->isVisible())
        showLevelSelect();
    else if (!game_.isVisible() && !editing())
        showMenu();
    const Progress now = storedProgress(store());
    game_.services().notify(qsay("Progress imported. Level {} is unlocked, and the high score is {}.",
                                 furthestLevel(now), groupedNumber(now.highScore)),
                            Tone::Accent);
}

void Pages::chooseImport() {
    chooseFile(&game_, FileUse::Open, qsay("Import Progress"), qsay("Saved progress (*.json)"), {},
               [this](const std::string& path) {
                   game_.services().reportErrors([&] { importProgress(readTextFile(path)); });
               });
}

void Pages::chooseExport() {
    chooseFile(&game_, FileUse::Save, qsay("Export Progress"), qsay("Saved progress (*.json)"), "save.json",
               [this](const std::string& path) {
                   game_.services().reportErrors([&] {
                       writeTextFile(path, saveJson(storedProgress(store())));
                       game_.services().notify(qsay("Progress exported to {}.", path), Tone::Accent);
                   });
               });
}

} // namespace parlor::mice
