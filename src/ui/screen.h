#pragma once

#include "core/game_id.h"
#include "core/text_file.h"
#include "ui/services.h"
#include "ui/widgets/message_bar.h"

namespace parlor::ui {

/// Only a deal that Parlor chose can set a record: one opened by its ID may have been studied.
enum class Ranking { Ranked, Unranked };

/// A game's page in the window: a slim header above whatever the game shows.
class Screen : public QWidget {
public:
    /// Starts what a button on Home stands for.
    virtual void start(const std::string& choice) = 0;
    /// Both throw InputError, and then leave the running game alone.
    virtual void openDeal(const GameId& id) = 0;
    virtual void openFile(const TextFile& file);

    /// Whether there is a game to come back to.
    virtual bool underWay() const = 0;
    /// Nothing while no deal is showing.
    virtual std::optional<GameId> dealId() const = 0;
    /// The player has left, or minimised the window.
    virtual void suspend() {}
    /// The screen is in view, after a start or a `suspend`.
    virtual void enter();

    /// The game's own part of the Game menu.
    const QList<QAction*>& menuActions() const { return menuActions_; }

protected:
    /// `key` names the game's tune and settings. `tip` is shown at its very first start.
    Screen(Services& services, std::string_view key, const QString& title, QString tip);

    Services& services() const { return services_; }
    void setContent(QWidget* content);
    void addToHeader(QWidget* widget);
    void addToMenu(const QList<QAction*>& actions) { menuActions_ += actions; }
    void setSubtitle(const QString& text) { subtitle_->setText(text); }
    /// By a game's end the tip has been read, and the result needs its room.
    void retireTip() { tip_->dismiss(); }
    void showRanking(Ranking ranking);
    QAction* makeNewGameAction(Handler triggered);

    void hideEvent(QHideEvent* event) override;

private:
    Services& services_;
    std::string key_;
    QString tipText_;
    QBoxLayout* column_;
    QBoxLayout* header_;
    QLabel* subtitle_;
    MessageBar* tip_;
    QList<QAction*> menuActions_;
};

} // namespace parlor::ui
