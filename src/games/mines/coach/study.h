#pragma once

#include "games/mines/coach/clicks/click_audit.h"
#include "games/mines/coach/judgement.h"
#include "games/mines/coach/pace.h"

namespace parlor::mines {

/// All that a review finds in a game.
struct Study {
    std::vector<Judgement> judgements;
    /// These two are missing for a game in which no cell was opened.
    std::optional<Pace> pace;
    std::optional<ClickAudit> clicks;
};

/// Throws InputError.
Study studyGame(const Record& record, const Budget& budget);

} // namespace parlor::mines
