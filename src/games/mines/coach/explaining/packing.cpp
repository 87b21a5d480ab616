#include "games/mines/coach/explaining/packing.h"

#include <map>
#include <set>

namespace parlor::mines {
namespace {

bool shareACell(const Quota& one, const Quota& other) {
    return std::ranges::any_of(one.cells, [&](int cell) { return other.cells.contains(cell); });
}

/// Packs one set of quotas that are linked by their cells.
class Packer {
public:
    explicit Packer(std::span<const Quota> quotas) : quotas_(quotas) {}

    std::vector<int> pack(const std::vector<int>& members) {
        extend(members, 0);
        return best_;
    }

private:
    void extend(std::span<const int> free, int sum) {
        if (sum > bestSum_) {
            bestSum_ = sum;
            best_ = chosen_;
        }
        int within = sum;
        for (const int index : free)
            within += quotas_[index].count;
        for (; !free.empty() && within > bestSum_ && --triesLeft_ > 0; free = free.subspan(1)) {
            const Quota& taken = quotas_[free.front()];
            std::vector<int> rest;
            std::ranges::copy_if(free, std::back_inserter(rest),
                                 [&](int index) { return !shareACell(quotas_[index], taken); });
            chosen_.push_back(free.front());
            extend(rest, sum + taken.count);
            chosen_.pop_back();
            within -= taken.count;
        }
    }

    std::span<const Quota> quotas_;
    std::vector<int> chosen_;
    std::vector<int> best_;
    int bestSum_ = 0;
    /// More would pack long walls a little better, and slow the hint.
    int triesLeft_ = 1500;
};

} // namespace

std::vector<int> packQuotas(std::span<const Quota> quotas) {
    std::multimap<int, int> quotasAt;
    for (int index = 0; index < std::ssize(quotas); ++index)
        for (const int cell : quotas[index].cells)
            quotasAt.emplace(cell, index);
    std::vector<int> packed;
    while (!quotasAt.empty()) {
        std::set<int> members;
        for (std::vector<int> cells{quotasAt.begin()->first}; !cells.empty();) {
            const auto [first, end] = quotasAt.equal_range(cells.back());
            cells.pop_back();
            for (auto each = first; each != end; ++each)
                if (members.insert(each->second).second)
                    std::ranges::copy(quotas[each->second].cells, std::back_inserter(cells));
            quotasAt.erase(first, end);
        }
        std::ranges::copy(Packer(quotas).pack({members.begin(), members.end()}), std::back_inserter(packed));
    }
    return packed;
}

} // namespace parlor::mines
