#pragma once

#include <QWidget>

#include <functional>
#include <string>

namespace parlor::mines {

/// If `open` throws InputError, the dialog stays and shows it.
void askForPosition(QWidget* parent, const QString& current,
                    std::function<void(const std::string& text)> open);

} // namespace parlor::mines
