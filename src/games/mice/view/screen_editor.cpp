#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_csv.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/screen.h"

#include <QStackedWidget>

// The screen's part in own levels and their editor.
namespace parlor::mice {

using namespace ui;

void Screen::makeEditorActions() {
    newLevel_ = makeAction(this, qsay("&New Level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [this] {
        edit({freshUuid(), freshDraft()});
    });
    resumeDraft_ = makeAction(this, qsay("Continue the Dra&ft"), {}, [this] {
        if (const std::optional<OwnLevel> draft = storedDraft(services().store))
            openEditor(*draft, Draft());
    });
    edit_ = makeAction(this, {}, {Qt::CTRL | Qt::Key_D}, [this] {
        if (testing_)
            showPage(editor_);
        else
            edit(ownLevelInPlay().value_or(OwnLevel{freshUuid(), {levelName(), session_.game().level()}}));
    });
}

std::optional<OwnLevel> Screen::ownLevelInPlay() const {
    for (const OwnLevel& level : levelNumber() > 0 ? std::vector<OwnLevel>() : ownLevels(services().store))
        if (level.draft.tiles == session_.game().level() && level.draft.title == record().levelName)
            return level;
    return std::nullopt;
}

void Screen::edit(const OwnLevel& level) {
    const std::optional<OwnLevel> draft = storedDraft(services().store);
    if (!draft || draft->key == level.key) {
        openEditor(draft.value_or(level), level.draft);
        return;
    }
    ask(this, qsay("Discard the draft?"),
        qsay("{} has changes that are not saved. To keep them, cancel and choose Continue the Draft.",
             quotedText(draft->draft.title)),
        qsay("Discard"), [this, level] { openEditor(level, level.draft); });
}

void Screen::openEditor(const OwnLevel& level, const Draft& saved) {
    if (editor_ == nullptr) {
        editor_ = new Editor(services(), [this](const Level& tiles) { test(tiles); });
        pages_->addWidget(editor_);
    }
    editor_->open(level, saved);
    levelSelect_->showOwnLevels();
    retireTip();
    showPage(editor_);
}

/// A test is no game: it is not stored, and sets nothing.
void Screen::test(const Level& tiles) {
    const Record facts{
        .id = idOf(tiles).text(), .level = levelCsv(tiles), .levelName = editor_->level().draft.title};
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
