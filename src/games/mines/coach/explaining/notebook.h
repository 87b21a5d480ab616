#pragma once

#include "games/mines/coach/explaining/deduction.h"
#include "games/mines/coach/explaining/prover.h"

#include <map>

namespace parlor::mines {

/// What has been worked out about a position so far, and the step that shows each fact. Numbers are the
/// prover's, and cells go by their index.
class Notebook {
public:
    /// A number, less what is settled.
    struct Rest {
        Inference::Number number;
        SmallVector<int> open;
    };

    Notebook(const Position& position, std::span<const Cell> givenMines);

    Size size() const { return size_; }
    Prover& prover() { return prover_; }
    const Prover& prover() const { return prover_; }
    Rest restOf(int number) const;
    /// The other numbers that share an open cell with this one.
    std::vector<int> numbersBeside(int number) const;
    int minesLeft() const { return minesLeft_; }
    std::vector<int> openCells() const;
    template <class Indexes>
    std::vector<Cell> cellsOf(const Indexes& indexes) const {
        std::vector<Cell> cells;
        for (const int index : indexes)
            cells.push_back(size_.cellAt(index));
        return cells;
    }

    /// Notes a step, whose conclusions count from the next `settle`. It rests on what is settled around its
    /// numbers, and on the steps `after`. Returns its index.
    int add(Inference step, std::vector<int> after = {});
    /// False if no step since the last call has concluded anything.
    bool settle();
    /// Roughly how much reading the cell's explanation takes. Nothing unless a step has settled the cell.
    std::optional<int> effortFor(Cell cell) const;
    /// The steps that the cell needs, in order.
    std::vector<Inference> stepsFor(Cell cell) const;

private:
    struct Entry {
        Inference step;
        std::vector<int> after;
        int effort = 0;
    };

    Size size_;
    Prover prover_;
    int minesLeft_;
    std::vector<Entry> entries_;
    /// For each settled cell that was not given, its step.
    std::map<int, int> stepOf_;
    std::map<int, std::pair<int, Fact>> unsettled_;
};

} // namespace parlor::mines
