#include "games/code/coach/search/memo.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdlib>

namespace parlor::code {
namespace {

std::uint64_t stirred(std::uint64_t number) {
    number = (number + 0x9E3779B97F4A7C15U) * 0xBF58476D1CE4E5B9U;
    number = (number ^ number >> 31) * 0x94D049BB133111EBU;
    return number ^ number >> 29;
}

/// The rank of each key in sorted order.
template <std::size_t Size>
std::array<std::uint8_t, Size> ranksOf(const std::array<std::uint32_t, Size>& keys, int count) {
    std::array<std::uint8_t, Size> ranks{};
    for (int one = 0; one < count; ++one) {
        for (int other = 0; other < one; ++other) {
            const bool before = keys[one] < keys[other];
            ranks[other] += before ? 1 : 0;
            ranks[one] += before ? 0 : 1;
        }
    }
    return ranks;
}

std::uint64_t read(const std::atomic<std::uint64_t>& word) {
    return word.load(std::memory_order_relaxed);
}

} // namespace

/// Places and symbols are renamed in the order of how they are used. Any renaming would be sound.
Fingerprint fingerprintOf(const Space& space, Codes codes, std::uint64_t salt) {
    const int length = space.length();
    std::array<std::array<std::uint32_t, mostSymbols>, mostPlaces> uses{};
    for (Packed code : codes)
        for (int place = 0; place < length; ++place, code >>= 4)
            ++uses[place][code & 15];

    const auto hashed = [](std::uint32_t number) {
        return static_cast<std::uint32_t>(stirred(number) >> 32);
    };
    std::array<std::uint32_t, mostSymbols> symbolKeys{};
    for (int place = 0; place < length; ++place)
        for (int symbol = 0; symbol < space.symbols(); ++symbol)
            symbolKeys[symbol] += uses[place][symbol] * (uses[place][symbol] + 977);
    std::ranges::transform(symbolKeys, symbolKeys.begin(), hashed);
    std::array<std::uint32_t, mostPlaces> placeKeys{};
    for (int place = 0; place < length; ++place)
        for (int symbol = 0; symbol < space.symbols(); ++symbol)
            placeKeys[place] += uses[place][symbol] * (uses[place][symbol] + 3) * symbolKeys[symbol];
    const auto places = ranksOf(placeKeys, length);
    for (int place = 0; place < length; ++place)
        for (int symbol = 0; symbol < space.symbols(); ++symbol)
            symbolKeys[symbol] += uses[place][symbol] << 5 * places[place];
    const SymbolMap names = ranksOf(symbolKeys, space.symbols());

    Fingerprint fingerprint{stirred(~salt), stirred(salt << 32)};
    for (Packed code : codes) {
        Packed renamed = 0;
        for (int place = 0; place < length; ++place, code >>= 4)
            renamed |= Packed{names[code & 15]} << 4 * places[place];
        const std::uint64_t hash = stirred(renamed);
        fingerprint.check += hash;
        fingerprint.place += std::rotl(hash * hash, 32);
    }
    return fingerprint;
}

/// calloc leaves the pages alone until they are used.
Memo::Memo(int sizeBits)
    : bucketMask_((std::size_t{1} << sizeBits) / ways - 1),
      entries_(static_cast<Entry*>(std::calloc(std::size_t{1} << sizeBits, sizeof(Entry))), std::free) {
    if (!entries_)
        throw std::bad_alloc();
}

std::span<Memo::Entry> Memo::bucketOf(Fingerprint fingerprint) const {
    return {entries_.get() + (fingerprint.place & bucketMask_) * ways, ways};
}

std::optional<Bound> Memo::find(Fingerprint fingerprint) const {
    for (Entry& entry : bucketOf(fingerprint))
        if (const std::uint64_t value = read(entry.value); (read(entry.check) ^ value) == fingerprint.check)
            return Bound{static_cast<Cost>(value / 2), value % 2 == 1};
    return std::nullopt;
}

void Memo::keep(Fingerprint fingerprint, Bound bound) {
    const std::uint64_t value = bound.least * 2 + (bound.exact ? 1 : 0);
    Entry* chosen = nullptr;
    for (Entry& entry : bucketOf(fingerprint)) {
        const std::uint64_t old = read(entry.value);
        if ((read(entry.check) ^ old) == fingerprint.check) {
            if (old % 2 == 1 || (old >= value && !bound.exact))
                return;
            chosen = &entry;
            break;
        }
        chosen = chosen == nullptr || old < read(chosen->value) ? &entry : chosen;
    }
    chosen->value.store(value, std::memory_order_relaxed);
    chosen->check.store(fingerprint.check ^ value, std::memory_order_relaxed);
}

} // namespace parlor::code
