#pragma once

#include "games/bubbles/coach/clearing.h"
#include "games/bubbles/coach/judgement.h"
#include "play/tutor.h"

namespace parlor::bubbles {

/// Sets small boards that the coach can solve outright, and judges each pop. A setup is a game ID.
class BubblesTutor : public play::Tutor {
public:
    explicit BubblesTutor(Medium medium) : medium_(medium) {}

    std::vector<play::Topic> topics() const override;
    std::string drill(const std::string& topic, Seed seed) const override;
    void set(const std::string& topic, const play::Exercise& exercise) override;
    std::string task() const override;
    play::Answer attempt(std::string_view move) override;
    std::vector<HintStep> solve() override;

    const Game& game() const { return game_; }
    /// The score to reach. With none, the board must be cleared.
    std::optional<int> target() const { return target_; }
    /// What the last pop did.
    const Game::Effect& effect() const { return effect_; }
    /// The area of the last attempt, if that was wrong.
    const std::vector<Cell>& refused() const { return refused_; }

    struct Stage {
        Game game;
        MoveEffect move;
        /// Where the board is to be cleared.
        Clearing clearing;
    };
    /// One for each step of the solution.
    const std::vector<Stage>& stages() const { return stages_; }

private:
    Medium medium_;
    Game game_{{}};
    PositionValue position_;
    std::optional<int> target_;
    Game::Effect effect_;
    std::vector<Cell> refused_;
    std::vector<Stage> stages_;
};

/// The ending in which a game gave up most, if it gave up much. The steps are all moves.
std::optional<play::Mistake> missedEnding(const Game& dealt, std::span<const Step> steps,
                                          const Budget& budget);

} // namespace parlor::bubbles
