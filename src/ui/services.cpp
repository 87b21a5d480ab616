#include "ui/services.h"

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

play::Runner windowRunner(std::function<void(const std::string&)> failed) {
    return {[](Handler work) {
                QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(work),
                                          Qt::QueuedConnection);
            },
            std::move(failed)};
}

} // namespace parlor::ui
