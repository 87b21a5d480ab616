#include "games/mice/play/packs.h"

#include "core/error.h"
#include "core/random.h"
#include "core/say.h"
#include "core/text.h"
#include "games/mice/coach/survey.h"
#include "games/mice/formats/campaign.h"

#include <algorithm>
#include <utility>

namespace parlor::mice {

std::optional<StoredPack> packIn(const store::Document& document) {
    try {
        return StoredPack{readPackOrEmpty({"", document.saved}).pack, document.revision, document.key};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<StoredPack> storedPacks(const store::Store& store) {
    store::Documents documents = store.documents(packKind);
    std::ranges::stable_sort(documents, {}, [](const auto& document) { return document->editedAt; });
    std::vector<StoredPack> packs;
    for (const auto& document : documents)
        if (std::optional<StoredPack> pack = document->deletedAt == 0 ? packIn(*document) : std::nullopt)
            packs.push_back(std::move(*pack));
    std::ranges::stable_sort(packs, {}, [](const StoredPack& each) { return lowerCase(each.pack.title); });
    return packs;
}

void storePack(store::Store& store, StoredPack& pack) {
    requireRoom(pack.pack);
    const std::string basedOn = std::exchange(pack.revision, freshUuid());
    if (pack.key.empty())
        pack.key = pack.revision;
    store.change({store::PutDocument{std::make_shared<const store::Document>(store::Document{
                                         packKind, pack.revision, packText(pack.pack), "", wallClockNow()}),
                                     basedOn}});
}

StoredPack addToLibrary(store::Store& store, const Pack& pack) {
    for (const StoredPack& known : storedPacks(store))
        if (known.pack == pack)
            return known;
    StoredPack added{pack};
    storePack(store, added);
    return added;
}

std::vector<std::string> updatePacks(store::Store& store, const Design& before, const Design& after,
                                     const std::vector<Input>& route) {
    std::vector<std::string> titles;
    if (flawOf(after.tiles))
        return titles;
    for (StoredPack& stored : storedPacks(store)) {
        const Pack old = stored.pack;
        for (Design& level : stored.pack.levels) {
            if (!level.isLike(before))
                continue;
            const Design replaced = std::exchange(level, after);
            // The pack's copy may have details that the own level never had. Only those that were edited
            // follow.
            level.tip = before.tip == after.tip ? replaced.tip : after.tip;
            level.scenery = before.scenery == after.scenery ? replaced.scenery : after.scenery;
            level.chosenMedals =
                before.chosenMedals == after.chosenMedals ? replaced.chosenMedals : after.chosenMedals;
            level.goldRoute = replaced.tiles == after.tiles && route.empty() ? replaced.goldRoute : route;
        }
        if (stored.pack != old) {
            storePack(store, stored);
            titles.push_back(stored.pack.title);
        }
    }
    return titles;
}

Design withGoldRoute(Design level, const std::vector<Input>& ownWin, const Budget& budget) {
    if (!routeOf(Simulation(level.tiles), level.goldRoute))
        level.goldRoute = goldRouteOf(level.tiles, ownWin, budget).value_or(Route()).inputs;
    return level;
}

Pack withGoldRoutes(Pack pack, const Budget& budget) {
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        budget.report((static_cast<double>(index) + 0.5) / static_cast<double>(pack.levels.size()));
        pack.levels[index] = withGoldRoute(pack.levels[index], {}, budget);
    }
    return pack;
}

Pack campaignAsPack() {
    Pack campaign{say("Campaign")};
    for (int number = 1; number <= builtInCount(); ++number)
        campaign.levels.push_back(builtInDesign(number));
    return campaign;
}

} // namespace parlor::mice
