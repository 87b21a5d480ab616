#include "games/code/coach/scoring/answer_table.h"

#include <numeric>

namespace parlor::code {

bool AnswerTable::lookUp(Codes secrets, int symbols, const SymbolMap& names,
                         std::vector<const std::uint8_t*>& rows) const {
    Sheet& sheet = sheets_[symbols];
    std::call_once(sheet.filled, [&] { fill(sheet, symbols); });
    if (!sheet.marks)
        return false;
    rows.clear();
    for (const Packed secret : secrets)
        rows.push_back(&sheet.marks[rowOf(secret, symbols, names) * sheet.stride]);
    return true;
}

void AnswerTable::fill(Sheet& sheet, int symbols) const {
    constexpr std::uint64_t mostBytes = 256'000'000;
    const auto& [codes, planes] = space_.ofFirst(symbols);
    SymbolMap own{};
    std::iota(own.begin(), own.end(), Symbol{0});
    // An odd number of cache lines, or all rows would compete for the same few.
    sheet.stride = static_cast<std::size_t>(planes.blockCount() | 1) * lanes;
    const std::uint64_t rows = rowOf(codes.back(), symbols, own) + 1;
    if (rows * sheet.stride > mostBytes)
        return;
    sheet.marks = std::make_unique_for_overwrite<std::uint8_t[]>(rows * sheet.stride);
    for (const Packed code : codes) {
        const std::span row(&sheet.marks[rowOf(code, symbols, own) * sheet.stride],
                            planes.blocks.size() * lanes);
        space_.kernels().score(planes.blocks.data(), planes.blockCount(), space_.probeOf(code), row.data());
        for (std::uint8_t& slot : row)
            slot = markOf(slot);
    }
}

std::size_t AnswerTable::rowOf(Packed code, int symbols, const SymbolMap& names) const {
    std::size_t row = 0;
    for (int place = 0; place < space_.length(); ++place)
        row = row * symbols + names[space_.symbolAt(code, place)];
    return row;
}

} // namespace parlor::code
