#include "core/system/web/host.h"
#include "ui/system/web/page_events.h"
#include "ui/widgets/dialog.h"

#include <QFile>
#include <QRegularExpression>

namespace parlor::ui {
namespace {

/// Such as ".csv", from a filter such as "Tables (*.csv)".
QStringList endingsIn(const QString& filter) {
    QStringList endings;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*(\.\w+))").globalMatch(filter))
        endings += match.captured(1);
    return endings;
}

} // namespace

/// The page copies a picked file into the working folder, and a file that is written there is downloaded.
void chooseFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                const QString& suggestion, std::function<void(const std::string& path)> chosen) {
    if (use != FileUse::Save) {
        onPageEvent(parent, "picked", std::move(chosen));
        host().call<void>(use == FileUse::Open ? "pickFiles" : "pickFolder");
        return;
    }
    const auto saveAs = [suggestion, chosen = std::move(chosen)](const QString& kind) {
        const QString ending = endingsIn(kind).first();
        const QString stem = suggestion.isEmpty() ? "parlor" : suggestion;
        const QString name = stem.endsWith(ending) ? stem : stem + ending;
        QFile::remove(name); // It would be the copy of one that was opened.
        chosen(name.toStdString());
    };
    const QStringList kinds = filter.split(";;");
    if (kinds.size() == 1) {
        saveAs(filter);
        return;
    }
    auto* dialog = new Dialog(parent, title);
    for (const QString& kind : kinds)
        dialog->body()->addWidget(makeButton(kind, Role::Normal, [=] {
            dialog->accept();
            saveAs(kind);
        }));
    dialog->addButton(qsay("Cancel"), Role::Normal, [dialog] { dialog->reject(); });
    dialog->open();
}

} // namespace parlor::ui
