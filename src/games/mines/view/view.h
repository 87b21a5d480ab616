#pragma once

#include "games/mines/play/files.h"
#include "games/mines/view/coach.h"
#include "games/mines/view/file_actions.h"
#include "games/mines/view/name_form.h"
#include "games/mines/view/settings_actions.h"
#include "ui/course/course_page.h"
#include "ui/game_page.h"

namespace parlor::mines {

class AnalysisPage;

class View : public ui::GameView {
public:
    explicit View(ui::GamePage& page);

    BoardView& board() const override { return *board_; }
    void show(play::Change change) override;
    Coach* coach() override { return &coach_; }
    ui::GameControls controls() override;
    void updateActions() override;
    std::optional<ui::PanelContent> result() override;
    QString subtitle(const QString& status) const override;
    QString tip() const override;
    void newGame() override { deal(play_.game().deal().board); }
    void openFile(const RawFile& file) override;
    std::optional<GameId> dealId() const override;

private:
    const Game& game() const { return play_.game(); }
    /// The player's keys and buttons, for any field.
    Field::Listener makeControls();
    Field::Listener makeFieldListener();
    void showAnalysis();
    void deal(const Board& board);
    void act(Intent intent, Cell cell);
    void makeMove(const Game::Move& move);
    void findBoard(const Deal& wanted);
    void open(const FileContent& content);
    void notePointer(QPointF inCells, Qt::MouseButtons buttons);
    void showMove();
    void showReplayedPointer();
    void takeName(const std::optional<QString>& name);

    MinesPlay& play_;
    SettingsActions settings_;
    BoardView* board_;
    Coach coach_;
    FileActions files_;
    ui::KeyMap keys_;
    QAction* hallOfFame_;
    QAction* cancelSearch_;
    QAction* learn_;
    /// The window owns these two.
    AnalysisPage* analysis_ = nullptr;
    /// While the result asks for a name.
    NameForm* form_ = nullptr;
    /// Of the replay that is being watched.
    std::vector<TrackPoint> replayedTrack_;
    play::BackgroundTask boardSearch_;
};

} // namespace parlor::mines
