#pragma once

#include "core/text_file.h"
#include "games/mines/rules/deal.h"

namespace parlor::mines {

/// The board of a ZiNi calculator's link, "?b=1&m=…", if the text has one. Throws InputError if it is
/// damaged.
std::optional<Deal> ziniLinkIn(const TextFile& file);
std::string ziniLink(const Layout& layout);

/// The board and first cell of a game ID of Simon Tatham's Mines, "9x9:4,4,m…", if the text has one. Throws
/// InputError if it is damaged, or holds no mines.
std::optional<Deal> tathamIdIn(const TextFile& file);

} // namespace parlor::mines
