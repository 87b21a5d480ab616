#include "games/mines/formats/playback.h"

#include "core/replay_file.h"
#include "core/say.h"
#include "core/text.h"
#include "core/track.h"
#include "games/mines/rules/game.h"

#include <algorithm>
#include <bit>

namespace parlor::mines {
namespace {

/// In eighths of a cell, rounded down, and no further out than a track can hold.
int eighthsOf(int pixels, int cellSize) {
    constexpr std::int64_t furthest = std::int64_t{2} * largestSide * TrackPoint::perCell;
    const std::int64_t scaled = std::int64_t{pixels} * TrackPoint::perCell;
    return static_cast<int>(
        std::clamp((scaled - (scaled < 0 ? cellSize - 1 : 0)) / cellSize, -furthest, furthest));
}

bool isPress(const MouseEvent& event) {
    return event.input == Input::LeftPress || event.input == Input::RightPress ||
           event.input == Input::MiddlePress || event.input == Input::ShiftLeftPress;
}

/// The buttons' state machine, and the game that it drives.
class Playback {
public:
    Playback(Place place, const Video& video, const ButtonRules& buttonRules)
        : place_(std::move(place)), video_(video), buttonRules_(buttonRules), game_(dealOf(video.layout)) {
        track_.note(Note::Start, {});
        for (; next_ < video.events.size() && game_.outcome() == Outcome::Playing; ++next_)
            perform(video.events[next_]);
    }

    /// A recording stops with its game, so one that goes on clicking was misread.
    bool endsAsStated() const {
        return game_.outcome() == video_.statedOutcome &&
               std::ranges::none_of(std::span(video_.events).subspan(next_), isPress);
    }

    Record record() && {
        const Milliseconds lastStep = steps_.empty() ? Milliseconds() : steps_.back().at;
        // Real files state wrong times, so a stated one counts only for a game that the events do not end.
        const Milliseconds time = game_.outcome() == Outcome::Playing
                                      ? std::max(lastStep, video_.statedTime.value_or(now_))
                                      : lastStep;
        return {.game = std::string(gameKey),
                .id = game_.id().text(),
                .steps = std::move(steps_),
                .track = track_.text(),
                .summary = {game_.outcome(), "", lastStep.count()},
                .time = time,
                .playedAt = video_.playedAt,
                .player = video_.player,
                .assisted = true};
    }

private:
    void perform(const MouseEvent& event) {
        if (event.input == Input::ToggleMarks) {
            buttonRules_.marks = !buttonRules_.marks;
            return;
        }
        if (game_.started())
            now_ = std::max(now_, event.at - start_);
        else
            start_ = event.at;
        const Cell before = cell_;
        movePointer(event);
        switch (event.input) {
        case Input::Move:
            if (buttonRules_.opensOnDrag && cell_ != before && left_ && !right_ && !leftSpent_)
                play({Action::Open, cell_});
            break;
        case Input::LeftPress:
        case Input::ShiftLeftPress: pressLeft(event.input == Input::ShiftLeftPress); break;
        case Input::LeftRelease: releaseLeft(); break;
        case Input::LeftChange: left_ ? releaseLeft() : pressLeft(false); break;
        case Input::RightPress: pressRight(); break;
        case Input::RightRelease: releaseRight(); break;
        case Input::RightChange: right_ ? releaseRight() : pressRight(); break;
        case Input::MiddlePress: middle_ = true; break;
        case Input::MiddleRelease: releaseMiddle(); break;
        case Input::MiddleChange: middle_ ? releaseMiddle() : void(middle_ = true); break;
        case Input::BothPress: left_ = right_ = leftSeen_ = true; break;
        case Input::EarlyFlag:
            if (sight() == Sight::Covered)
                play({Action::Flag, cell_});
            break;
        case Input::ToggleMarks: break;
        }
        pointer_.at = now_;
        pointer_.buttons = (left_ ? 1 : 0) + (right_ ? 2 : 0) + (middle_ ? 4 : 0);
        track_.add(pointer_);
    }

    void movePointer(const MouseEvent& event) {
        const int pixels = video_.cellSize;
        cell_ = {event.x < 0 ? -1 : event.x / pixels, event.y < 0 ? -1 : event.y / pixels};
        // EVF writes this corner for anywhere outside, and the pointer should not be seen to jump there.
        if (cell_ == Cell{game_.size().width, game_.size().height} &&
            event.x % pixels + event.y % pixels == 0)
            return;
        pointer_.x = eighthsOf(event.x, pixels);
        pointer_.y = eighthsOf(event.y, pixels);
    }

    void pressLeft(bool shift) {
        left_ = leftSeen_ = true;
        shift_ = shift;
        leftSpent_ = false;
        if ((buttonRules_.opensOnPress || buttonRules_.opensOnDrag) && !right_) {
            clickLeft();
            clickedOnPress_ = true;
        }
    }

    void releaseLeft() {
        // Programs that record from the start of the clock lack the first press.
        const bool wasDown = left_ || !leftSeen_;
        if (wasDown && right_)
            chordWithBoth();
        else if (wasDown && !leftSpent_ && !clickedOnPress_)
            clickLeft();
        left_ = shift_ = leftSpent_ = clickedOnPress_ = false;
        leftSeen_ = true;
    }

    void clickLeft() {
        const bool chords = shift_ || (buttonRules_.leftChords && isOnNumber());
        click(chords ? Action::Chord : Action::Open);
    }

    void pressRight() {
        right_ = true;
        // On a number it may yet become half of a chord, so it is judged at its release.
        rightIdle_ = !left_ && isOnNumber() && !(buttonRules_.rightFlagsAround && flagAround());
        if (!left_ && sight() && !isOnNumber())
            click(labelAction());
    }

    /// A press goes from plain to flag, to question mark where those are on, and back to plain.
    Action labelAction() {
        // Two presses in one instant are how `rawvfText` writes a move against that order.
        if (buttonRules_.marks && next_ + 1 < video_.events.size() &&
            video_.events[next_ + 1] == video_.events[next_] &&
            video_.events[next_].input == Input::RightPress) {
            ++next_;
            return sight() == Sight::Covered ? Action::Mark : Action::Flag;
        }
        const bool marks = sight() == Sight::Question || (buttonRules_.marks && sight() == Sight::Flag);
        return marks ? Action::Mark : Action::Flag;
    }

    bool flagAround() {
        int covered = 0;
        forEachNeighbour(game_.size(), cell_,
                         [&](Cell next) { covered += isNumber(game_.sight(next)) ? 0 : 1; });
        const std::size_t before = steps_.size();
        if (covered == video_.layout[cell_])
            forEachNeighbour(game_.size(), cell_, [&](Cell next) {
                if (game_.sight(next) != Sight::Flag)
                    play({Action::Flag, next});
            });
        return steps_.size() > before;
    }

    void releaseRight() {
        if (right_ && left_) {
            chordWithBoth();
            leftSpent_ = !buttonRules_.leftOpensAfterChord;
        } else if (rightIdle_) {
            track_.note(Note::WastedClick, now_, game_.size().clamp(cell_));
        }
        right_ = rightIdle_ = shift_ = false;
    }

    void chordWithBoth() {
        rightIdle_ = false;
        click(Action::Chord);
    }

    void releaseMiddle() {
        middle_ = false;
        click(Action::Chord);
    }

    std::optional<Sight> sight() const {
        return game_.size().contains(cell_) ? std::optional(game_.sight(cell_)) : std::nullopt;
    }

    bool isOnNumber() const { return isNumber(sight().value_or(Sight::Covered)); }

    void click(Action action) {
        if (sight() && !play({action, cell_}))
            track_.note(Note::WastedClick, now_, cell_);
    }

    bool play(const Game::Move& move) {
        std::optional<std::vector<Cell>> exposed = step(move);
        if (exposed && buttonRules_.openingsRemoveFlags)
            openFlagsBesideZeros(std::move(*exposed));
        return exposed.has_value();
    }

    /// Parlor's openings stop at a flag, so going through one takes two moves.
    void openFlagsBesideZeros(std::vector<Cell> exposed) {
        for (std::size_t index = 0; index < exposed.size(); ++index) {
            if (video_.layout[exposed[index]] != 0)
                continue;
            forEachNeighbour(game_.size(), exposed[index], [&](Cell next) {
                if (game_.sight(next) == Sight::Flag && step({Action::Flag, next}))
                    std::ranges::copy(step({Action::Open, next}).value(), std::back_inserter(exposed));
            });
        }
    }

    /// The cells that the move exposed. Nothing if the rules refuse it.
    std::optional<std::vector<Cell>> step(const Game::Move& move) {
        const std::optional<Refusal> refusal = game_.refusal(move);
        // Without this flag, later clicks on its cell would do what they did not.
        if (refusal == Refusal::NoMoreFlags)
            throw InputError(place_,
                             say("A game can have {} more flags than mines at most.", -lowestCounter));
        if (refusal)
            return std::nullopt;
        if (steps_.size() == mostReplaySteps)
            throw InputError(place_,
                             say("A replay can have {} moves at most.", groupedNumber(mostReplaySteps)));
        steps_.push_back({now_, Game::moveText(move)});
        return game_.play(move).exposed;
    }

    Place place_;
    const Video& video_;
    ButtonRules buttonRules_;
    Game game_;
    std::vector<Step> steps_;
    Track track_;

    std::size_t next_ = 0;
    Milliseconds start_{}; ///< The first opening, by the file's clock.
    Milliseconds now_{};
    Cell cell_;
    TrackPoint pointer_;

    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    bool shift_ = false;
    bool leftSeen_ = false;
    bool leftSpent_ = false; ///< It has had its chord, and its release does nothing.
    bool clickedOnPress_ = false;
    bool rightIdle_ = false; ///< Its press has changed nothing so far.
};

/// The habits that files do not record, in every mix, those nearest to the file's own word first.
std::vector<ButtonRules> otherButtonRules(const Video& video) {
    constexpr std::array habits{&ButtonRules::leftChords, &ButtonRules::openingsRemoveFlags,
                                &ButtonRules::leftOpensAfterChord, &ButtonRules::marks};
    const int count = static_cast<int>(habits.size()) - (video.marksInDoubt ? 0 : 1);
    std::vector<ButtonRules> mixes;
    for (int changes = 1; changes <= count; ++changes)
        for (unsigned mix = 1; mix < 1U << count; ++mix) {
            if (std::popcount(mix) != changes)
                continue;
            ButtonRules& buttonRules = mixes.emplace_back(video.buttonRules);
            for (int habit = 0; habit < count; ++habit)
                buttonRules.*habits.at(habit) ^= (mix >> habit & 1U) != 0;
        }
    return mixes;
}

} // namespace

Record recordOf(const Place& place, const Video& video) {
    Playback usual(place, video, video.buttonRules);
    if (video.statedOutcome && !usual.endsAsStated())
        for (const ButtonRules& buttonRules : otherButtonRules(video))
            if (Playback other(place, video, buttonRules); other.endsAsStated())
                return std::move(other).record();
    return std::move(usual).record();
}

} // namespace parlor::mines
