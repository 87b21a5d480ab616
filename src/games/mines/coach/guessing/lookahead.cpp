#include "games/mines/coach/guessing/lookahead.h"

#include <ranges>

namespace parlor::mines {

void Lookahead::Table::reset(int rowCount, int columnCount) {
    rows = rowCount;
    columns = columnCount;
    values.assign(static_cast<std::size_t>(rows) * columns, 0);
}

bool Lookahead::suits(const Census& census) {
    constexpr std::size_t mostEdges = 40'000;
    constexpr std::size_t mostPools = 300; // Keeps the products of counts within a double.
    return census.edgeCount() <= mostEdges && census.frontier().pools().size() <= mostPools;
}

int Lookahead::wholeGroupAt(Spot spot) const {
    if (!knowledge_->unknown(spot))
        return settled;
    const int pool = census_->frontier().poolAt(spot);
    return pool == Frontier::noPool ? farInterior : groupOf(pool);
}

void Lookahead::begin(const Knowledge& knowledge, const Census& census) {
    knowledge_ = &knowledge;
    census_ = &census;
    groupAt_.resize(knowledge.spotCount());
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot)
        groupAt_[spot] = wholeGroupAt(spot);
    opened_ = 0;
    neighbours_ = {};
    parts_.resize(std::max(parts_.size(), census.sweeps().size() + 1));
    poolChances_.resize(census.frontier().pools().size());
    wholeGroups_.assign({{}, {census.frontier().interior(), census.interiorChance()}, {}});
    for (int pool = 0; pool < std::ssize(poolChances_); ++pool)
        wholeGroups_.push_back({census.frontier().pools()[pool].spots.size(), census.poolChance(pool)});
    groups_ = wholeGroups_;
}

bool Lookahead::affects(Spot spot) const {
    const int pool = census_->frontier().poolAt(spot);
    return pool == Frontier::noPool ? groupAt_[spot] != farInterior
                                    : touched_[census_->frontier().pools()[pool].region];
}

const SmallVector<Spot>& Lookahead::spotsFor(int group) const {
    const std::vector<Pool>& pools = census_->frontier().pools();
    const int pool = group - groupOf(0);
    return pool >= 0 && pool < std::ssize(pools) ? pools[pool].spots : neighbours_;
}

void Lookahead::regroup(Spot spot) {
    const Frontier& frontier = census_->frontier();
    groupAt_[opened_] = wholeGroupAt(opened_);
    for (const Spot neighbour : neighbours_)
        groupAt_[neighbour] = wholeGroupAt(neighbour);
    groups_ = wholeGroups_;
    splits_.assign(frontier.pools().size(), {});

    opened_ = spot;
    neighbours_ = {};
    --groups_[std::exchange(groupAt_[spot], settled)].cells;
    for (const int step : knowledge_->steps()) {
        const Spot neighbour = spot + step;
        if (!knowledge_->unknown(neighbour))
            continue;
        neighbours_.add(neighbour);
        int group = nearInterior;
        if (const int pool = frontier.poolAt(neighbour); pool != Frontier::noPool) {
            if (splits_[pool].near++ == 0) {
                splits_[pool].nearGroup = static_cast<int>(groups_.size());
                groups_.emplace_back();
            }
            group = splits_[pool].nearGroup;
        }
        --groups_[std::exchange(groupAt_[neighbour], group)].cells;
        ++groups_[group].cells;
    }
}

void Lookahead::sweepForward(Part& part, int rows) const {
    const Sweep& sweep = *part.sweep;
    part.reaching.assign(sweep.reaching.size() * rows, 0);
    part.reaching[0] = 1;
    int rowsInUse = 1;
    for (const Sweep::Layer& layer : sweep.layers) {
        const int near = splits_[layer.pool].near;
        const int far = groups_[groupOf(layer.pool)].cells;
        for (const Sweep::Edge& edge : sweep.edgesOf(layer)) {
            const double* from = part.reaching.data() + std::size_t{edge.from} * rows;
            for (int close = std::max(edge.mines - far, 0); close <= std::min(edge.mines, near); ++close) {
                const double ways = waysToPlace(close, near) * waysToPlace(edge.mines - close, far);
                double* to = part.reaching.data() + std::size_t{edge.to} * rows + close;
                for (int row = 0; row < rowsInUse; ++row)
                    to[row] += from[row] * ways;
            }
        }
        rowsInUse += near;
    }
    part.own.reset(rows, static_cast<int>(sweep.ways.size()));
    for (const Sweep::End& end : sweep.ends)
        for (int row = 0; row < rows; ++row)
            part.own.at(row, end.mines - sweep.fewest) = part.reaching[end.node * rows + row];
}

Lookahead::Part& Lookahead::addPart(const Sweep* sweep) {
    Part& part = parts_[partCount_++];
    part.sweep = sweep;
    part.reaching.clear();
    return part;
}

void Lookahead::weighInterior(int spareMines) {
    const int cells = groups_[farInterior].cells;
    spareMines_ = spareMines;
    interiorWays_.assign(parts_[partCount_ - 1].withEarlier.columns, 0);
    // Only the ratios matter, and they stay within a double where the counts would not.
    double ways = 1;
    for (int column = std::max(spareMines - cells, 0);
         column <= spareMines && column < std::ssize(interiorWays_); ++column) {
        interiorWays_[column] = ways;
        ways *= (spareMines - column) / (cells - (spareMines - column) + 1.0);
    }
}

void Lookahead::open(Spot spot) {
    regroup(spot);
    const Frontier& frontier = census_->frontier();
    nearIn_.assign(frontier.regionCount(), 0);
    touched_.assign(frontier.regionCount(), false);
    const auto touch = [&](Spot each, int near) {
        if (const int pool = frontier.poolAt(each); pool != Frontier::noPool) {
            nearIn_[frontier.pools()[pool].region] += near;
            touched_[frontier.pools()[pool].region] = true;
        }
    };
    touch(spot, 0);
    for (const Spot neighbour : neighbours_)
        touch(neighbour, 1);

    int spareMines = knowledge_->minesLeft();
    partCount_ = 0;
    // Untouched regions come first, since multiplying tables of one row is cheaper.
    for (int region = 0; region < frontier.regionCount(); ++region) {
        const Sweep& sweep = census_->sweeps()[region];
        spareMines -= sweep.fewest;
        if (touched_[region] || sweep.ways.size() == 1)
            continue;
        Table& own = addPart(&sweep).own;
        own.reset(1, static_cast<int>(sweep.ways.size()));
        own.values = sweep.ways;
    }
    for (int region = 0; region < frontier.regionCount(); ++region)
        if (touched_[region])
            sweepForward(addPart(&census_->sweeps()[region]), nearIn_[region] + 1);
    const int near = groups_[nearInterior].cells;
    Table& last = addPart(nullptr).own;
    last.reset(near + 1, near + 1);
    for (int mines = 0; mines <= near; ++mines)
        last.at(mines, mines) = waysToPlace(mines, near);

    multiplyParts();
    weighInterior(spareMines);
    const Table& all = parts_[partCount_ - 1].withEarlier;
    likelihoods_ = {};
    double sum = 0;
    for (int row = 0; row < all.rows; ++row) {
        for (int column = 0; column < all.columns; ++column)
            likelihoods_[row] += all.at(row, column) * interiorWays_[column];
        sum += likelihoods_[row];
    }
    for (double& likelihood : likelihoods_)
        likelihood = likelihood > 0 ? likelihood / sum * safety() : 0;
}

std::optional<int> Lookahead::onlyNumber() const {
    if (std::ranges::count_if(likelihoods_, [](double likelihood) { return likelihood > 0; }) > 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::max_element(likelihoods_) - likelihoods_.begin());
}

void Lookahead::multiplyParts() {
    parts_[0].withEarlier = parts_[0].own;
    for (int index = 1; index < partCount_; ++index) {
        const Table& earlier = parts_[index - 1].withEarlier;
        const Table& own = parts_[index].own;
        Table& both = parts_[index].withEarlier;
        both.reset(earlier.rows + own.rows - 1, earlier.columns + own.columns - 1);
        own.forEachValue([&](int row, int column, double ways) {
            for (int otherRow = 0; otherRow < earlier.rows; ++otherRow)
                for (int otherColumn = 0; otherColumn < earlier.columns; ++otherColumn)
                    both.at(row + otherRow, column + otherColumn) += ways * earlier.at(otherRow, otherColumn);
        });
    }
}

void Lookahead::sweepBack(const Part& part, const Table& weights, int shown) {
    const Sweep& sweep = *part.sweep;
    if (part.reaching.empty()) {
        sweep.weigh(weights.values, poolChances_, leaving_);
        for (const Sweep::Layer& layer : sweep.layers)
            groups_[groupOf(layer.pool)].chance = poolChances_[layer.pool];
        return;
    }
    const int rows = weights.rows;
    leaving_.assign(part.reaching.size(), 0);
    for (const Sweep::End& end : sweep.ends)
        for (int row = 0; row < rows; ++row)
            leaving_[end.node * rows + row] = weights.at(row, end.mines - sweep.fewest);

    int rowsInUse = rows;
    // The mines next to the opened cell that can still come after a layer.
    int toCome = neighbours_.size() - (rows - 1);
    for (const Sweep::Layer& layer : std::views::reverse(sweep.layers)) {
        const auto [near, nearGroup] = splits_[layer.pool];
        const int far = groups_[groupOf(layer.pool)].cells;
        rowsInUse -= near;
        toCome += near;
        const int firstRow = std::max(shown - toCome, 0);
        const int endRow = std::min(rowsInUse, shown + 1);
        double all = 0;
        double nearMines = 0;
        double farMines = 0;
        for (const Sweep::Edge& edge : sweep.edgesOf(layer)) {
            const double* reaching = part.reaching.data() + std::size_t{edge.from} * rows;
            double* from = leaving_.data() + std::size_t{edge.from} * rows;
            for (int close = std::max(edge.mines - far, 0); close <= std::min(edge.mines, near); ++close) {
                const double ways = waysToPlace(close, near) * waysToPlace(edge.mines - close, far);
                const double* to = leaving_.data() + std::size_t{edge.to} * rows + close;
                double through = 0;
                for (int row = firstRow; row < endRow; ++row) {
                    from[row] += ways * to[row];
                    through += ways * to[row] * reaching[row];
                }
                all += through;
                nearMines += through * close;
                farMines += through * (edge.mines - close);
            }
        }
        groups_[nearGroup].chance = near > 0 ? nearMines / (all * near) : 0;
        groups_[groupOf(layer.pool)].chance = far > 0 ? farMines / (all * far) : 0;
    }
}

void Lookahead::weighNearInterior(const Part& part, const Table& weights) {
    double all = 0;
    double mines = 0;
    part.own.forEachValue([&](int row, int column, double ways) {
        all += ways * weights.at(row, column);
        mines += ways * weights.at(row, column) * row;
    });
    groups_[nearInterior].chance = mines > 0 ? mines / (all * groups_[nearInterior].cells) : 0;
}

void Lookahead::show(int mines) {
    const Table& all = parts_[partCount_ - 1].withEarlier;
    weights_.reset(all.rows, all.columns);
    double layouts = 0;
    double farMines = 0;
    for (int column = 0; column < all.columns; ++column) {
        weights_.at(mines, column) = interiorWays_[column];
        layouts += all.at(mines, column) * interiorWays_[column];
        farMines += all.at(mines, column) * interiorWays_[column] * (spareMines_ - column);
    }
    groups_[farInterior].chance = farMines > 0 ? farMines / (layouts * groups_[farInterior].cells) : 0;

    for (int index = partCount_ - 1; index >= 0; --index) {
        const Part& part = parts_[index];
        if (index > 0)
            divideWeights(part.own, parts_[index - 1].withEarlier, mines);
        else
            std::swap(ownWeights_, weights_);
        if (part.sweep != nullptr)
            sweepBack(part, ownWeights_, mines);
        else
            weighNearInterior(part, ownWeights_);
    }
}

/// Splits the weights of a product: the last factor's go to `ownWeights_`, and the rest's to `weights_`.
void Lookahead::divideWeights(const Table& own, const Table& earlier, int shown) {
    ownWeights_.reset(own.rows, own.columns);
    earlierWeights_.reset(earlier.rows, earlier.columns);
    const int firstRow = shown - (neighbours_.size() - (weights_.rows - 1));
    own.forEachValue([&](int row, int column, double ways) {
        double weight = 0;
        for (int otherRow = std::max(firstRow - row, 0); otherRow < std::min(earlier.rows, shown - row + 1);
             ++otherRow) {
            for (int otherColumn = 0; otherColumn < earlier.columns; ++otherColumn) {
                const double both = weights_.at(row + otherRow, column + otherColumn);
                weight += both * earlier.at(otherRow, otherColumn);
                earlierWeights_.at(otherRow, otherColumn) += both * ways;
            }
        }
        ownWeights_.at(row, column) = weight;
    });
    std::swap(weights_, earlierWeights_);
}

} // namespace parlor::mines
