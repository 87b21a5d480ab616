#include "core/say.h"
#include "core/session.h"
#include "core/text.h"
#include "core/track.h"
#include "core/version.h"
#include "games/mines/formats/player_name.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/stored_board.h"
#include "games/mines/formats/times.h"
#include "games/mines/rules/bbbv.h"

namespace parlor::mines {
namespace {

constexpr int pixelsPerEighth = usualCellSize / TrackPoint::perCell;

struct TimedMove {
    Milliseconds at;
    Game::Move move;
};

/// The steps must be ones that the rules accept.
std::vector<TimedMove> movesThatStood(const std::vector<Step>& steps) {
    std::vector<TimedMove> moves;
    std::vector<Game::Move> undone;
    for (const Step& step : steps) {
        if (step.isUndo()) {
            undone.push_back(moves.back().move);
            moves.pop_back();
        } else if (step.isRedo()) {
            moves.push_back({step.at, undone.back()});
            undone.pop_back();
        } else {
            moves.push_back({step.at, Game::parseMove(step.text)});
        }
    }
    // Readers want the clock to start with the first opening, even where an earlier one was undone.
    for (TimedMove& timed : moves) {
        timed.at = {};
        if (timed.move.action == Action::Open)
            break;
    }
    return moves;
}

std::string secondsOf(Milliseconds time) {
    return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
}

std::string_view levelNameOf(const Board& board) {
    constexpr std::array<std::string_view, 3> names{"Beginner", "Intermediate", "Expert"};
    for (std::size_t level = 0; level < names.size(); ++level)
        if (board == rankedBoards.at(level) || board == boardOf(allLevels.at(level)))
            return names.at(level);
    return "Custom";
}

std::string headerOf(const Record& record, const Layout& layout, Outcome outcome, bool marks,
                     Milliseconds time) {
    const Board board = dealOf(layout).board;
    std::string text = fmt::format("RawVF_Version: Rev6\nProgram: Parlor\nVersion: {}\n", version());
    if (const std::string player = playerName(record.player); !player.empty())
        text += "Player: " + player + '\n';
    if (record.playedAt > 0)
        text += "Timestamp: " + timestampText(record.playedAt) + '\n';
    text += fmt::format(
        "Level: {}\nWidth: {}\nHeight: {}\nMines: {}\nMarks: {}\nSquareSize: {}\nTime: {}\nBBBV: {}\n",
        levelNameOf(board), board.size.width, board.size.height, board.mines, marks ? "On" : "Off",
        usualCellSize, secondsOf(time), bbbvOf(layout));
    if (outcome != Outcome::Playing)
        text += fmt::format("Status: {}\n", keyOf(outcome));
    // UPK, "unfair prior knowledge", keeps a game out of rankings. Players refuse to show "Cheat".
    text += record.ranks() ? "Mode: Classic\nBoard:\n" : "Mode: UPK\nBoard:\n";
    for (const std::string& row :
         rowsOf(board.size, [&](Cell cell) { return layout[cell] == mine ? '*' : '0'; }))
        text += row + '\n';
    return text;
}

class EventWriter {
public:
    EventWriter(const Layout& layout, bool marks, std::vector<TrackPoint> path)
        : game_(dealOf(layout)), marks_(marks), path_(std::move(path)) {}

    void click(const TimedMove& timed) {
        const auto [action, cell] = timed.move;
        followPath(timed.at);
        if (x_ < 0 || y_ < 0 || Cell{x_ / usualCellSize, y_ / usualCellSize} != cell) {
            x_ = cell.x * usualCellSize + usualCellSize / 2;
            y_ = cell.y * usualCellSize + usualCellSize / 2;
        }
        if (action == Action::Open && !game_.started())
            text_ += "0.000 start\n";
        for (const std::string_view event : splitWords(eventsOf(timed.move)))
            write(timed.at, event);
        game_.play(timed.move);
        // The format's reference reader takes a "won" with a time for a click, and crashes.
        if (game_.outcome() != Outcome::Playing)
            text_ += game_.outcome() == Outcome::Won ? "won\n" : secondsOf(timed.at) + " blast\n";
    }

    void followPath(Milliseconds until) {
        for (; next_ < path_.size() && path_[next_].at <= until; ++next_) {
            const TrackPoint& point = path_[next_];
            if (point.x * pixelsPerEighth == x_ && point.y * pixelsPerEighth == y_)
                continue;
            x_ = point.x * pixelsPerEighth;
            y_ = point.y * pixelsPerEighth;
            write(point.at, "mv");
        }
    }

    const std::string& text() const { return text_; }

private:
    std::string_view eventsOf(const Game::Move& move) const {
        if (move.action == Action::Open)
            return "lc lr";
        if (move.action == Action::Chord)
            return "lc rc lr rr";
        // With marks on, presses go round from plain to flag to question mark. A move back takes two.
        const bool forwards = (game_.sight(move.cell) == Sight::Covered) == (move.action == Action::Flag);
        return forwards || !marks_ ? "rc rr" : "rc rc rr";
    }

    void write(Milliseconds at, std::string_view event) {
        const auto counted = [](int pixel) { return pixel < 0 ? 0 : pixel / usualCellSize + 1; };
        text_ += fmt::format("{} {} {} {} ({} {})\n", secondsOf(at), event, counted(x_), counted(y_), x_, y_);
    }

    Game game_;
    bool marks_;
    std::vector<TrackPoint> path_;
    std::size_t next_ = 0;
    int x_ = -1;
    int y_ = -1;
    std::string text_ = "Events:\n";
};

} // namespace

std::string rawvfText(const Record& record) {
    if (record.game != gameKey)
        throw InputError(say("Only a game of Minesweeper can be written as RAWVF."));
    const Game dealt = Game::fromId(GameId::parse(record.id));
    if (!dealt.deal().exposed.empty())
        throw InputError(
            say("This game starts from a position, but a RAWVF replay can only start from a covered "
                "board. Write it as a .parlor replay."));
    const Game end = Session<Game>::replay(dealt, record.steps).game();
    if (end.deal().mines.empty() && !end.deal().first)
        throw InputError(say("No cell of this game has been opened, so it has no board to write yet."));

    const Layout layout = layMines(end.deal());
    const std::vector<TimedMove> moves = movesThatStood(record.steps);
    const bool marks =
        std::ranges::any_of(moves, [](const TimedMove& timed) { return timed.move.action == Action::Mark; });
    const Milliseconds time = std::max(record.time, moves.empty() ? Milliseconds() : moves.back().at);
    EventWriter events(layout, marks, parseTrack(record.track).value_or(std::vector<TrackPoint>()));
    for (const TimedMove& timed : moves)
        events.click(timed);
    if (end.outcome() == Outcome::Playing)
        events.followPath(time);
    return headerOf(record, layout, end.outcome(), marks, time) + events.text();
}

} // namespace parlor::mines
