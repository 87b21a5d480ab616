#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/screen.h"

#include <QStackedWidget>

// The screen's part in own levels and their editor.
namespace parlor::mice {

using namespace ui;

void Screen::makeEditorActions() {
    newLevel_ = makeAction(this, qsay("&New Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                           [this] { edit(freshOwnLevel(services().store)); });
    resumeDraft_ = makeAction(this, qsay("Continue the Dra&ft"), {}, [this] {
        if (const std::optional<OwnLevel> draft = lastDraft(services().store))
            edit(*draft);
    });
    edit_ = makeAction(this, {}, {Qt::CTRL | Qt::Key_D}, [this] {
        if (testing_)
            showPage(editor_);
        else
            edit(ownLevelInPlay().value_or(
                OwnLevel{freshUuid(), {levelName(), session_.game().level()}, setting()}));
    });
}

std::optional<OwnLevel> Screen::ownLevelInPlay() const {
    for (const auto& [level, unsaved] :
         levelNumber() > 0 ? std::vector<ShelvedLevel>() : ownLevels(services().store))
        if (level.draft.tiles == session_.game().level() && level.draft.title == record().levelName)
            return level;
    return std::nullopt;
}

void Screen::edit(const OwnLevel& level) {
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

void Screen::remove(const OwnLevel& level) {
    ask(this, qsay("Delete this level?"), qsay("{} cannot be brought back.", quotedText(level.draft.title)),
        qsay("Delete"), [this, level] {
            deleteOwnLevel(services().store, level.key);
            showPage(levelSelect_);
        });
}

} // namespace parlor::mice
