#pragma once

#include "core/session.h"
#include "games/mines/coach/study.h"

namespace parlor::mines {

/// Such as "expert", "expert.no-guess", "expert.no-guess.pair" or "20x10x30".
std::string variantOf(const Board& board, bool noGuess, std::optional<Method> logic = {});

/// The score is the time, in milliseconds. A finished game has figures, of which the track gives the wasted
/// clicks and the pauses.
Summary summaryOf(const Session<Game>& session, std::string_view track = {});
/// From its steps. Throws InputError.
Summary summaryOf(const Record& record);

Review reviewWithFigures(const Record& record, const Study& study, Medium medium);

GameKind kind();

} // namespace parlor::mines
