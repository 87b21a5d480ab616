#pragma once

#include "store/history_query.h"

class QWidget;

namespace parlor::app {

/// Asks for the level, the bounds and the order of one game's history. `variants` are those that it has.
void askForQuery(QWidget* parent, const GameKind& kind, const std::vector<std::string>& variants,
                 const store::Query& current, std::function<void(const store::Query&)> chosen);

} // namespace parlor::app
