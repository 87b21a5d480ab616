#pragma once

#include "play/daily.h"
#include "store/history.h"

#include <QAbstractTableModel>

namespace parlor::app {

/// The finished games, fetched a few screens at a time as the player scrolls.
class HistoryModel : public QAbstractTableModel {
public:
    /// One game's measures follow them.
    enum Column { Played, Game, Board, Outcome, Result, Note, FirstMeasure };
    using Fetch = std::function<std::vector<store::Listing>(int offset, int count)>;

    HistoryModel(QObject* parent, const store::Store& store, std::vector<GameKind> kinds);

    /// `only` is the kind of all the games, if they are of one.
    void restart(Fetch fetch, const GameKind* only);
    /// The key by which a Query sorts the column, if it can.
    std::optional<std::string> sortKeyOf(int column) const;
    /// In a few words, for a row that has no room for their columns.
    QString measuresText(int row) const;
    const store::Listing& at(int row) const { return games_.at(row); }
    void remove(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    const store::Store& store_;
    play::DailyMarks dailies_;
    std::vector<GameKind> kinds_;
    Fetch fetch_;
    const GameKind* only_ = nullptr;
    std::vector<store::Listing> games_;
    bool complete_ = true;
};

} // namespace parlor::app
