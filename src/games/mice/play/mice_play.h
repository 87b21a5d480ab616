#pragma once

#include "games/mice/coach/segments.h"
#include "games/mice/play/kind.h"
#include "games/mice/play/playback.h"
#include "games/mice/words/words.h"
#include "play/game_play.h"

namespace parlor::mice {

constexpr int slowestPercent = 50;
inline const store::Setting<int> speedSetting{"mice.speed", 100, slowestPercent, 100};
inline const store::Setting<bool> noDamageSetting{"mice.no-damage"};

/// With no name, a built-in level is played as one.
play::DealSpec dealOf(const Level& level, const std::string& name = {});
/// Of a built-in level that is played as one. 0 for a level from a file.
int levelNumberOf(const Level& level, const std::string& name);

class MicePlay : public play::SessionPlay<Run> {
public:
    explicit MicePlay(const play::Environment& environment);

    Summary summary() const override { return summaryOf(session()); }
    /// The furthest level that is unlocked.
    play::DealSpec newDeal(const std::string& choice) override;
    play::DealSpec dealLikeThis(Seed /*seed*/) const override { return dealOf(game().level(), levelName_); }
    play::DealSpec dealNamed(const GameId& id) const override;
    bool assistIsOn() const override;
    bool canBeShared() const override { return levelNumber_ > 0; }
    std::optional<std::string> hintRefusal() const override { return std::nullopt; }
    std::vector<HintStep> hintSteps() const override;
    bool hasReview() const override { return true; }
    Review review(const Record& record) const override;

    int levelNumber() const { return levelNumber_; }
    /// One tick with these keys, and with the No Damage assist if that is on.
    std::string tickText(Keys keys) const;
    const Finding& hint() const { return hint_; }
    const std::vector<Segment>& segments() const { return segments_; }
    /// Of the replay that is being watched.
    Run runAt(int tick) const { return playback_.value().sessionAt(tick).game(); }
    /// Work that gives nothing while the cheese may still be reached, and else whether it could be at the
    /// start.
    std::function<std::optional<bool>(const Budget&)> deadEndCheck() const;

protected:
    void load(const Record& record, std::span<const Step> steps) override;
    play::Award award(bool ranks) const override;
    play::Search hintSearch() override;
    play::Search reviewSearch(const Record& record) override;
    bool jumpTo(const Record& record, const play::ReplayPlace& place) override;
    std::optional<Step> stepTowards(const Record& record, const play::ReplayPlace& place) const override;

private:
    Simulation stateForCoach() const;

    std::string levelName_;
    int levelNumber_ = 1;
    std::optional<Playback> playback_;
    Finding hint_;
    std::vector<Segment> segments_;
};

} // namespace parlor::mice
