#include "games/mice/view/editor/saver.h"

#include "core/text.h"
#include "games/mice/coach/survey.h"
#include "games/mice/play/packs.h"
#include "games/mice/view/dialogs.h"
#include "ui/system/platform.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>

#include <utility>

namespace parlor::mice {

using namespace ui;

Saver::Saver(QWidget& editor, Services& services, Listener listener)
    : editor_(editor), services_(services), listener_(std::move(listener)),
      polishing_(windowRunner([&services](const std::string& cause) {
          services.notify(qsay("Its search failed: {}. Your game is not affected.", cause), Tone::Danger);
      })) {
    watch_.setInterval(std::chrono::seconds(1));
    watch_.callOnTimeout([this] { lookAtFile(); });
}

void Saver::open(const StoredLevel& level) {
    stored_ = level;
    untouched_ = level.revision.empty() ? std::optional(level.level) : std::nullopt;
    seen_ = {};
    stored_.file.empty() ? watch_.stop() : watch_.start();
}

void Saver::remindOfEdits() const {
    if (!stored_.file.empty() && stored_.unsaved())
        services_.notify(
            qsay("This level has edits that are not in {} yet. Revert to Saved drops them.", fileName()),
            Tone::Accent);
}

void Saver::keepDraft(const Design& level) {
    if (std::exchange(stored_.level, level) != level)
        level == untouched_&& stored_.ownWin.empty() ? forgetOwnLevel(services_.store, stored_)
                                                     : storeOwnLevel(services_.store, stored_);
    listener_.stateChanged();
}

void Saver::keepWin(const std::vector<Input>& inputs) {
    stored_.ownWin = inputs;
    if (!stored_.revision.empty())
        storeOwnLevel(services_.store, stored_);
}

std::string Saver::fileName() const {
    return QFileInfo(qtext(stored_.file)).fileName().toStdString();
}

Saver::Stamp Saver::stampOfFile() const {
    const QFileInfo file(qtext(stored_.file));
    return file.isFile() ? Stamp(file.lastModified(), file.size()) : Stamp();
}

Design Saver::designInFile() const {
    return designIn(readLevel(readTextFile(stored_.file)), stored_.saved.value_or(stored_.level));
}

bool Saver::isPlayable() const {
    const std::optional<std::string> flaw = flawOf(stored_.level.tiles);
    if (flaw)
        services_.notify(qtext(*flaw), Tone::Danger);
    return !flaw;
}

void Saver::save() {
    if (stored_.file.empty() || !stored_.unsaved())
        markSaved({});
    else if (isPlayable())
        saveToFile(false);
}

void Saver::saveToFile(bool overChanges) {
    services_.reportErrors([&] {
        const Design& level = stored_.level;
        if (stampOfFile() == Stamp()) {
            writeLevel(stored_.file, level.tiles, level.title, level.scenery);
        } else if (const Design inFile = designInFile(); inFile != stored_.saved && !overChanges) {
            ask(&editor_,
                {.title = qsay("Replace the file's changes?"),
                 .text = qsay("Another program has changed {}. Save As keeps both versions.", fileName()),
                 .verb = qsay("Replace")},
                [this] { saveToFile(true); });
            return;
        } else if (!rewriteLevel(stored_.file, inFile, level)) {
            ask(&editor_,
                {.title = qsay("Save to another file?"),
                 .text =
                     qsay("{} has layers, objects, tiles or notes of its own, which saving to it would lose.",
                          fileName()),
                 .verb = qsay("Save As…"),
                 .enterAgrees = true},
                [this] { saveAs(); });
            return;
        }
        seen_ = stampOfFile();
        markSaved({});
    });
}

void Saver::markSaved(const QString& news) {
    const std::optional<Design> before = std::exchange(stored_.saved, stored_.level);
    untouched_.reset();
    storeOwnLevel(services_.store, stored_);
    listener_.stateChanged();
    services_.reportErrors([&] { updateInPacks(before.value_or(Design()), news); });
}

/// The editor's quick route serves until a faster one is found.
void Saver::updateInPacks(const Design& before, const QString& news) {
    const Design& level = stored_.level;
    const std::vector<Input> route = before.tiles != level.tiles ? listener_.route() : std::vector<Input>();
    const std::vector<std::string> packs = updatePacks(services_.store, before, level, route);
    if (!packs.empty())
        services_.notify((news + ' ' + qsay("The level is updated in {}.", listText(packs))).trimmed(),
                         Tone::Accent);
    else if (!news.isEmpty())
        services_.notify(news, Tone::Accent);
    if (packs.empty() || before.tiles == level.tiles)
        return;
    polishing_.run(
        [tiles = level.tiles, route](const Budget& budget) { return goldRouteOf(tiles, route, budget); },
        [this, level](const std::optional<Route>& found) {
            if (found && stored_.saved == level)
                services_.reportErrors([&] { updatePacks(services_.store, level, level, found->inputs); });
        });
}

void Saver::chooseLevelFile(const QString& heading, const std::function<void(const std::string&)>& written) {
    if (!isPlayable())
        return;
    chooseFile(&editor_, FileUse::Save, heading,
               qsay("Level (*.csv);;Tiled map (*.tmx);;Tiled JSON map (*.tmj)"),
               fileNameFor(stored_.level.title), [this, written](const std::string& path) {
                   services_.reportErrors([&] {
                       writeLevel(path, stored_.level.tiles, stored_.level.title, stored_.level.scenery);
                       written(path);
                   });
               });
}

void Saver::exportFile() {
    chooseLevelFile(qsay("Export Level"), [this](const std::string& path) {
        services_.notify(qsay("Wrote {}.", path), Tone::Accent);
    });
}

void Saver::saveAs() {
    chooseLevelFile(qsay("Save Level As"), [this](const std::string& path) {
        if (!runsInBrowser()) {
            stored_.file = QFileInfo(qtext(path)).absoluteFilePath().toStdString();
            seen_ = stampOfFile();
            watch_.start();
        }
        markSaved(qsay("Wrote {}.", path));
    });
}

void Saver::load(const Design& design) {
    stored_.level = design;
    if (stored_.revision.empty()) {
        stored_.saved = untouched_ = design;
        listener_.reloaded(design);
    } else {
        listener_.reloaded(design);
        markSaved({});
    }
}

void Saver::revert() {
    services_.reportErrors(
        [&] { load(stampOfFile() == Stamp() ? stored_.saved.value_or(stored_.level) : designInFile()); });
}

void Saver::lookAtFile() {
    const Stamp stamp = stampOfFile();
    if (stamp == Stamp() || !listener_.mayReload() || std::exchange(seen_, stamp) == stamp)
        return;
    services_.reportErrors([&] {
        const Design inFile = designInFile();
        if (inFile == stored_.saved)
            return;
        if (stored_.unsaved()) {
            services_.notify(
                qsay("Another program has changed {}. Your edits stay, and Revert to Saved loads the file.",
                     fileName()),
                Tone::Danger);
        } else {
            load(inFile);
            services_.notify(qsay("{} has changed, and is loaded again.", fileName()), Tone::Accent);
        }
    });
}

} // namespace parlor::mice
