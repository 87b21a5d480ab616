#include "app/backups.h"

#include "store/backup.h"
#include "store/restore.h"
#include "ui/widgets/progress_dialog.h"

#include <QDate>

namespace parlor::app {
namespace {

using namespace ui;

/// The first few, a line each, since the message must leave room for the page.
std::string firstLinesOf(const std::vector<std::string>& lines) {
    constexpr std::ptrdiff_t shown = 3;
    std::string text;
    for (const std::string& line : std::span(lines).first(std::min(std::ssize(lines), shown)))
        text += '\n' + line;
    if (const std::ptrdiff_t more = std::ssize(lines) - shown; more > 0)
        text += '\n' + sayCount("There is {} more warning.", "There are {} more warnings.", more);
    return text;
}

void report(const Services& services, const std::string& summary, const std::vector<std::string>& warnings) {
    services.notify(qtext(summary + firstLinesOf(warnings)), warnings.empty() ? Tone::Accent : Tone::Danger);
}

void backUpTo(const std::string& path, QWidget* window, Services& services,
              const std::vector<GameKind>& kinds) {
    runWithProgress(
        window, qsay("Backing up"),
        [=, &store = services.store](const Budget& budget) {
            return store::backUp(store, path, kinds, budget);
        },
        [path, &services](std::future<store::BackupResult>& outcome) {
            services.reportErrors([&] {
                const store::BackupResult result = outcome.get();
                const std::string kept =
                    result.earlierKeptAs ? ' ' + store::earlierKeptText(*result.earlierKeptAs) : "";
                report(services, say("Wrote {}.", path) + kept, result.damagedGames);
            });
        });
}

void restoreFrom(const std::string& path, QWidget* window, Services& services,
                 const std::vector<GameKind>& kinds, const Handler& restored) {
    runWithProgress(
        window, qsay("Restoring"),
        [=, &store = services.store](const Budget& budget) {
            return store::restore(store, path, path, kinds, budget);
        },
        [restored, &services](std::future<store::RestoreResult>& outcome) {
            restored();
            services.reportErrors([&] {
                store::RestoreResult result = outcome.get();
                const std::string summary = store::restoredText(result);
                if (result.damage)
                    result.skippedGames.insert(result.skippedGames.begin(), *result.damage);
                report(services, summary, result.skippedGames);
            });
        });
}

} // namespace

void chooseBackup(QWidget* window, Services& services, const std::vector<GameKind>& kinds) {
    const QString name = "parlor-backup-" + QDate::currentDate().toString(Qt::ISODate) + ".db";
    chooseFile(window, FileUse::Save, qsay("Back Up"), qsay("Parlor backups (*.db)"), name,
               [=, &services](const std::string& path) { backUpTo(path, window, services, kinds); });
}

void chooseRestore(QWidget* window, Services& services, const std::vector<GameKind>& kinds,
                   const Handler& restored) {
    chooseFile(
        window, FileUse::Open, qsay("Restore"), qsay("Parlor backups (*.db)"), {},
        [=, &services](const std::string& path) { restoreFrom(path, window, services, kinds, restored); });
}

} // namespace parlor::app
