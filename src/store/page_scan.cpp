#include "store/page_scan.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

// The layout is that of https://www.sqlite.org/fileformat.html.
namespace parlor::store {
namespace {

constexpr std::size_t pageSize = 4096; // SQLite's default page size, which Parlor never changes.
constexpr std::size_t fileHeaderSize = 100;

enum class PageKind { IndexInterior = 2, IndexLeaf = 10, TableLeaf = 13 };

/// Bytes past the end are skipped.
std::uint64_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t count) {
    std::uint64_t number = 0;
    for (const unsigned char byte : bytes.substr(std::min(offset, bytes.size()), count))
        number = number << 8U | byte;
    return number;
}

std::uint64_t takeVarint(std::string_view& bytes) {
    constexpr int longest = 9;
    std::uint64_t number = 0;
    for (int count = 1; !bytes.empty(); ++count) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        if (count == longest)
            return number << 8U | byte;
        number = number << 7U | (byte & 0x7FU);
        if (byte < 0x80)
            break;
    }
    return number;
}

/// Returns nothing for a type that Parlor does not store.
std::optional<PageRecord::Value> takeValue(std::uint64_t type, std::string_view& body) {
    constexpr std::array<std::size_t, 7> integerSizes{0, 1, 2, 3, 4, 6, 8};
    constexpr std::uint64_t zero = 8;
    constexpr std::uint64_t one = 9;
    constexpr std::uint64_t emptyText = 13;
    if (type == 0)
        return std::monostate();
    if (type == zero || type == one)
        return static_cast<std::int64_t>(type - zero);
    if (type < integerSizes.size() && integerSizes.at(type) <= body.size()) {
        const std::size_t size = integerSizes.at(type);
        const std::size_t unusedBits = 64 - 8 * size;
        const auto number = static_cast<std::int64_t>(bigEndianAt(body, 0, size) << unusedBits) >> unusedBits;
        body.remove_prefix(size);
        return number;
    }
    if (type < emptyText || type % 2 == 0)
        return std::nullopt;
    const std::uint64_t size = (type - emptyText) / 2;
    std::string text(body.substr(0, size));
    body.remove_prefix(text.size());
    if (text.size() < size)
        text += '\0';
    return text;
}

/// Returns no values if the payload is not a valid record.
std::vector<PageRecord::Value> valuesOf(std::string_view payload) {
    std::string_view types = payload;
    const std::uint64_t headerSize = takeVarint(types);
    const std::size_t taken = payload.size() - types.size();
    if (headerSize < taken || headerSize > std::min(payload.size(), pageSize))
        return {};
    types = types.substr(0, headerSize - taken);
    payload.remove_prefix(headerSize);
    std::vector<PageRecord::Value> values;
    while (!types.empty()) {
        std::optional<PageRecord::Value> value = takeValue(takeVarint(types), payload);
        if (!value)
            return {};
        values.push_back(std::move(*value));
    }
    return values;
}

/// How many bytes of a payload are stored in its cell. The rest is on overflow pages.
std::size_t localSize(std::uint64_t payloadSize, PageKind kind) {
    const std::size_t most = kind == PageKind::TableLeaf ? pageSize - 35 : (pageSize - 12) * 64 / 255 - 23;
    constexpr std::size_t least = (pageSize - 12) * 32 / 255 - 23;
    if (payloadSize <= most)
        return payloadSize;
    const std::size_t filling = least + (payloadSize - least) % (pageSize - 4);
    return filling <= most ? filling : least;
}

class PageScanner {
public:
    explicit PageScanner(const std::filesystem::path& file)
        : file_(file, std::ios::binary),
          pageCount_((std::filesystem::file_size(file) + pageSize - 1) / pageSize), chained_(pageCount_ + 1) {
    }

    void scan(const std::function<void(const PageRecord&)>& take) {
        const std::vector<bool> free = freePages();
        for (std::size_t number = 2; number <= pageCount_; ++number) // Page 1 has only the schema.
            if (!free[number])
                scanPage(page(number), take);
    }

private:
    /// Reads a page. The result is shorter than a page if the file is truncated or unreadable.
    std::string page(std::size_t number) {
        std::string bytes(pageSize, '\0');
        file_.clear();
        file_.seekg(static_cast<std::streamoff>((number - 1) * pageSize));
        bytes.resize(file_.read(bytes.data(), pageSize).gcount());
        return bytes;
    }

    /// Marks the pages on SQLite's free list, which may hold stale rows. Marks none if the list's length is
    /// wrong, since a corrupt list might name pages in use.
    std::vector<bool> freePages() {
        std::vector<bool> free(pageCount_ + 1);
        const auto mark = [&](std::uint64_t number) {
            if (number < 2 || number > pageCount_ || free[number])
                return false;
            free[number] = true;
            return true;
        };
        const std::string header = page(1).substr(0, fileHeaderSize);
        for (std::uint64_t number = bigEndianAt(header, 32, 4); mark(number);) {
            const std::string trunk = page(number);
            const std::uint64_t leaves = bigEndianAt(trunk, 4, 4);
            for (std::size_t leaf = 0; leaf < std::min<std::uint64_t>(leaves, pageSize / 4); ++leaf)
                mark(bigEndianAt(trunk, 8 + 4 * leaf, 4));
            number = bigEndianAt(trunk, 0, 4);
        }
        const bool addsUp = std::cmp_equal(std::ranges::count(free, true), bigEndianAt(header, 36, 4));
        return addsUp ? free : std::vector<bool>(free.size());
    }

    void scanPage(std::string_view bytes, const std::function<void(const PageRecord&)>& take) {
        const auto kind = static_cast<PageKind>(bigEndianAt(bytes, 0, 1));
        if (kind != PageKind::TableLeaf && kind != PageKind::IndexLeaf && kind != PageKind::IndexInterior)
            return;
        const std::size_t childPointer = kind == PageKind::IndexInterior ? 4 : 0;
        const std::size_t cellCount = std::min<std::size_t>(bigEndianAt(bytes, 3, 2), pageSize / 2);
        // Corrupt cells may overlap, so the bytes read from one page are capped.
        std::size_t bytesRead = 0;
        for (std::size_t index = 0; index < cellCount && bytesRead < 2 * pageSize; ++index) {
            const std::size_t offset = bigEndianAt(bytes, 8 + childPointer + 2 * index, 2);
            if (offset == 0 || offset + childPointer >= bytes.size())
                continue;
            std::string_view cell = bytes.substr(offset + childPointer);
            const std::uint64_t size = takeVarint(cell);
            PageRecord record;
            if (kind == PageKind::TableLeaf)
                record.rowId = static_cast<std::int64_t>(takeVarint(cell));
            const std::size_t local = localSize(size, kind);
            if (local > cell.size())
                continue;
            bytesRead += local;
            std::string payload(cell.substr(0, local));
            appendOverflow(payload, size, bigEndianAt(cell, local, 4));
            record.values = valuesOf(payload);
            if (!record.values.empty())
                take(record);
        }
    }

    void appendOverflow(std::string& payload, std::uint64_t size, std::uint64_t next) {
        while (payload.size() < size && next >= 2 && next <= pageCount_ && !chained_[next]) {
            chained_[next] = true;
            const std::string bytes = page(next);
            payload.append(bytes, std::min<std::size_t>(4, bytes.size()), size - payload.size());
            next = bytes.size() == pageSize ? bigEndianAt(bytes, 0, 4) : 0;
        }
    }

    std::ifstream file_;
    std::size_t pageCount_;
    /// The overflow pages already read. Each belongs to one record, so a second visit means corruption.
    std::vector<bool> chained_;
};

} // namespace

void scanPages(const std::filesystem::path& file, const std::function<void(const PageRecord&)>& take) {
    PageScanner(file).scan(take);
}

} // namespace parlor::store
