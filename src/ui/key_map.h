#pragma once

#include "ui/widgets/dialog.h"

#include <QKeyEvent>

namespace parlor::ui {

/// The keys of one game, which the player can change. Each purpose has exactly one key.
class KeyMap {
public:
    struct Purpose {
        std::string setting;
        QString name;
        Qt::Key usual;
        /// If the key is a shortcut.
        QAction* action = nullptr;
    };

    /// By position, a key is named by what a US keyboard has in its place.
    enum class Match { BySymbol, ByPosition };

    /// `reserved` keys have a job in this game that cannot move.
    KeyMap(store::Store& store, std::vector<Purpose> purposes, Match match = Match::BySymbol,
           std::vector<int> reserved = {});

    int keyOf(const QKeyEvent& event) const;

    const std::vector<Purpose>& purposes() const { return purposes_; }
    std::optional<std::size_t> purposeOf(const QKeyEvent& event) const;
    QString keyName(std::size_t purpose) const;

    /// A purpose that had the key gets this one's old key. False for a key that the window itself needs.
    bool bind(std::size_t purpose, int key);
    void reset();

private:
    void assign(std::size_t purpose, int key);

    store::Store& store_;
    std::vector<Purpose> purposes_;
    Match match_;
    std::vector<int> reserved_;
    std::vector<int> keys_;
};

Dialog* makeKeysDialog(QWidget* parent, KeyMap& keys);

} // namespace parlor::ui
