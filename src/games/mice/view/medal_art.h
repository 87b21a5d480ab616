#pragma once

#include "games/mice/formats/campaign.h"
#include "ui/look/paint.h"

namespace parlor::mice {

/// A disc on a ribbon, with its place as a digit so that colour is not the only sign.
ui::Drawing medalDrawing(Medal medal);

} // namespace parlor::mice
