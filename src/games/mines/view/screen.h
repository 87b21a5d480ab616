#pragma once

#include "games/mines/view/board_view.h"
#include "games/mines/view/name_form.h"
#include "games/mines/words/kind.h"
#include "ui/screen.h"

namespace parlor::mines {

class Screen : public ui::Screen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;

    const Session<Game>& session() const { return session_; }
    BoardView& board() const { return *board_; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;
    void showReplay(std::size_t steps, Milliseconds time, ui::Approach approach) override;
    void settle() override;
    void setPaused(bool paused) override;
    std::string track() const override { return track_.text(); }
    QString subtitle() const override;

private:
    void makeActions();
    void makeLevelActions();
    void newGame(const Board& board);
    void showControls();
    void act(Intent intent, Cell cell);
    Action rightClickAt(Cell cell) const;
    void play(const Game::Move& move);
    void notePointer(QPointF inCells, Qt::MouseButtons buttons);
    void finish();
    ui::PanelContent result() const;
    void takeName(const std::optional<QString>& name);
    void showHallOfFame();

    Session<Game> session_;
    Track track_;
    /// Of the replay being watched.
    std::vector<TrackPoint> watchedTrack_;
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
