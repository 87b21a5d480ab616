#include "ui/services.h"

#include "core/error.h"
#include "core/text_file.h"
#include "ui/widgets/dialog.h"

#include <QCoreApplication>

namespace parlor::ui {

std::optional<std::string> Services::reportErrors(const Handler& attempt) const {
    try {
        attempt();
        return std::nullopt;
    } catch (const InputError& error) {
        notify(qtext(error.what()), Tone::Danger);
        return error.what();
    }
}

void Services::saveAs(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      const std::function<std::string()>& content) const {
    reportErrors([&] {
        chooseFile(parent, FileUse::Save, title, filter, name,
                   [this, bytes = content()](const std::string& path) {
                       reportErrors([&] {
                           writeTextFile(path, bytes);
                           notify(qsay("Wrote {}.", path), Tone::Accent);
                       });
                   });
    });
}

play::Runner windowRunner(std::function<void(const std::string&)> failed) {
    return {[](Handler work) {
                QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(work),
                                          Qt::QueuedConnection);
            },
            std::move(failed)};
}

} // namespace parlor::ui
