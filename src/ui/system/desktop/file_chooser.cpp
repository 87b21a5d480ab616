#include "ui/widgets/dialog.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace parlor::ui {

void chooseFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                const QString& suggestion, std::function<void(const std::string& path)> chosen) {
    auto* dialog = new QFileDialog(
        parent, title, {}, use == FileUse::OpenFolder ? QString() : filter + ";;" + qsay("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(use == FileUse::Save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::AnyFile, QFileDialog::Directory};
    dialog->setFileMode(modes.at(static_cast<std::size_t>(use)));
    dialog->selectFile(suggestion);
    if (isCompact()) {
        dialog->setViewMode(QFileDialog::List);
        // A system's own dialog has neither these parts nor a layout.
        for (const char* name : {"sidebar", "lookInLabel", "fileNameLabel", "fileTypeLabel", "forwardButton",
                                 "listModeButton", "detailModeButton"})
            if (auto* part = dialog->findChild<QWidget*>(name))
                part->hide();
        if (dialog->layout() != nullptr)
            dialog->layout()->setSizeConstraint(QLayout::SetNoConstraint);
        dialog->resize(parent->window()->size());
    }
    // A name with no ending gets that of the chosen kind.
    const auto endAs = [dialog](const QString& kind) {
        dialog->setDefaultSuffix(kind.section("*.", 1, 1).section(QRegularExpression("[ )]"), 0, 0));
    };
    if (use == FileUse::Save) {
        endAs(dialog->nameFilters().first());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, endAs);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen = std::move(chosen)](const QString& path) {
                         chosen(QDir::toNativeSeparators(path).toStdString());
                     });
    dialog->open();
}

} // namespace parlor::ui
