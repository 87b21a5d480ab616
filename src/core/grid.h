#pragma once

#include <algorithm>
#include <compare>
#include <string>
#include <vector>

namespace parlor {

/// Counted from 0, from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    int area() const { return width * height; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    Cell cellAt(int index) const { return {index % width, index / width}; }
    Cell clamp(Cell cell) const {
        return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1)};
    }

    friend bool operator==(const Size&, const Size&) = default;
};

/// Calls `visit` with each of the up to eight cells that touch `cell`.
template <class Visit>
void forEachNeighbour(Size size, Cell cell, Visit visit) {
    for (int y = std::max(cell.y - 1, 0); y <= std::min(cell.y + 1, size.height - 1); ++y)
        for (int x = std::max(cell.x - 1, 0); x <= std::min(cell.x + 1, size.width - 1); ++x)
            if (x != cell.x || y != cell.y)
                visit(Cell{x, y});
}

template <class Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, Value fill = {}) : size_(size), values_(size.area(), fill) {}

    Size size() const { return size_; }
    Value& operator[](Cell cell) { return values_[size_.indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return values_[size_.indexOf(cell)]; }
    Value valueOr(Cell cell, Value outside) const { return size_.contains(cell) ? (*this)[cell] : outside; }

    /// Row by row, from the top left.
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<Value> values_;
};

/// Calls `visit` with every cell, row by row.
template <class Visit>
void forEachCell(Size size, Visit visit) {
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            visit(Cell{x, y});
}

/// A board as text, top row first, with the character that `characterAt` gives for each cell.
template <class CharacterAt>
std::vector<std::string> rowsOf(Size size, CharacterAt characterAt) {
    std::vector<std::string> rows(size.height);
    forEachCell(size, [&](Cell cell) { rows[cell.y] += characterAt(cell); });
    return rows;
}

} // namespace parlor
