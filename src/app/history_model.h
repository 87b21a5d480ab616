#pragma once

#include "store/history.h"

#include <QAbstractTableModel>

namespace parlor::app {

/// The finished games, fetched a few screens at a time as the player scrolls.
class HistoryModel : public QAbstractTableModel {
public:
    enum Column { Played, Game, Board, Outcome, Result, Note };
    using Fetch = std::function<std::vector<store::Listing>(int offset, int count)>;

    HistoryModel(QObject* parent, std::vector<GameKind> kinds);

    void restart(Fetch fetch);
    const store::Listing& at(int row) const { return games_.at(row); }
    void remove(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    std::vector<GameKind> kinds_;
    Fetch fetch_;
    std::vector<store::Listing> games_;
    bool complete_ = true;
};

} // namespace parlor::app
