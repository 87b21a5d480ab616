#pragma once

#include "ui/services.h"
#include "ui/widgets/header.h"

namespace parlor::ui {

/// Anything in the window but Home: a header above the content.
class Page : public QWidget {
public:
    Services& services() const { return services_; }
    const QString& title() const { return title_; }
    /// The key of the game that it belongs to, if any.
    const std::string& game() const { return game_; }

    /// Its own part of the Game menu, and all of the Coach menu.
    virtual QList<QAction*> menuActions() const = 0;
    virtual QList<QAction*> coachActions() const { return {}; }
    /// It has come into view.
    virtual void enter() { setFocus(); }
    /// It is out of view: the player has left it, or cannot see the window.
    virtual void suspend() {}
    /// A restore or an import has added to the store.
    virtual void reloadRecords() {}

protected:
    /// A game's page leads back to Home.
    Page(Services& services, const QString& title, std::string game = {});

    /// A page within a game, from which Escape and the header lead back to where it was opened.
    Page(Services& services, const QString& title, std::string game, const QString& backText, Handler back);

    QAction* backAction() const { return back_; }
    Header& header() const { return *header_; }
    /// Below what was added before.
    void addRow(QWidget* widget) { column_->addWidget(widget); }
    void setContent(QWidget* content);

private:
    Services& services_;
    QString title_;
    std::string game_;
    QBoxLayout* column_;
    QAction* back_;
    Header* header_ = nullptr;
};

} // namespace parlor::ui
