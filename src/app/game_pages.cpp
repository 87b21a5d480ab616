#include "app/game_pages.h"

#include "app/games.h"

namespace parlor::app {

GamePages::GamePages(ui::Services& services, std::function<void(ui::Page&)> adopt)
    : services_(services), adopt_(std::move(adopt)), entries_(allGames()), pages_(entries_.size()) {
    std::ranges::transform(entries_, std::back_inserter(kinds_), &ui::GameEntry::kind);
}

std::optional<std::size_t> GamePages::indexOf(std::string_view key) const {
    const auto found = std::ranges::find(kinds_, key, &GameKind::key);
    return found == kinds_.end() ? std::nullopt : std::optional<std::size_t>(found - kinds_.begin());
}

ui::GamePage& GamePages::page(std::size_t game) {
    if (pages_[game] == nullptr)
        adopt_(*(pages_[game] = new ui::GamePage(services_, entries_[game])));
    return *pages_[game];
}

ui::GamePage& GamePages::pageFor(const Record& record) {
    return page(indexOf(kindOf(kinds_, record.game).key).value());
}

void GamePages::play(std::size_t game) {
    ui::GamePage& wanted = page(game);
    wanted.controller().save();
    if (std::optional<store::StoredGame> stored = services_.store.unfinished(kinds_[game].key))
        wanted.resume(std::move(*stored));
    else
        wanted.view().start("");
}

} // namespace parlor::app
