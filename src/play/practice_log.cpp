#include "play/practice_log.h"

#include "store/history.h"

#include <algorithm>

namespace parlor::play {
namespace {

using Source = store::Practice::Source;

/// The days until a mistake comes back, by how often in a row it has been solved.
constexpr std::array repeatAfterDays{1, 3, 7};

/// Above 1 for a topic that takes longer than it should. A miss in ten weighs as much as half the time again.
double weaknessOf(const Tally& tally, const Topic& topic) {
    constexpr int leastTries = 3;
    constexpr double weightOfMisses = 5;
    if (tally.tries < leastTries)
        return 0;
    const double slowness = tally.successes == 0 ? 1
                                                 : static_cast<double>(tally.meanTime().count()) /
                                                       static_cast<double>(topic.fluentTime.count());
    return slowness + weightOfMisses * (1 - tally.sureness());
}

void addTo(Tally& tally, const store::Practice& row) {
    tally = {tally.tries + row.tries, tally.successes + row.successes, tally.time + row.time};
}

} // namespace

std::vector<Topic> PracticeRecord::weakest(std::vector<Topic> all) const {
    const auto weakness = [this](const Topic& topic) {
        const auto known = topics.find(topic.key);
        return known == topics.end() ? 0
                                     : std::max(weaknessOf(known->second.inDrills, topic),
                                                weaknessOf(known->second.inGames, topic));
    };
    std::erase_if(all, [&](const Topic& topic) { return weakness(topic) <= 1; });
    std::ranges::stable_sort(all, std::greater{}, weakness);
    return all;
}

void PracticeLog::count(const std::string& topic, Source source, const Tally& tally) {
    const Day today = environment_.today();
    const std::string key =
        derivedUuid(fmt::format("{} {} {} {}", writer_, topic, static_cast<int>(source), dayText(today)));
    store::Practice& row =
        counted_.try_emplace(key, store::Practice{key, game_, topic, source, today}).first->second;
    row.tries += tally.tries;
    row.successes += tally.successes;
    row.time += tally.time;
    environment_.store.change({row});
}

void PracticeLog::noteMistake(const std::string& topic, const std::string& setup) {
    // An evening of quick losses would otherwise fill weeks of practice.
    constexpr int mostInADay = 8;
    const Day today = environment_.today();
    if (++mistakesNoted_[today] <= mostInADay)
        environment_.store.change({store::Practice{.key = derivedUuid(game_ + setup),
                                                   .game = game_,
                                                   .skill = topic,
                                                   .source = Source::Mistake,
                                                   .day = today,
                                                   .exercise = setup}});
}

void PracticeLog::noteRepeat(store::Practice mistake, bool right) {
    mistake.day = environment_.today();
    ++mistake.tries;
    mistake.successes = right ? mistake.successes + 1 : 0;
    environment_.store.change({mistake});
}

PracticeRecord PracticeLog::read() const {
    const Day today = environment_.today();
    PracticeRecord record;
    for (const store::Practice& row :
         store::History(environment_.store).practice(game_, today - std::chrono::days(daysCounted))) {
        if (row.source == Source::Mistake) {
            if (row.successes >= 0 && row.successes < std::ssize(repeatAfterDays) &&
                row.day + std::chrono::days(repeatAfterDays.at(row.successes)) <= today)
                record.dueMistakes.push_back(row);
            continue;
        }
        TopicRecord& topic = record.topics[row.skill];
        addTo(row.source == Source::Drill ? topic.inDrills : topic.inGames, row);
        topic.drilledToday = topic.drilledToday || (row.source == Source::Drill && row.day == today);
    }
    std::ranges::reverse(record.dueMistakes);
    return record;
}

} // namespace parlor::play
