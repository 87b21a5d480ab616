#include "games/code/coach/scoring/space.h"

#include <algorithm>

namespace parlor::code {
namespace {

void listCodes(Packed start, int places, unsigned allowed, bool repeats, std::vector<Packed>& codes) {
    if (places == 0) {
        codes.push_back(start);
        return;
    }
    for (unsigned symbol = 0; allowed >> symbol != 0; ++symbol)
        if ((allowed >> symbol & 1) != 0)
            listCodes(start << 4 | symbol, places - 1, repeats ? allowed : allowed ^ 1U << symbol, repeats,
                      codes);
}

} // namespace

int slotOf(Answer answer) {
    const int common = answer.exact + answer.misplaced;
    return common * (common + 1) / 2 + answer.exact;
}

Answer answerIn(int slot) {
    int common = 0;
    for (; slot > common; ++common)
        slot -= common + 1;
    return {slot, common - slot};
}

Packed packed(const Code& code) {
    Packed result = 0;
    for (const Symbol symbol : code)
        result = result << 4 | symbol;
    return result;
}

void Planes::fill(Codes codes, int length) {
    blocks.resize((codes.size() + lanes - 1) / lanes);
    for (std::size_t first = 0; first < codes.size(); first += lanes) {
        Block& block = blocks[first / lanes];
        std::array<std::uint8_t, mostSymbols> counts{};
        for (int place = 0; place < length; ++place) {
            const Symbol symbol = codes[0] >> 4 * (length - 1 - place) & 15;
            std::ranges::fill(block.symbolAt[place], symbol);
            ++counts[symbol];
        }
        const std::size_t used = std::min<std::size_t>(codes.size() - first, lanes);
        for (int symbol = 0; symbol < mostSymbols; ++symbol)
            for (std::uint8_t lane = 0; lane < lanes; ++lane)
                block.countOf[symbol][lane] = lane < static_cast<std::uint8_t>(used) ? 0 : counts[symbol];
        for (std::size_t lane = 0; lane < used; ++lane) {
            Packed code = codes[first + lane];
            for (int place = length - 1; place >= 0; --place, code >>= 4) {
                block.symbolAt[place][lane] = code & 15;
                ++block.countOf[code & 15][lane];
            }
        }
    }
}

Space::Space(const Settings& settings)
    : length_(settings.length), symbols_(settings.range.count), repeats_(settings.repeats),
      kernels_(bestKernels(length_)) {}

const CodeList& Space::ofFirst(int symbols) const {
    CodeList& list = lists_[symbols];
    std::call_once(listed_[symbols], [&] {
        listCodes(0, length_, (1U << symbols) - 1, repeats_, list.codes);
        list.planes.fill(list.codes, length_);
    });
    return list;
}

Code Space::unpacked(Packed code) const {
    Code symbols(length_);
    for (int place = 0; place < length_; ++place)
        symbols[place] = symbolAt(code, place);
    return symbols;
}

Packed Space::renamed(Packed code, const SymbolMap& names) const {
    Packed result = 0;
    for (int shift = 0; shift < 4 * length_; shift += 4)
        result |= Packed{names[code >> shift & 15]} << shift;
    return result;
}

Probe Space::probeOf(Packed code) const {
    constexpr std::uint32_t fourTimes = 0x01010101;
    Probe probe{};
    std::uint64_t counts = 0;
    for (int place = 0; place < length_; ++place) {
        const Symbol symbol = symbolAt(code, place);
        probe.symbol[place] = symbol * fourTimes;
        probe.earlier[place] = (counts >> 4 * symbol & 15) * fourTimes;
        counts += std::uint64_t{1} << 4 * symbol;
    }
    return probe;
}

unsigned Space::symbolsIn(Codes codes) const {
    unsigned present = 0;
    for (const Packed code : codes)
        for (int shift = 0; shift < 4 * length_; shift += 4)
            present |= 1U << (code >> shift & 15);
    return present;
}

void Space::score(const Planes& planes, Packed guess, std::vector<std::uint8_t>& answers) const {
    answers.resize(planes.blocks.size() * lanes);
    kernels_.score(planes.blocks.data(), planes.blockCount(), probeOf(guess), answers.data());
}

std::vector<std::uint8_t> Space::slotsOf(Codes codes, Packed guess) const {
    Planes planes;
    planes.fill(codes, length_);
    std::vector<std::uint8_t> slots;
    score(planes, guess, slots);
    slots.resize(codes.size());
    return slots;
}

Sizes Space::sizesOf(Codes codes, Packed guess) const {
    Sizes sizes{};
    for (const std::uint8_t slot : slotsOf(codes, guess))
        ++sizes[slot];
    return sizes;
}

std::vector<Packed> Space::fitting(std::span<const Row> rows) const {
    std::vector<Packed> codes = all().codes;
    std::vector<std::uint8_t> slots;
    for (const Row& row : rows) {
        if (codes.size() == all().codes.size())
            score(all().planes, packed(row.guess), slots);
        else
            slots = slotsOf(codes, packed(row.guess));
        const int wanted = slotOf(row.answer);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < codes.size(); ++index)
            if (slots[index] == wanted)
                codes[kept++] = codes[index];
        codes.resize(kept);
    }
    return codes;
}

} // namespace parlor::code
