#if defined(PARLOR_BUBBLES_FIELD) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_BUBBLES_FIELD
#undef PARLOR_BUBBLES_FIELD
#else
#define PARLOR_BUBBLES_FIELD
#endif

#include "games/bubbles/coach/bitboard/position.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::bubbles::HWY_NAMESPACE {

/// Which cells are joined. A Plane has a bit for each cell, and `a - b` is the cells of a that are not in b.
template <class Plane>
struct Links {
    /// The cells that have the colour of the one above, and of the one to the right.
    Plane above;
    Plane beside;

    Plane joined() const { return above | above.up() | beside | beside.right(); }

    Plane flood(Plane area) const {
        const auto grown = [&](const Plane& from) {
            return from | (from & above).up() | (from.down() & above) | (from & beside).right() |
                   (from.left() & beside);
        };
        for (area = grown(area);;) {
            const Plane before = grown(area);
            area = grown(before);
            if (!(area - before).any())
                return area;
        }
    }
};

/// The lowest cell of each column.
template <class Plane>
Plane lowestOf(const Plane& cells) {
    return cells & (cells.belowLowest().up() | Plane::repeat(1));
}

template <class Plane>
Plane firstCellOf(const Plane& cells) {
    return lowestOf(cells) & Plane::leftOf(cells.firstColumn() + 1);
}

/// A position in registers.
template <class Plane, class Bits>
class Field {
public:
    explicit Field(const Bits& position) {
        for (int slice = 0; slice < Bits::depth; ++slice)
            slices_[slice] = Plane::load(position.slices[slice]);
    }

    void store(Bits& position) const {
        for (int slice = 0; slice < Bits::depth; ++slice)
            slices_[slice].store(position.slices[slice]);
    }

    Plane occupied() const {
        Plane all = slices_[0];
        for (int slice = 1; slice < Bits::depth; ++slice)
            all = all | slices_[slice];
        return all;
    }

    Plane coloured(int colour) const {
        Plane cells = occupied();
        for (int slice = 0; slice < Bits::depth; ++slice)
            cells = cells - (slices_[slice] ^ Plane::repeat(-(colour >> slice & 1)));
        return cells;
    }

    /// The bubbles that have the same colour as the one `columns` to the right and `rows` up.
    template <int columns, int rows>
    Plane like() const {
        Plane cells = occupied();
        for (const Plane& slice : slices_) {
            Plane other = slice;
            for (int step = 0; step < columns; ++step)
                other = other.left();
            cells = cells - (slice ^ (rows < 0 ? other.up(-rows) : other.down(rows)));
        }
        return cells;
    }

    Links<Plane> links() const { return {like<0, 1>(), like<1, 0>()}; }

    void remove(Plane cells) {
        // Each round closes the lowest hole of every column.
        do {
            const Plane staying = cells.belowLowest();
            for (Plane& slice : slices_)
                slice = (slice & staying) | (slice.down() - staying);
            cells = cells.down() - staying;
        } while (cells.any());
        for (;;) {
            const Plane all = occupied();
            const Plane gaps = all.left() & all.emptyColumns();
            if (!gaps.any())
                return;
            const Plane staying = Plane::leftOf(gaps.firstColumn());
            for (Plane& slice : slices_)
                slice = (slice & staying) | (slice.left() - staying);
        }
    }

private:
    Plane slices_[Bits::depth];
};

} // namespace parlor::bubbles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
