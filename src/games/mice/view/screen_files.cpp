#include "core/text.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/view/editor/editor.h"
#include "games/mice/view/progress.h"
#include "games/mice/view/screen.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QStackedWidget>

// The screen's part in level files and save.json.
namespace parlor::mice {
namespace {

using namespace ui;

std::string warningsText(const std::vector<std::string>& warnings) {
    constexpr std::ptrdiff_t shown = 2;
    if (std::ssize(warnings) <= shown + 1)
        return joined(warnings, "\n");
    return joined({warnings.begin(), warnings.begin() + shown}, "\n") + '\n' +
           sayCount("There is {} more warning.", "There are {} more warnings.", std::ssize(warnings) - shown);
}

} // namespace

void Screen::openFile(const RawFile& raw) {
    const TextFile file = decodeText(raw.name, raw.bytes);
    if (lowerCase(file.name).ends_with(".json") && !isTiledMap(file)) {
        importProgress(file);
        return;
    }
    LevelFile loaded = readLevel(file);
    const QString name = loaded.title.empty() ? QFileInfo(qtext(file.name)).fileName() : qtext(loaded.title);
    const std::string title = name.left(80).simplified().toStdString();
    if (isVisible() && pages_->currentWidget() == editor_)
        edit({.level = {{title, loaded.level}}});
    else
        playLevel(loaded.level, title, Previous::Keep);
    if (!loaded.warnings.empty())
        services().notify(qtext(warningsText(loaded.warnings)), Tone::Accent);
}

void Screen::importProgress(const TextFile& file) {
    raiseProgress(services().store, readSaveJson(file));
    const Progress now = storedProgress(services().store);
    services().notify(qsay("Progress imported. Level {} is unlocked, and the high score is {}.",
                           furthestLevel(now), groupedNumber(now.highScore)),
                      Tone::Accent);
    reloadRecords();
}

void Screen::chooseImport() {
    chooseFile(this, FileUse::Open, qsay("Import Progress"), qsay("Saved progress (*.json)"), {},
               [this](const std::string& path) {
                   services().noticing([&] { importProgress(readTextFile(path)); });
               });
}

void Screen::chooseExport() {
    chooseFile(this, FileUse::Save, qsay("Export Progress"), qsay("Saved progress (*.json)"), "save.json",
               [this](const std::string& path) {
                   services().noticing([&] {
                       writeTextFile(path, saveJson(storedProgress(services().store)));
                       services().notify(qsay("Progress exported to {}.", path), Tone::Accent);
                   });
               });
}

} // namespace parlor::mice
