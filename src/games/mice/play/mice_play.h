#pragma once

#include "games/mice/coach/segments.h"
#include "games/mice/play/kind.h"
#include "games/mice/play/playback.h"
#include "games/mice/play/speedrun.h"
#include "games/mice/words/words.h"
#include "play/game_controller.h"

namespace parlor::mice {

constexpr int slowestPercent = 50;
inline const store::Setting<int> speedSetting{"mice.speed", 100, slowestPercent, 100};
inline const store::Setting<bool> noDamageSetting{"mice.no-damage"};

/// With no name, a built-in level is played as one.
play::DealSpec dealOf(const Level& level, const std::string& name = {});
/// Of a built-in level that is played as one. 0 for a level from a file.
int levelNumberOf(const Level& level, const std::string& name);

/// A level's place in the campaign or in a pack.
struct PackPlace {
    std::shared_ptr<const Pack> pack;
    std::size_t index = 0;

    bool isLast() const { return index + 1 == pack->levels.size(); }
};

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

    /// These remember what a deal cannot hold, such as the scenery, for when it is played.
    play::DealSpec dealFor(const Design& design);
    play::DealSpec dealAt(const PackPlace& place);
    /// For the editor: the mouse starts with these letters, and they leave their tiles.
    play::DealSpec testDealFor(const Design& design, const std::string& letters);
    /// Nothing after the last level, and outside the campaign and packs.
    std::optional<play::DealSpec> nextDeal();
    /// The first level's deal. The timer runs from when it is played.
    play::DealSpec startSpeedrun(const std::optional<Pack>& pack);
    /// Call at each change while the player plays.
    void followSpeedrun(play::Change change, bool assisted);
    const std::optional<Speedrun>& speedrun() const { return speedrun_; }

    int levelNumber() const { return levelNumber_; }
    /// The level in play, with all that is known of it.
    const Design& design() const { return design_; }
    const std::optional<PackPlace>& packPlace() const { return place_; }
    bool hasBeatenLevel() const;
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
    bool hintCostsAtOnce() const override { return false; }
    bool hintHelps() const override { return hint_.route.has_value(); }
    play::Search reviewSearch(const Record& record) override;
    bool jumpTo(const Record& record, const play::ReplayPlace& place) override;
    std::optional<Step> stepTowards(const Record& record, const play::ReplayPlace& place) const override;

private:
    Simulation stateForCoach() const;
    void findDesign();

    std::string levelName_;
    int levelNumber_ = 1;
    Design design_;
    std::optional<PackPlace> place_;
    /// Of the last deal that was made.
    Design offered_;
    std::optional<PackPlace> offeredPlace_;
    std::optional<Speedrun> offeredSpeedrun_;
    std::optional<Speedrun> speedrun_;
    std::optional<Playback> playback_;
    Finding hint_;
    std::vector<Segment> segments_;
};

} // namespace parlor::mice
