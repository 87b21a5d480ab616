#pragma once

#include "games/mice/view/library/level_select.h"

namespace parlor::mice {

/// One pack: its levels to play, and all that changes it.
class PackView : public QWidget {
public:
    PackView(ui::Services& services, MicePlay& play, LibraryListener listener);

    void showPack(const StoredPack& pack);
    /// A Save in the editor, or another window, may have changed the pack.
    void reload();
    const Pack& pack() const { return stored_.pack; }
    QList<QAction*> menuActions() const { return actions_; }

private:
    void fill();
    void addCard(std::size_t index, const Bests& bests);
    void fillOwnLevels(QMenu& menu);
    void change(const Pack& pack);
    void playFrom(std::size_t index);
    void move(std::size_t index, std::size_t to);
    void edit(std::size_t index);
    void remove(std::size_t index);
    void share(const std::function<void(const std::string&)>& send);
    void deletePack();

    ui::Services& services_;
    MicePlay& play_;
    LibraryListener listener_;
    StoredPack stored_;
    QLabel* title_;
    QLabel* about_;
    CardGrid* grid_;
    QList<QAction*> actions_;
    /// They need a level.
    QList<QAction*> playActions_;
};

} // namespace parlor::mice
