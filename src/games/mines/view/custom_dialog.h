#pragma once

#include "games/mines/rules/deal.h"

#include <QWidget>

#include <functional>

namespace parlor::mines {

void askForCustomBoard(QWidget* parent, const Board& current, std::function<void(const Board&)> chosen);

} // namespace parlor::mines
