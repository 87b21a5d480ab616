#include "games/mines/rules/game.h"

#include "core/cell_move.h"
#include "core/error.h"
#include "core/say.h"
#include "core/text.h"

namespace parlor::mines {
namespace {

constexpr std::array<std::string_view, 4> verbs{"open", "flag", "chord", "mark"};

} // namespace

Game::Game(const Deal& deal)
    : deal_(deal), covers_(deal.board.size), safeCellsLeft_(deal.board.size.area() - deal.board.mines) {
    if (deal.exposed.empty())
        return;
    layout_ = layMines(deal);
    for (const Cell cell : deal.exposed)
        setCover(cell, Cover::Exposed);
    for (const Cell cell : deal.flagged)
        setCover(cell, Cover::Flag);
    safeCellsLeft_ -= static_cast<int>(deal.exposed.size());
    noticeWin();
}

Sight Game::sight(Cell cell) const {
    const bool lost = outcome_ == Outcome::Lost;
    const Cover cover = covers_[cell];
    if (cover == Cover::Exposed)
        return layout_[cell] == mine ? Sight::Exploded : static_cast<Sight>(layout_[cell]);
    if (cover == Cover::Flag)
        return lost && layout_[cell] != mine ? Sight::WrongFlag : Sight::Flag;
    if (lost && layout_[cell] == mine)
        return Sight::Mine;
    return cover == Cover::Question ? Sight::Question : Sight::Covered;
}

Game::Move Game::parseMove(std::string_view text) {
    if (const std::optional<CellMove> move = parseCellMove(text))
        for (std::size_t index = 0; index < verbs.size(); ++index)
            if (move->verb == verbs[index] || move->verb == verbs[index].substr(0, 1))
                return {static_cast<Action>(index), move->cell};
    throw InputError(
        say(R"({} is not a move. Type "open X Y", "flag X Y" or "chord X Y".)", quotedText(text)));
}

std::string Game::moveText(const Move& move) {
    return cellMoveText(verbs.at(static_cast<int>(move.action)), move.cell);
}

std::optional<Refusal> Game::refusal(const Move& move) const {
    if (outcome_ != Outcome::Playing)
        return Refusal::GameOver;
    if (!size().contains(move.cell))
        return Refusal::OffBoard;
    if (move.action == Action::Chord)
        return chordRefusal(move.cell);
    const Cover cover = covers_[move.cell];
    if (cover == Cover::Exposed)
        return Refusal::Exposed;
    if (move.action == Action::Open && cover == Cover::Flag)
        return Refusal::Flagged;
    if (move.action == Action::Open && awaitsBoard())
        return Refusal::NotDealt;
    if (move.action == Action::Flag && cover != Cover::Flag && counter() <= lowestCounter)
        return Refusal::NoMoreFlags;
    return std::nullopt;
}

std::optional<Refusal> Game::chordRefusal(Cell cell) const {
    if (covers_[cell] != Cover::Exposed)
        return Refusal::NotANumber;
    int flags = 0;
    int openable = 0;
    forEachNeighbour(size(), cell, [&](Cell next) {
        flags += covers_[next] == Cover::Flag ? 1 : 0;
        openable += canOpen(next) ? 1 : 0;
    });
    if (flags != layout_[cell])
        return Refusal::FlagsDiffer;
    return openable == 0 ? std::optional(Refusal::NothingToChord) : std::nullopt;
}

Game::Effect Game::play(const Move& move) {
    Effect effect;
    const Cell cell = move.cell;
    switch (move.action) {
    case Action::Flag: setCover(cell, covers_[cell] == Cover::Flag ? Cover::Plain : Cover::Flag); break;
    case Action::Mark:
        setCover(cell, covers_[cell] == Cover::Question ? Cover::Plain : Cover::Question);
        break;
    case Action::Chord: forEachNeighbour(size(), cell, [&](Cell next) { expose(next, effect); }); break;
    case Action::Open:
        if (!started()) {
            if (deal_.mines.empty())
                deal_.first = deal_.first.value_or(cell);
            layout_ = layMines(deal_);
        }
        expose(cell, effect);
        break;
    }
    noticeWin();
    return effect;
}

void Game::noticeWin() {
    if (outcome_ != Outcome::Playing || safeCellsLeft_ > 0)
        return;
    outcome_ = Outcome::Won;
    forEachCell(size(), [&](Cell cell) {
        if (layout_[cell] == mine)
            setCover(cell, Cover::Flag);
    });
}

void Game::setCover(Cell cell, Cover cover) {
    flags_ += (cover == Cover::Flag ? 1 : 0) - (covers_[cell] == Cover::Flag ? 1 : 0);
    covers_[cell] = cover;
}

void Game::expose(Cell start, Effect& effect) {
    const auto uncover = [&](Cell cell) {
        if (!canOpen(cell))
            return;
        covers_[cell] = Cover::Exposed;
        effect.exposed.push_back(cell);
        if (layout_[cell] == mine)
            outcome_ = Outcome::Lost;
        else
            --safeCellsLeft_;
    };
    // The list of exposed cells doubles as the queue of a breadth-first flood.
    std::size_t next = effect.exposed.size();
    for (uncover(start); next < effect.exposed.size(); ++next)
        if (layout_[effect.exposed[next]] == 0)
            forEachNeighbour(size(), effect.exposed[next], uncover);
}

} // namespace parlor::mines
