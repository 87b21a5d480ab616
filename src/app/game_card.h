#pragma once

#include "ui/game_entry.h"

namespace parlor::app {

/// A game on Home: its picture, the player's best, and one click to play.
class GameCard : public ui::Card {
public:
    struct Unfinished {
        QString name;
        QString lastPlayed;
        ui::Handler resume;
    };

    /// `start` gets a starter's choice.
    GameCard(const ui::GameEntry& game, const std::function<void(const std::string&)>& start);

    /// The unfinished games are newest first.
    void refresh(const QString& best, std::vector<Unfinished> unfinished);

    /// In a small window it is as high as its words, and elsewhere as high as it is made.
    bool hasHeightForWidth() const override { return ui::isCompact(); }
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void arrange();
    void arrangeCompactly();
    int wordsHeightIn(int width) const;

    ui::Picture* picture_;
    QLabel* title_;
    QString tagline_;
    /// The tagline, or else what can be continued.
    QLabel* about_;
    QLabel* best_;
    std::vector<Unfinished> unfinished_;
    QWidget* words_;
    QWidget* buttons_;
    QPushButton* continue_;
    QMenu* choices_;
    QPushButton* firstStarter_ = nullptr;
};

} // namespace parlor::app
