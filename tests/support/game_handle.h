#pragma once

#include "games/bubbles/view/view.h"
#include "games/code/view/view.h"
#include "games/mice/view/view.h"
#include "games/mines/view/view.h"

namespace parlor {

/// A game's page in a window, with the game's own types. It is looked up at each use, so it outlives a
/// restart.
template <class Play, class View, const std::string_view& key>
class GameHandle {
public:
    explicit GameHandle(std::function<QWidget*()> window) : window_(std::move(window)) {}

    /// Null until the game has been opened.
    ui::GamePage* find() const {
        for (QWidget* widget : window_()->findChildren<QWidget*>())
            if (auto* found = dynamic_cast<ui::GamePage*>(widget); found != nullptr && found->game() == key)
                return found;
        return nullptr;
    }
    bool shown() const { return find() != nullptr && find()->isVisible(); }
    ui::GamePage& page() const { return *find(); }
    play::GameController& controller() const { return page().controller(); }
    Play& play() const { return controller().template play<Play>(); }
    View& view() const { return page().template view<View>(); }
    auto& board() const { return view().board(); }
    const auto& session() const { return play().session(); }
    const auto& game() const { return play().game(); }

    bool watching() const { return controller().watching(); }
    bool underWay() const { return shown() && controller().canPause(); }
    bool thinking() const { return page().thinking(); }

private:
    std::function<QWidget*()> window_;
};

using MinesHandle = GameHandle<mines::MinesPlay, mines::View, mines::gameKey>;
using BubblesHandle = GameHandle<bubbles::BubblesPlay, bubbles::View, bubbles::gameKey>;
using CodeHandle = GameHandle<code::CodePlay, code::View, code::gameKey>;
using MiceHandle = GameHandle<mice::MicePlay, mice::View, mice::gameKey>;

} // namespace parlor
