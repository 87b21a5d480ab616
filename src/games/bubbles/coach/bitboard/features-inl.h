#if defined(PARLOR_BUBBLES_FEATURES) == defined(HWY_TARGET_TOGGLE)
#ifdef PARLOR_BUBBLES_FEATURES
#undef PARLOR_BUBBLES_FEATURES
#else
#define PARLOR_BUBBLES_FEATURES
#endif

#include "games/bubbles/coach/bitboard/field-inl.h"
#include "games/bubbles/coach/bitboard/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::bubbles::HWY_NAMESPACE {

/// Counts the patterns that the networks read. A change here needs new networks.
template <class Plane, class Bits>
class FeatureWriter {
public:
    using Planes = Field<Plane, Bits>;

    FeatureWriter(const Bits& position, const Evaluator& evaluator, Features& features)
        : position_(position), features_(features), saved_(savedColour(position, evaluator)),
          // Above 256 bubbles the counts are scaled down to densities, to stay in the range of a small board.
          factor_(position.left <= 256 ? 16 : 4096 / position.left) {
        int best = 0;
        for (int colour = 1; colour <= Bits::colours; ++colour) {
            const int key = colour == saved_ ? 0 : position.counts[colour] * 16 + colour;
            best = key > best ? key : best;
        }
        next_ = best % 16;
        features.units[0] = worth(evaluator.scoring, position.counts[saved_]);
        features.units[1] = worth(evaluator.scoring, position.counts[next_]);
        features.units[2] = flatUnit;
    }

    static int savedColour(const Bits& position, const Evaluator& evaluator) {
        int best = 0;
        for (int colour = 1; colour <= Bits::colours; ++colour) {
            const int key = position.counts[colour] * (colour == evaluator.aim ? 48 : 32) + colour;
            best = key > best ? key : best;
        }
        return best % 16;
    }

    void writeRough(const Planes& field, const Links<Plane>& links) {
        int colours = 0;
        int singles = 0;
        int few = 0;
        for (int colour = 1; colour <= Bits::colours; ++colour) {
            const int count = position_.counts[colour];
            colours += count > 0 ? 1 : 0;
            singles += count == 1 ? 1 : 0;
            few += count == 2 || count == 3 ? 1 : 0;
        }
        add(position_.counts[next_]);
        features_.values[written_++] = static_cast<std::int16_t>(64 * colours);
        add(singles > 0 ? 16 : 0);
        add(4 * few);
        sketch(field, links);
    }

    /// Writes all features. Some look ahead by waves, in which many areas pop at once: first all but those of
    /// the saved colour, and then all.
    void writeAll(Planes field) {
        Links<Plane> links = field.links();
        writeRough(field, links);
        writeNearMisses(field, links);
        writeColumns(field, links);
        const auto wave = [&](const Plane& cells) {
            field.remove(cells);
            links = field.links();
        };
        for (const int waves : {1, 1, 2}) {
            for (int done = 0; done < waves; ++done)
                wave(links.joined() - field.coloured(saved_));
            sketch(field, links);
        }
        for (int done = 0; done < 3; ++done)
            wave(links.joined());
        sketch(field, links);
    }

private:
    static int worth(Scoring scoring, int count) {
        return count < 2 ? 0
                         : (scoring == Scoring::Classic ? count * (count - 1) : (count - 2) * (count - 2));
    }
    static Plane columnsOf(const Plane& cells) { return Plane::repeat(1) - cells.emptyColumns(); }
    static Plane beneath(Plane cells) {
        for (int rows = 1; rows < Bits::side; rows *= 2)
            cells = cells | cells.down(rows);
        return cells;
    }

    void add(int value) { features_.values[written_++] = static_cast<std::int16_t>(value * factor_); }
    void add(const Plane& cells) { add(cells.count()); }

    /// Writes 16 features: how connected the saved colour and the rest are.
    void sketch(const Planes& field, const Links<Plane>& links) {
        const Plane all = field.occupied();
        const Plane saved = field.coloured(saved_);
        const Plane rest = all - saved;
        const Plane lone = all - links.joined();
        const Plane rising = field.template like<1, 1>();
        const Plane falling = field.template like<1, -1>();
        const Plane gapped = field.template like<0, 2>();
        const Plane near = rising | falling | gapped | gapped.up(2) | (rising.up() | falling.down()).right();
        const Plane roofed = rest & beneath(saved);
        add(saved);
        add(saved & links.above);
        add(saved & links.beside);
        add(saved & lone);
        add(rest);
        add(rest & links.above);
        add(rest & links.beside);
        add(rest & lone);
        add((rest & lone) - near);
        add(roofed);
        add(roofed & lone);
        add(rest & lone & Plane::repeat(1));
        add(columnsOf(all));
        add(columnsOf(saved));
        add(columnsOf(saved & links.beside));
        add(field.coloured(next_) & (links.above | links.beside));
    }

    /// Writes 16 features: bubbles of one colour that almost touch, and the largest areas.
    void writeNearMisses(const Planes& field, const Links<Plane>& links) {
        const Plane saved = field.coloured(saved_);
        const Plane next = field.coloured(next_);
        const Plane rest = field.occupied() - saved;
        const Plane lone = rest - links.joined();
        const Plane diagonal = field.template like<1, 1>() | field.template like<1, -1>();
        const Plane between = (rest & beneath(saved)) - saved.belowLowest();
        add(rest & diagonal);
        add(saved & diagonal);
        add(next & diagonal);
        add(rest & field.template like<0, 2>());
        add(rest & field.template like<0, 3>());
        add(rest & (field.template like<1, 2>() | field.template like<1, -2>()));
        add(next & lone);
        add(next & links.beside);
        add(between);
        add(between & lone);
        add(lone & saved.up() & saved.down());
        add(lone & saved.left() & saved.right());
        add(lone & Plane::repeat(6));
        add(lone & (Plane::leftOf(1) | field.occupied().left().emptyColumns()));
        writeLargestArea(saved, links);
        writeLargestArea(next, links);
    }

    /// For speed, only the first three areas that contain a corner are measured.
    void writeLargestArea(const Plane& colour, const Links<Plane>& links) {

        int largest = 0;
        Plane unseen = colour & links.beside & links.above;
        for (int tries = 0; tries < 3 && unseen.any(); ++tries) {
            const Plane area = links.flood(firstCellOf(unseen));
            const int size = area.count();
            largest = size > largest ? size : largest;
            unseen = unseen - area;
        }
        add(largest);
    }

    /// Writes 12 features on columns, since a bubble can only join bubbles in its own and adjacent columns.
    void writeColumns(const Planes& field, const Links<Plane>& links) {
        const Plane all = field.occupied();
        const Plane saved = field.coloured(saved_);
        const Plane lone = all - links.joined() - saved;
        Plane apart = Plane::repeat(0);
        Plane only = apart;
        Plane lowest = apart;
        Plane leftmost = apart;
        for (int colour = 1; colour <= Bits::colours; ++colour) {
            if (position_.counts[colour] == 0)
                continue;
            const Plane cells = field.coloured(colour);
            const Plane first = lowestOf(cells);
            apart = apart | (cells & (cells.left() | cells.right()).emptyColumns());
            only = only | (cells & (cells - first).emptyColumns());
            lowest = lowest | first;
            leftmost = leftmost | (first & cells.right().emptyColumns());
        }
        add(apart & lone);
        add((apart & only) - saved);
        add(only & lone);
        add(lowest - saved);
        add(leftmost - saved);
        add(leftmost & saved);
        add(leftmost & field.coloured(next_));
        add(all ^ all.left());
        add(all - Plane::repeat(0xF));
        add(all - Plane::repeat(0xFF));
        add(lone - all.left() - all.right());
        add(lone & all.down(3).emptyColumns());
    }

    const Bits& position_;
    Features& features_;
    int saved_;
    int next_ = 0;
    int factor_;
    int written_ = 0;
};

} // namespace parlor::bubbles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
