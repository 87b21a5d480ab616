#include "games/mice/view/pages.h"

#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/play/mice_play.h"
#include "games/mice/play/progress.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/ending.h"
#include "games/mice/view/library/pack_view.h"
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
    constexpr std::array tunes{"mice", "mice-house", "mice-moon", "mice-tower"};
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
      ending_(makeAction(this, qsay("See the Ending"), {}, [this] { showEnding(); })),
      settings_{makeSeparator(this), editKeys,
                makeAction(this, qsay("Import Progress…"), {}, [this] { chooseImport(); }),
                makeAction(this, qsay("Export Progress…"), {}, [this] { chooseExport(); })} {}

QList<QAction*> Pages::menuActions() const {
    resumeDraft_->setVisible(hasDraft(store()));
    QList actions{selectLevel_, menu_, newLevel_, resumeDraft_};
    if (storedProgress(store()).maxUnlockedLevel > builtInCount())
        actions += ending_;
    return actions + settings_;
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

LibraryListener Pages::libraryListener() {
    return {.play = [this](const play::DealSpec& deal) { game_.confirm(game_.controller().newGame(deal)); },
            .edit = [this](const StoredLevel& level) { edit(level); },
            .showPack = [this](const StoredPack& pack) { showPack(pack); },
            .showLevelSelect = [this] { showLevelSelect(); }};
}

void Pages::showLevelSelect() {
    if (levelsPage_ == nullptr) {
        levelSelect_ =
            new LevelSelect(game_.services(), play(), libraryListener(), {resumeDraft_, newLevel_});
        levelsPage_ = new SidePage(game_, {.subtitle = qsay("Level Select"),
                                           .content = levelSelect_,
                                           .menu =
                                               [this] {
                                                   return QList{game_.actions().newGame} +
                                                          levelSelect_->menuActions() + menuActions();
                                               },
                                           .fill =
                                               [this] {
                                                   levelSelect_->reload();
                                                   resumeDraft_->setVisible(hasDraft(store()));
                                               },
                                           .up = menu_,
                                           .escapes = true});
    }
    if (const std::optional<LevelSelect::Shelf> shelf = std::exchange(wantedShelf_, std::nullopt))
        levelSelect_->showShelf(*shelf);
    game_.services().showPage(*levelsPage_);
}

void Pages::showPack(const StoredPack& pack) {
    if (packPage_ == nullptr) {
        packView_ = new PackView(game_.services(), play(), libraryListener());
        packPage_ = new SidePage(game_, {.subtitle = qsay("Pack"),
                                         .content = packView_,
                                         .menu = [this] { return packView_->menuActions() + menuActions(); },
                                         .fill = [this] { packView_->reload(); },
                                         .up = selectLevel_,
                                         .escapes = true});
    }
    packView_->showPack(pack);
    wantedShelf_ = LevelSelect::Shelf::Packs;
    game_.services().showPage(*packPage_);
}

void Pages::showEnding() {
    if (endingPage_ == nullptr) {
        endingView_ = new Ending(game_.services(), {selectLevel_, newLevel_});
        endingPage_ = new SidePage(game_, {.content = endingView_,
                                           .menu = [this] { return menuActions(); },
                                           .scenery = [] { return Scenery::Rooftops; },
                                           .up = menu_,
                                           .escapes = true});
    }
    game_.services().showPage(*endingPage_);
    endingView_->play(bestsIn(game_.services()));
}

void Pages::edit(const StoredLevel& level) {
    if (editorPage_ == nullptr) {
        editor_ = new Editor(game_.services(),
                             {.test =
                                  [this](const Design& design, const std::string& letters) {
                                      game_.controller().test(play().testDealFor(design, letters));
                                  },
                              .open = [this](const RawFile& file) { game_.view().openFile(file); }});
        editorPage_ = new SidePage(
            game_, {.subtitle = qsay("Editor"),
                    .content = editor_,
                    .menu =
                        [this] {
                            return editor_->menuActions() + QList{newLevel_, selectLevel_, menu_};
                        },
                    .scenery = [this] { return editor_->level().scenery; },
                    .up = menu_});
    }
    wantedShelf_ = packPage_ != nullptr && packPage_->isVisible() ? LevelSelect::Shelf::Packs
                                                                  : LevelSelect::Shelf::OwnLevels;
    editor_->open(level);
    showEditor();
    editor_->saver().remindOfEdits();
}

void Pages::showEditor() {
    game_.services().showPage(*editorPage_);
}

bool Pages::editing() const {
    return editorPage_ != nullptr && editorPage_->isVisible();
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
