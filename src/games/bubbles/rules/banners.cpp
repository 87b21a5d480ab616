#include "games/bubbles/rules/banners.h"

#include <cmath>

namespace parlor::bubbles {
namespace {

constexpr std::array<double, 4> measuredAreas{25, 132, 225, 900};
using ByArea = std::array<double, measuredAreas.size()>;
using ByColours = std::array<ByArea, mostColours - fewestColours + 1>;

// Mean scores of the coach on random boards, less the end points, as `parlor-bench-bubbles usual` prints
// them.
constexpr ByColours classicScores{{{253, 6610, 19152, 257091},
                                   {134, 3240, 8568, 106128},
                                   {81, 1871, 4789, 57180},
                                   {50, 1053, 2756, 37687},
                                   {38, 746, 1739, 21480},
                                   {26, 427, 913, 7034}}};
constexpr ByColours sameGameScores{{{182, 6176, 18349, 248422},
                                    {75, 2856, 7726, 100394},
                                    {35, 1486, 4111, 53265},
                                    {17, 646, 2085, 35285},
                                    {12, 356, 1132, 20774},
                                    {6, 157, 466, 4489}}};

/// The coach's mean score, interpolated as a power of the area between the two nearest measured areas.
double usualScore(const Settings& settings) {
    const ByArea& scores = (settings.scoring == Scoring::Classic ? classicScores : sameGameScores)
                               .at(std::clamp(settings.colours, fewestColours, mostColours) - fewestColours);
    const double area = settings.size.area();
    const std::size_t above =
        std::lower_bound(measuredAreas.begin() + 1, measuredAreas.end() - 1, area) - measuredAreas.begin();
    const double share =
        std::log(area / measuredAreas[above - 1]) / std::log(measuredAreas[above] / measuredAreas[above - 1]);
    return scores[above - 1] * std::pow(scores[above] / scores[above - 1], share);
}

} // namespace

int outstandingScore(const Settings& settings) {
    const double exact = 1000 * usualScore(settings) / usualScore({});
    int step = 2;
    for (int round = 10; exact >= 10 * round; round *= 10)
        step = round;
    return step * std::max(static_cast<int>(std::lround(exact / step)), 1);
}

Banner bannerFor(int score, const Settings& settings) {
    if (score >= outstandingScore(settings))
        return Banner::Outstanding;
    return 2 * score >= outstandingScore(settings) ? Banner::QuiteGood : Banner::Modest;
}

} // namespace parlor::bubbles
