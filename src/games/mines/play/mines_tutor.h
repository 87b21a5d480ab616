#pragma once

#include "core/session.h"
#include "games/mines/coach/clicks/fewest_clicks.h"
#include "games/mines/coach/hint.h"
#include "games/mines/coach/judgement.h"
#include "play/tutor.h"

namespace parlor::mines {

/// Minesweeper's lessons and drills. An exercise's setup is the ID of a deal that starts from a position.
class MinesTutor : public play::Tutor {
public:
    explicit MinesTutor(Medium medium) : medium_(medium) {}

    std::vector<play::Topic> topics() const override;
    std::string drill(const std::string& topic, Seed seed) const override;
    void set(const std::string& topic, const play::Exercise& exercise) override;
    std::string task() const override;
    play::Answer attempt(std::string_view text) override;
    std::vector<HintStep> solve() override;

    const Session<Game>& session() const { return session_; }
    /// Whether the task is to clear the board in few clicks, for which the player is shown the mines.
    bool showsMines() const { return goal_ == Goal::FewClicks; }
    /// The numbers that the easiest way on starts from. None where there is no safe cell.
    const std::vector<Cell>& keyNumbers() const { return keyNumbers_; }
    /// The last move, if it was judged and not made.
    const std::optional<Judgement>& tried() const { return tried_; }
    /// After `solve`, one of these two.
    const Hint& solution() const { return solution_; }
    const ClickLine& line() const { return line_; }

private:
    enum class Goal { SafeCells, Guess, FewClicks };

    const Game& game() const { return session_.game(); }
    play::Answer attemptByLogic(const Game::Move& move);
    play::Answer attemptInFewClicks(const Game::Move& move);

    Medium medium_;
    Session<Game> session_{Game({boardOf(Level::Beginner)})};
    Goal goal_ = Goal::SafeCells;
    /// The cells still to open, or the clicks still allowed.
    int left_ = 0;
    std::vector<Cell> keyNumbers_;
    std::optional<Judgement> tried_;
    Hint solution_;
    ClickLine line_;
};

} // namespace parlor::mines
