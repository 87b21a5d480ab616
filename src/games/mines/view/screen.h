#pragma once

#include "games/mines/view/board_view.h"
#include "games/mines/view/name_form.h"
#include "games/mines/words/kind.h"
#include "ui/coach/coached_screen.h"

namespace parlor::mines {

class Screen : public ui::CoachedScreen {
public:
    explicit Screen(ui::Services& services);
    ~Screen() override;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void start(const std::string& choice) override;
    void openFile(const RawFile& file) override;
    std::optional<GameId> dealId() const override {
        return game().awaitsBoard() ? std::nullopt : std::optional(game().id());
    }

    const Session<Game>& session() const { return session_; }
    BoardView& board() const { return *board_; }

protected:
    AnySession& current() override { return session_; }
    Summary summary() const override { return summaryOf(session_, track_.text()); }
    void load(const Record& record, std::span<const Step> steps) override;
    void showGame() override;
    void perform(const std::string& move) override;
    void showReplay(std::size_t steps, Milliseconds time, ui::Approach approach) override;
    void settle() override;
    void setPaused(bool paused) override;
    std::string_view track() const override { return track_.text(); }
    QString subtitle() const override;
    void showStanding() override;

    void hint() override;
    void startReview(const Record& record) override;
    void markVerdict(std::optional<std::size_t> verdict, ui::Reviewer::Showing showing) override;
    void forgetHint() override;

private:
    const Game& game() const { return session_.game(); }
    void makeActions();
    void makeSettingActions();
    void makeLevelActions();
    void newGame(const Board& board);
    void showControls();
    void act(Intent intent, Cell cell);
    Action rightClickAt(Cell cell) const;
    bool play(const Game::Move& move);
    void refuse(const Game::Move& move);
    void notePointer(QPointF inCells, Qt::MouseButtons buttons);
    void note(Note note);

    void finish();
    void showResult();
    ui::PanelContent result() const;
    void takeName(const std::optional<QString>& name);
    void showHallOfFame();

    void makeCoachActions();
    void showHint();
    void followHint();
    void outdateHint();
    void toggleChances();
    void showChances();
    void judgeLoss();
    void showAnswer();
    void practise(const Game::Move& move);
    void findBoardFor(Cell first);

    void makeFileActions();
    void saveAs(const QString& title, const QString& filter, const QString& name,
                const std::function<std::string()>& content);

    Session<Game> session_;
    Track track_;
    /// Of the replay being watched.
    std::vector<TrackPoint> watchedTrack_;
    QAction* flagMode_;
    BoardView* board_;
    ui::Stage* stage_;

    /// The time that the form is asking a name for, and its place.
    std::optional<store::Entry> unnamed_;
    std::optional<int> place_;
    NameForm* form_ = nullptr;

    std::optional<Cell> lastCell_;
    std::optional<Hint> hint_;
    std::size_t hintStep_ = 0;
    QString loss_;
    std::vector<Judgement> judgements_;
    bool searchShown_ = false;
    /// For the chances, which go on beside whatever else the coach does.
    ui::Thinker counter_;
    std::optional<ui::KeyMap> keys_;

    QAction* newGame_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* marks_ = nullptr;
    QAction* leftChords_ = nullptr;
    QAction* opening_ = nullptr;
    QAction* hallOfFame_ = nullptr;
    QAction* noGuess_ = nullptr;
    QAction* atPointer_ = nullptr;
    QAction* chances_ = nullptr;
    QAction* follow_ = nullptr;
    QAction* cancel_ = nullptr;
    QAction* typePosition_ = nullptr;
    QAction* copyPosition_ = nullptr;
    QAction* savePosition_ = nullptr;
    QAction* saveBoard_ = nullptr;
    QAction* saveReplay_ = nullptr;
    QList<QAction*> levels_;
    QPushButton* levelButton_ = nullptr;
};

} // namespace parlor::mines
