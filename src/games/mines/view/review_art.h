#pragma once

#include "games/mines/coach/study.h"
#include "ui/coach/coach_panel.h"

namespace parlor::mines {

/// The 3BV cleared over time, with the long waits marked, and after a loss where it was heading.
ui::Illustration paceCurve(const Pace& pace, const Record& record);
/// What the marks of an audit mean, for those that it has.
ui::Illustration clickLegend(const ClickAudit& audit);

} // namespace parlor::mines
