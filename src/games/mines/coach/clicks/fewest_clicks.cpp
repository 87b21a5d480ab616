#include "games/mines/coach/clicks/fewest_clicks.h"

#include "games/mines/coach/clicks/chord_search.h"

namespace parlor::mines {
namespace {

/// The widths of the sweeps over a whole board. The first is quick, and nearly always finds the fewest.
/// The second proves that, and bounds the memory.
constexpr std::array<std::size_t, 2> sweepWidths{100, 150'000};

/// Makes the moves that a set of chords stands for.
class LinePlayer {
public:
    LinePlayer(Game game, ChordSet chords) : game_(std::move(game)), chords_(std::move(chords)) {}

    std::vector<Game::Move> play() && {
        forEachCell(game_.size(), [this](Cell cell) {
            if (game_.sight(cell) == Sight::Flag && game_.layout()[cell] != mine)
                make({Action::Flag, cell});
            if (isNumber(game_.sight(cell)))
                pending_.push_back(cell);
        });
        chordPending();
        // A chain is started at its opening if it has one, since that uncovers the chords beside it too.
        openEach([this](Cell cell) { return game_.layout()[cell] == 0; });
        openEach([this](Cell cell) { return chords_[cell] != 0; });
        openEach([this](Cell cell) { return game_.layout()[cell] != mine; });
        return std::move(moves_);
    }

private:
    void make(const Game::Move& move) {
        if (game_.refusal(move))
            return;
        moves_.push_back(move);
        std::ranges::copy(game_.play(move).exposed, std::back_inserter(pending_));
    }

    void chordPending() {
        while (!pending_.empty()) {
            const Cell cell = pending_.back();
            pending_.pop_back();
            if (std::exchange(chords_[cell], 0) == 0)
                continue;
            forEachNeighbour(game_.size(), cell, [this](Cell next) {
                if (game_.layout()[next] == mine && game_.sight(next) != Sight::Flag)
                    make({Action::Flag, next});
            });
            make({Action::Chord, cell});
        }
    }

    template <class Wanted>
    void openEach(Wanted wanted) {
        forEachCell(game_.size(), [&](Cell cell) {
            if (!wanted(cell))
                return;
            make({Action::Open, cell});
            chordPending();
        });
    }

    Game game_;
    ChordSet chords_;
    /// The uncovered cells that may be chords.
    std::vector<Cell> pending_;
    std::vector<Game::Move> moves_;
};

class ClickSearch {
public:
    ClickSearch(const Game& game, const Budget& budget)
        : game_(game), budget_(budget), lines_(std::min(game.size().width, game.size().height)),
          chords_(game.size()), best_{LinePlayer(game, chords_).play()} {}

    ClickLine run() && {
        const ChordProblem problem = chordProblemOf(game_, chords_, {0, lines_});
        const std::optional<std::vector<Stage>> stages = stagesOf(problem);
        if (!stages)
            improveByBands();
        for (const std::size_t width : sweepWidths) {
            if (!stages || best_.optimal || (width != sweepWidths.front() && budget_.spent()))
                break;
            const ChordChoice choice = searchChords(*stages, width, budget_);
            adopt(problem, choice, {0, lines_});
            offerChords();
            best_.optimal = choice.optimal;
        }
        return std::move(best_);
    }

private:
    void adopt(const ChordProblem& problem, const ChordChoice& choice, Band band) {
        const Size size = game_.size();
        forEachCell(size, [&](Cell cell) {
            if (const int line = size.width >= size.height ? cell.y : cell.x;
                line >= band.first && line < band.end)
                chords_[cell] = 0;
        });
        for (const int index : choice.chords)
            chords_[problem.chords[index].cell] = 1;
    }

    bool offerChords() {
        std::vector<Game::Move> moves = LinePlayer(game_, chords_).play();
        const bool better = moves.size() < best_.moves.size();
        if (better)
            best_.moves = std::move(moves);
        return better;
    }

    void improve(Band band, std::size_t width) {
        const ChordProblem problem = chordProblemOf(game_, chords_, band);
        if (const std::optional<std::vector<Stage>> stages = stagesOf(problem)) {
            adopt(problem, searchChords(*stages, width, budget_), band);
        } else if (const int middle = (band.first + band.end) / 2; middle > band.first) {
            improve({band.first, middle}, width);
            improve({middle, band.end}, width);
        }
    }

    /// For a board too wide for one sweep: each band's best chords in turn, with the others held fixed.
    void improveByBands() {
        constexpr int bandLines = 10;
        constexpr std::size_t quickWidth = 16;
        constexpr std::size_t thoroughWidth = 400;
        for (int round = 0, failures = 0; failures < 2 && (round == 0 || !budget_.spent()); ++round) {
            // The seams move from round to round.
            for (int first = -(round * 3 % bandLines); first < lines_ && (round == 0 || !budget_.spent());
                 first += bandLines)
                improve({std::max(first, 0), std::min(first + bandLines, lines_)},
                        round == 0 ? quickWidth : thoroughWidth);
            failures = offerChords() ? 0 : failures + 1;
        }
    }

    const Game& game_;
    const Budget& budget_;
    int lines_;
    ChordSet chords_;
    ClickLine best_;
};

} // namespace

ClickLine fewestClicks(const Game& game, const Budget& budget) {
    Game laid = game;
    laid.layMinesNow();
    return ClickSearch(laid, budget).run();
}

} // namespace parlor::mines
