#pragma once

#include "core/session.h"
#include "games/mines/coach/judgement.h"

namespace parlor::mines {

/// Such as "expert", "expert.no-guess" or "20x10x30".
std::string variantOf(const Board& board, bool noGuess);

/// The score is the time, in milliseconds. A finished game has figures, of which the track gives the wasted
/// clicks and the pauses.
Summary summaryOf(const Session<Game>& session, std::string_view track = {});
/// From its steps. Throws InputError.
Summary summaryOf(const Record& record);

Review reviewWithFigures(const Record& record, std::span<const Judgement> judgements, Medium medium);

GameKind kind();

} // namespace parlor::mines
