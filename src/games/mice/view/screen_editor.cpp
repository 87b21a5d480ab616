#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/screen.h"
#include "ui/access/speech.h"

#include <QStackedWidget>

// The screen's part in own levels and their editor.
namespace parlor::mice {

using namespace ui;

void Screen::makeEditorActions() {
    newLevel_ = makeAction(this, qsay("&New Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                           [this] { edit({.level = freshOwnLevel(services().store)}); });
    resumeDraft_ = makeAction(this, qsay("Continue the Dra&ft"), {}, [this] {
        if (const std::optional<StoredLevel> draft = lastDraft(services().store))
            edit(*draft);
    });
    undoDelete_ = makeAction(this, qsay("&Undo Delete"), {Qt::CTRL | Qt::Key_Z}, [this] { undoRemoval(); });
    edit_ = makeAction(this, {}, {Qt::CTRL | Qt::Key_D}, [this] {
        if (testing_)
            showPage(editor_);
        else
            edit(ownLevelInPlay().value_or(
                StoredLevel{.level = {{levelName(), session_.game().level()}, setting()}}));
    });
}

std::optional<StoredLevel> Screen::ownLevelInPlay() const {
    return levelNumber() > 0 ? std::nullopt
                             : ownLevelLike(services().store, {record().levelName, session_.game().level()});
}

void Screen::edit(const StoredLevel& level) {
    if (editor_ == nullptr) {
        editor_ = new Editor(services(), [this](const Level& tiles) { test(tiles); });
        pages_->addWidget(editor_);
    }
    editor_->open(level);
    levelSelect_->showOwnLevels();
    retireTip();
    showPage(editor_);
}

/// A test is no game: it is not stored, and sets nothing.
void Screen::test(const Level& tiles) {
    const Record facts{.id = idOf(tiles).text(),
                       .level = levelCsv(tiles),
                       .levelName = editor_->level().draft.title,
                       .assisted = true};
    settle();
    save();
    load(facts, {});
    keeper().begin(facts);
    testing_ = true;
    showGame();
}

void Screen::remove(const StoredLevel& level) {
    ask(this, qsay("Delete this level?"),
        qsay("Undo Delete can bring {} back for {} days.", quotedText(level.level.draft.title),
             store::daysInTrash),
        qsay("Delete"), [this, level] {
            deleteOwnLevel(services().store, level);
            showPage(levelSelect_);
        });
}

void Screen::undoRemoval() {
    if (const std::optional<std::string> title = undeleteOwnLevel(services().store))
        announce(qsay("{} is back.", quotedText(*title)));
    levelSelect_->showOwnLevels();
    showPage(levelSelect_);
}

} // namespace parlor::mice
