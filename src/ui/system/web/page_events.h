#pragma once

#include <QObject>

#include <functional>
#include <string>

namespace parlor::ui {

/// Calls `handler` from Qt's event loop whenever ports/web/host.js sends an event of this name, for as long
/// as `owner` lives. It replaces the name's earlier handler.
void onPageEvent(QObject* owner, const std::string& name,
                 std::function<void(const std::string& text)> handler);

} // namespace parlor::ui
