#pragma once

#include "games/mines/view/board_view.h"
#include "games/mines/view/name_form.h"
#include "ui/screen.h"

namespace parlor::mines {

class Screen : public ui::Screen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;
    void openDeal(const GameId& id) override;
    bool underWay() const override { return session_.underWay(); }
    std::optional<GameId> dealId() const override { return session_.game().id(); }
    void suspend() override { setPaused(true); }

    const Session<Game>& session() const { return session_; }
    BoardView& board() const { return *board_; }

private:
    void makeActions();
    void makeLevelActions();
    void newGame(const Board& board);
    void begin(const Deal& deal, ui::Ranking ranking);
    void showControls();
    void setPaused(bool paused);
    void act(Intent intent, Cell cell);
    Action rightClickAt(Cell cell) const;
    void finish();
    ui::PanelContent result() const;
    void takeName(const std::optional<QString>& name);
    void showHallOfFame();

    Session<Game> session_;
    ui::Ranking ranking_ = ui::Ranking::Ranked;
    BoardView* board_;
    ui::Stage* stage_;

    /// The time that the form is asking a name for, and its place.
    std::optional<store::Entry> unnamed_;
    std::optional<int> place_;
    NameForm* form_ = nullptr;

    QAction* newGame_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* marks_ = nullptr;
    QAction* leftChords_ = nullptr;
    QAction* opening_ = nullptr;
    QAction* hallOfFame_ = nullptr;
    QList<QAction*> levels_;
    QPushButton* levelButton_ = nullptr;
};

} // namespace parlor::mines
