#pragma once

#include "games/mines/coach/explaining/notebook.h"
#include "games/mines/coach/explaining/packing.h"

namespace parlor::mines {

/// Reasons as people do beyond two numbers: bounds on groups among a number's cells bound the rest of them,
/// and that bound tells on the next number. It is good for one state of the notebook.
class GroupSearch {
public:
    GroupSearch(Notebook& notebook, std::vector<int> numbers);

    /// Notes the shortest chains that settle any cell. False if there are none.
    bool noteChains();
    /// Notes a step in which groups use up the mine count. Call it after `noteChains` has failed.
    bool noteCount();

private:
    struct Part {
        int bound = 0;
        Quota quota;
    };
    /// "At most two of these three are mines" is kept as "at least one is safe", so that both ways work
    /// alike.
    struct Bound {
        int number = 0;
        Fact kind = Fact::Mine;
        Quota quota;
        int effort = 0;
        /// Groups of the other kind, among the number's other cells. None for the number's own bound.
        std::vector<Part> parts;
    };

    std::vector<Part> partsFor(int number, Fact kind) const;
    void combine(const Bound& partial, int room, std::span<const Part> parts,
                 std::vector<Bound>& found) const;
    bool keep(Bound bound);
    Group groupOf(const Bound& bound, const Quota& quota) const;
    void cite(const Part& part, Inference& step, std::vector<int>& after);
    int note(int bound);
    bool noteCount(Fact kind, bool withChains);

    Notebook& notebook_;
    std::vector<int> numbers_;
    std::vector<Bound> bounds_;
    std::map<int, std::vector<int>> boundsOf_;
    /// The notebook's step for each bound that has one.
    std::map<int, int> stepOf_;
};

/// A quota of mines or of safe cells, as a bound on the mines.
Group groupOf(const Quota& quota, Fact kind, Cell number, Size size);

} // namespace parlor::mines
