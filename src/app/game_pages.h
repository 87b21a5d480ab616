#pragma once

#include "ui/game_entry.h"
#include "ui/game_page.h"

namespace parlor::app {

/// The games, and the page of each, which is made when it is first wanted.
class GamePages {
public:
    /// `adopt` gives a new page its parent.
    GamePages(ui::Services& services, std::function<void(ui::Page&)> adopt);

    const std::vector<ui::GameEntry>& entries() const { return entries_; }
    const std::vector<GameKind>& kinds() const { return kinds_; }
    std::optional<std::size_t> indexOf(std::string_view key) const;
    ui::GamePage& page(std::size_t game);
    /// Throws InputError.
    ui::GamePage& pageFor(const Record& record);

    /// Goes on with the game that was played last, or else starts as `parlor GAME` should.
    void play(std::size_t game);

private:
    ui::Services& services_;
    std::function<void(ui::Page&)> adopt_;
    std::vector<ui::GameEntry> entries_;
    std::vector<GameKind> kinds_;
    std::vector<ui::GamePage*> pages_;
};

} // namespace parlor::app
