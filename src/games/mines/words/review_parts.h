#pragma once

#include "core/review.h"
#include "games/mines/coach/study.h"

namespace parlor::mines {

constexpr std::string_view timePartKey = "time";
constexpr std::string_view clicksPartKey = "clicks";

// The record must have its summary.

/// The long waits become key moves.
void addTimePart(Review& review, const Record& record, const Pace& pace, Medium medium);
void addClicksPart(Review& review, const Record& record, const Pace& pace, const ClickAudit& audit,
                   Medium medium);

/// "108", or "about 108".
std::string fewestText(const ClickLine& line);

} // namespace parlor::mines
