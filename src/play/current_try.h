#pragma once

#include "play/game_play.h"
#include "store/game_saver.h"

namespace parlor::play {

/// How the player came by a deal.
enum class Origin {
    Random,    ///< Nobody can know it.
    Chosen,    ///< By its ID, a seed or a file, or to try it again.
    Daily,     ///< The first try at a day's deal.
    Challenge, ///< From a friend. The first try is not assisted, but counts for nothing.
    Practice,  ///< Played on from a replay, or from the end of a game. It is dropped if it is left.
};

/// The stored side of the game that is being played: its record, whether it is assisted, and its part in the
/// day's deals.
class CurrentTry {
public:
    /// For the deal that `play` has just loaded. `day` goes with Origin::Daily.
    CurrentTry(const GamePlay& play, const DealSpec& deal, Origin origin, std::optional<Day> day = {});
    /// `load` and the exception are as in GameSaver::resume.
    CurrentTry(const GamePlay& play, store::StoredGame game, const std::function<void(const Record&)>& load);

    /// As last saved.
    const Record& record() const { return saver_.record(); }
    bool isSameAs(const store::Claim& claim) const;
    /// What the player should know about a game that was resumed.
    const std::optional<std::string>& damage() const { return damage_; }
    /// Whose first try this is, until it is given up.
    std::optional<Day> day() const { return day_; }
    /// Whether giving up would cost a day's try that can still count.
    bool risksDailyTry() const;
    bool isPractice() const { return origin_ == Origin::Practice; }

    void save();
    void markAssisted();
    void markAsText() { saver_.markAsText(); }
    void addFigures(const Figures& figures) { saver_.addFigures(figures); }
    void setPlayer(const std::string& name) { saver_.setPlayer(name); }
    /// Marks it assisted if any program has made another try at its deal.
    void checkForOtherTries();
    /// Call after `save`. Either way it spends a day's try.
    enum class Leaving { Drop, Abandon };
    void giveUp(Leaving leaving);

private:
    store::DailyTry asDailyTry() const;
    void announce();

    const GamePlay& play_;
    store::GameSaver saver_;
    Origin origin_ = Origin::Random;
    std::optional<Day> day_;
    std::optional<std::string> damage_;
    bool late_ = false;
    bool announced_ = false;
};

} // namespace parlor::play
