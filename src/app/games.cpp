#include "app/games.h"

#include "games/bubbles/view/entry.h"
#include "games/code/view/entry.h"
#include "games/mice/view/entry.h"
#include "games/mines/view/entry.h"

namespace parlor::app {

std::vector<ui::GameEntry> allGames() {
    return {mines::entry(), bubbles::entry(), code::entry(), mice::entry()};
}

} // namespace parlor::app
