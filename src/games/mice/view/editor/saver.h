#pragma once

#include "games/mice/play/own_levels.h"
#include "ui/services.h"

#include <QDateTime>
#include <QTimer>

namespace parlor::mice {

/// Keeps the level that is being edited: each change as a draft, and on request in Own Levels, in its packs
/// and in its file. It also watches that file for another program's changes.
class Saver : public QObject {
public:
    struct Listener {
        /// The editor is to show this in place of its level.
        std::function<void(const Design&)> reloaded;
        ui::Handler stateChanged;
        /// False in the middle of a stroke, and while the editor is out of view.
        std::function<bool()> mayReload;
        /// A win for the level's packs, if one is known.
        std::function<std::vector<Input>()> route;
    };

    Saver(QWidget& editor, ui::Services& services, Listener listener);

    void open(const StoredLevel& level);
    /// Says so if the level has edits from before that its file lacks.
    void remindOfEdits() const;
    const StoredLevel& stored() const { return stored_; }
    void keepDraft(const Design& level);
    void keepWin(const std::vector<Input>& inputs);

    void save();
    void saveAs();
    void exportFile();
    void revert();
    /// Its timer calls it every second.
    void lookAtFile();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    Stamp stampOfFile() const;
    Design designInFile() const;
    std::string fileName() const;
    bool isPlayable() const;
    void saveToFile(bool overChanges);
    void chooseLevelFile(const QString& heading, const std::function<void(const std::string&)>& written);
    void markSaved(const QString& news);
    void updateInPacks(const Design& before, const QString& news);
    void load(const Design& design);

    QWidget& editor_;
    ui::Services& services_;
    Listener listener_;
    StoredLevel stored_;
    /// A new level as it was opened, which is not worth storing.
    std::optional<Design> untouched_;
    Stamp seen_;
    QTimer watch_;
    play::BackgroundTask polishing_;
};

} // namespace parlor::mice
