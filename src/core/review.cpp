#include "core/review.h"

#include "core/say.h"
#include "core/text.h"

namespace parlor {

std::string lineOf(const HintStep& step) {
    return say("{}. {}", step.headline, joined(step.paragraphs, " "));
}

} // namespace parlor
