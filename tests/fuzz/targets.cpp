#include "fuzz/targets.h"

#include "core/replay_file.h"
#include "core/track.h"
#include "fuzz/seeds.h"
#include "games/bubbles/formats/rows.h"
#include "games/bubbles/play/kind.h"
#include "games/code/play/kind.h"
#include "games/mice/formats/campaign.h"
#include "games/mice/formats/draft.h"
#include "games/mice/formats/level_file.h"
#include "games/mice/formats/pack.h"
#include "games/mice/formats/save_json.h"
#include "games/mice/play/kind.h"
#include "games/mines/coach/solver.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rows.h"
#include "games/mines/play/kind.h"
#include "play/routing.h"
#include "store/history.h"
#include "store/restore.h"
#include "support/files.h"

#include <sstream>

namespace parlor::fuzz {
namespace {

void require(bool holds, const std::string& promise) {
    if (!holds)
        throw std::logic_error("Broken: " + promise);
}

/// What Parlor wrote itself may not be refused.
template <class Reading>
auto reread(Reading reading) {
    try {
        return reading();
    } catch (const InputError& error) {
        throw std::logic_error(std::string("Parlor refuses what it wrote: ") + error.what());
    }
}

std::span<const GameKind> kinds() {
    static const std::array all{mines::kind(), bubbles::kind(), code::kind(), mice::kind()};
    return all;
}

/// As History and Statistics show it.
void describe(const std::string& game, const Summary& summary, std::int64_t playedAt) {
    const GameKind& kind = kindOf(kinds(), game);
    kind.scoreText(summary.score);
    kind.variantName(summary.variant);
    measureTexts(kind, summary);
    dateText(playedAt);
}

template <class Rules>
Rules dealt(const GameId& id) {
    if constexpr (std::is_same_v<Rules, mice::Run>)
        return Rules(mice::builtInLevel(mice::builtInNumberOf(id)));
    else
        return Rules::fromId(id);
}

template <class Rules>
void playAs(const GameId& id, std::istream& moves) {
    Session<Rules> session(dealt<Rules>(id));
    require(reread([&] { return dealt<Rules>(session.id()); }) == session.game(),
            "a deal's ID deals it again");
    for (std::string line; std::getline(moves, line);) {
        if constexpr (RealTime<Rules>)
            // Hours of standing still would only slow the search.
            if (mice::parseInputs(line).size() != 1 || mice::parseInput(line).ticks > 600)
                return;
        session.repeat(Step{{}, line});
    }
    const auto again = [&] {
        return Session<Rules>::replay(dealt<Rules>(session.id()), session.steps()).game();
    };
    require(reread(again) == session.game(), "an ID and its steps give the same game again");
}

void playAny(const GameId& id, std::istream& moves) {
    if (id.game() == mines::gameKey)
        playAs<mines::Game>(id, moves);
    else if (id.game() == bubbles::gameKey)
        playAs<bubbles::Game>(id, moves);
    else if (id.game() == code::gameKey)
        playAs<code::Game>(id, moves);
    else
        playAs<mice::Run>(id, moves);
}

/// With its check character put right, or nearly every mutation would end there.
GameId mendedId(std::string text) {
    if (GameId::resembles(text))
        for (const char check : std::string_view("0123456789abcdefghjkmnpqrstvwxyz")) {
            text.back() = check;
            try {
                return GameId::parse(text);
            } catch (const InputError&) {
                continue;
            }
        }
    return GameId::parse(text);
}

void takeId(const std::string& bytes) {
    const GameId id = mendedId(bytes);
    require(reread([&] { return GameId::parse(id.text()); }) == id, "an ID reads back");
    std::istringstream none;
    playAny(id, none);
}

void takeMoves(const std::string& bytes) {
    std::istringstream lines(bytes);
    std::string id;
    std::getline(lines, id);
    playAny(GameId::parse(id), lines);
}

void takeRecord(const Record& record) {
    describe(record.game, record.summary, record.playedAt);
    pointAt(parseTrack(record.track).value(), record.time / 2);
    const Record again = reread([&] { return readReplay(decodeText("", replayText(record))); });
    require(again.steps == record.steps && !flawOf(again, kinds()), "a sound replay is exported as one");
}

void takeReplay(const std::string& bytes) {
    const TextFile file = decodeText("game", bytes);
    isReplay(file);
    const Record record = readReplay(file);
    requireSound(record, kinds(), {});
    takeRecord(record);
}

void takeBackup(const std::string& bytes) {
    const test::TempFolder folder;
    store::Store store(folder / "data");
    const std::string backup = folder.write("backup.db", bytes);
    store::restore(store, backup, {}, kinds());
    require(reread([&] { return store::restore(store, backup, {}, kinds()).gamesAdded; }) == 0,
            "a second restore adds nothing");
    const store::History history(store);
    for (const store::Listing& game : history.list({})) {
        const Record record = reread([&] { return history.load(game.number); });
        require(!flawOf(record, kinds()), "a restored game verifies");
        describe(record.game, record.summary, record.playedAt);
    }
}

void takeLevel(const std::string& name, const std::string& bytes) {
    const TextFile text = decodeText(name, bytes);
    mice::isTiledMap(text);
    const mice::LevelFile file = mice::readLevel(text);
    const auto again = [&] {
        return mice::readLevel(decodeText("", mice::titledLevelCsv(file.level, file.title)));
    };
    require(reread(again).level == file.level, "a level is saved as it was read");
    mice::Run(file.level).play({{.right = true, .jump = true}, 20});
}

/// The editor's two texts: its stored draft, and what is pasted into it.
void takeDraft(const std::string& bytes) {
    const std::optional<mice::Draft> draft = mice::parseDraft(bytes);
    const std::optional<mice::Level> clip = mice::parseClip(bytes);
    if (!draft && !clip)
        throw InputError("no tiles");
    require(!draft || mice::parseDraft(mice::draftText(*draft)) == draft, "a draft is stored as it was read");
    const mice::Level& tiles = clip ? *clip : draft->design.tiles;
    require(mice::parseClip(mice::clipText(tiles)) == tiles, "tiles are pasted as they were copied");
}

void takePack(const std::string& bytes) {
    const mice::Pack pack = mice::readPack(decodeText("a.micepack", bytes)).pack;
    require(reread([&] {
                return mice::readPack({"a.micepack", mice::packText(pack)});
            }).pack == pack,
            "a pack is saved as it was read");
}

void takeSaveJson(const std::string& bytes) {
    const mice::Progress progress = mice::readSaveJson(decodeText("save.json", bytes));
    require(reread([&] {
                return mice::readSaveJson({"", mice::saveJson(progress)});
            }) == progress,
            "progress is saved as it was read");
}

void takePosition(const std::string& bytes) {
    const TextFile file = decodeText("position", bytes);
    const mines::Position position = mines::readTypedBoard(file).position();
    require(reread([&] {
                return mines::readTypedBoard({"", mines::positionText(position)}).position();
            }) == position,
            "a position is saved as it was read");
    try {
        mines::Solver solver;
        const mines::Analysis& analysis = solver.analyze(position);
        forEachCell(position.size(), [&](Cell cell) {
            require(analysis.chances[cell] >= 0 && analysis.chances[cell] <= 1, "a chance is from 0 to 1");
        });
    } catch (const mines::Impossible&) {
        throw InputError("impossible");
    }
}

void takeBubbleBoard(const std::string& bytes) {
    const TextFile file = decodeText("board", bytes);
    bubbles::scoringNamedIn(file);
    const bubbles::Board board = bubbles::readBoard(file);
    require(reread([&] {
                return bubbles::readBoard({"", joined(bubbles::boardRows(board), "\n")});
            }) == board,
            "a board is saved as it was read");
}

void takeTypedLayout(const std::string& bytes) {
    const mines::Deal deal = mines::readGameFile({"board", bytes}).deal;
    const mines::Layout layout = layMines(deal);
    require(reread([&] { return mines::dealOf(mines::idOf(deal)); }) == deal, "its ID names the board");
    for (const std::string& text : {mines::ziniLink(layout), joined(mines::layoutRows(layout), "\n")})
        require(layMines(reread([&] {
                             return mines::readGameFile({"", text});
                         }).deal) == layout,
                "a board is written as it was read");
}

void takeAnswer(const std::string& bytes) {
    const code::Answer answer = code::parseAnswer(bytes);
    require(reread([&] { return code::parseAnswer(code::answerText(answer)); }) == answer,
            "an answer is written as it was read");
}

void takePasted(const std::string& bytes) {
    for (const GameKind& kind : kinds())
        reread([&] { return kind.fit ? kind.fit({"text", bytes}) : Fit::No; });
    const play::Destination found = play::destinationOf({"text", bytes}, kinds(), std::nullopt);
    if (!found.id && found.games.empty())
        throw InputError("nowhere");
}

Target minesFile(const std::string& format) {
    const auto take = [format](const std::string& bytes) {
        const mines::GameFile file = mines::readGameFile({"game." + format, bytes});
        require(reread([&] { return mines::dealOf(mines::idOf(file.deal)); }) == file.deal,
                "its ID names the board");
        if (file.replay) {
            require(!flawOf(*file.replay, kinds()), "an imported replay verifies");
            takeRecord(*file.replay);
        }
    };
    return {format, take, [format] { return minesFileSeeds(format); }};
}

} // namespace

std::vector<Target> allTargets() {
    return {{"id", takeId, idSeeds},
            {"moves", takeMoves, moveSeeds},
            {"parlor", takeReplay, replaySeeds},
            {"backup", takeBackup, backupSeeds},
            {"level", [](const std::string& bytes) { takeLevel("level.csv", bytes); }, levelSeeds},
            {"tiled", [](const std::string& bytes) { takeLevel("level.tmx", bytes); }, tiledSeeds},
            {"draft", takeDraft,
             [] {
                 return Seeds{mice::draftText({mice::builtInDesign(1), "a.csv"}), "ST\tLA\tEN\r\nW,D;S\n"};
             }},
            {"pack", takePack,
             [] {
                 return Seeds{"parlor-pack 1\ntitle: T\nauthor: A\nlevel: L\ntip: t\nscenery: moon\nmedals: "
                              "1 2 3\nroute: R*9\nST,P,EN\nSP,CP,W\n"};
             }},
            {"save", takeSaveJson,
             [] {
                 return Seeds{mice::saveJson({3, 1200})};
             }},
            {"position", takePosition, positionSeeds},
            {"bubbles", takeBubbleBoard, bubbleBoardSeeds},
            {"layout", takeTypedLayout, layoutSeeds},
            {"link", takeTypedLayout, linkSeeds},
            {"answer", takeAnswer, [] { return Seeds{"1,2", "OXX-", "BWW", "●○", "1A2B", "2b0w"}; }},
            {"paste", takePasted, pastedSeeds},
            minesFile("mbf"),
            minesFile("avf"),
            minesFile("mvf"),
            minesFile("rmv"),
            minesFile("evf"),
            minesFile("rawvf")};
}

} // namespace parlor::fuzz
