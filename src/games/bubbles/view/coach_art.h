#pragma once

#include "games/bubbles/coach/clearing.h"
#include "games/bubbles/coach/judgement.h"
#include "ui/coach/coach_panel.h"

namespace parlor::bubbles {

/// The board as it will stand when the line pops its largest area, with that area outlined.
ui::Illustration savedAreaPicture(Board board, const Line& line);
/// The board when the lone bubble has met its partner.
ui::Illustration rescuePicture(const Rescue& rescue);
/// The board after the move, with the area that it joins outlined.
ui::Illustration movePicture(const MoveEffect& effect);
ui::Illustration withCaption(ui::Illustration picture, const QString& caption);
/// The best score in reach over the game, above the points earned, with one move picked out.
ui::Illustration reachPicture(const Assessment& assessment, std::optional<std::size_t> move);

} // namespace parlor::bubbles
