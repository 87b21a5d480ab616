#include "games/mines/cli/files.h"

#include "core/replay_file.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/mbf.h"
#include "games/mines/formats/position_file.h"
#include "games/mines/formats/rawvf.h"
#include "games/mines/formats/rows.h"
#include "games/mines/play/kind.h"
#include "games/mines/rules/bbbv.h"
#include "games/mines/words/review_parts.h"
#include "games/mines/words/words.h"
#include "terminal/search.h"

namespace parlor::mines {
namespace {

using namespace terminal;

GameFile readAnyGame(const std::string& path) {
    const RawFile file = readRawFile(path);
    if (isGameFile(file))
        return readGameFile(file);
    const std::optional<TextFile> text = asText(file);
    if (!text || !isReplay(*text))
        return readGameFile(file);

    const Record record = readReplay(*text);
    if (record.game != gameKey)
        throw InputError({file.name}, say("This is a replay of another game than Minesweeper."));
    requireSound(record, std::array{kind()}, {file.name});
    const Deal deal =
        Session<Game>::replay(Game::fromId(GameId::parse(record.id)), record.steps).game().deal();
    if (!deal.first && deal.mines.empty())
        throw InputError({file.name}, say("No cell is opened in this game, so it has no mines yet."));
    return {"parlor", deal, record, Milliseconds(record.summary.score)};
}

void describe(const Arguments& arguments, const Console& console) {
    const GameFile file = readAnyGame(*arguments.text("FILE"));
    const auto [size, mines] = file.deal.board;
    const int bbbv = bbbvOf(layMines(file.deal));
    JsonLine object;
    object.add("format", file.format)
        .add("width", size.width)
        .add("height", size.height)
        .add("mines", mines)
        .add("bbbv", bbbv);
    std::string text = say("{}: {}, 3BV {}", upperCase(file.format), boardName(file.deal.board), bbbv);
    if (file.replay) {
        Summary summary = summaryOf(*file.replay);
        summary.score = file.time.count();
        object.add("time_ms", file.time.count())
            .addFlag("won", summary.outcome == Outcome::Won)
            .add("outcome", keyOf(summary.outcome))
            .add("player", file.replay->player)
            .add("figures", summary.figures);
        text += '\n' + say("{} in {}", outcomeText(summary.outcome), secondsText(file.time, 3));
        for (const auto& [name, value] : measureTexts(kind(), summary))
            text += '\n' + say("{}: {}", name, value);
    }
    if (file.deal.first)
        object.add("first", *file.deal.first);
    const std::string id = idOf(file.deal).text();
    const std::string link = ziniLink(layMines(file.deal));
    console.report(object.add("id", id).add("link", link), text + '\n' + say("{}: {}", say("Game ID"), id) +
                                                               '\n' + say("{}: {}", say("ZiNi link"), link));
}

void convert(const Arguments& arguments, const Console& console) {
    const std::string source = *arguments.text("FILE");
    const std::string path = *arguments.text("OUT");
    const auto wants = [&](const char* ending) { return lowerCase(path).ends_with(ending); };
    if (!wants(".mbf") && !wants(".mine") && !wants(".rawvf") && !wants(".parlor") && !wants(".txt"))
        arguments.refuse("OUT", say("a name that ends in .rawvf, .parlor, .mbf, .txt or .mine"));
    const GameFile file = readAnyGame(source);
    if (wants(".mbf"))
        writeTextFile(path, mbfBytes(layMines(file.deal)));
    else if (wants(".txt"))
        writeTextFile(path, joined(layoutRows(layMines(file.deal)), "\n") + '\n');
    else if (!file.replay)
        throw InputError({source},
                         say("This is a board with no moves, so it can be written only as .mbf or .txt."));
    else if (wants(".mine"))
        writeTextFile(path, positionText(positionOf(
                                Session<Game>::replay(Game(file.deal), file.replay->steps).game())));
    else
        writeTextFile(path, wants(".rawvf") ? rawvfText(*file.replay) : replayText(*file.replay));
    console.report(JsonLine().add("file", path), say("Wrote {}.", path));
}

void findFewestClicks(const Arguments& arguments, const Console& console) {
    constexpr double usualSeconds = 20;
    const Deal deal = readAnyGame(*arguments.text("FILE")).deal;
    const ClickLine line = fewestClicks(
        Game(deal), Search(arguments, say("Looking for the fewest clicks"), usualSeconds).budget());
    const int bbbv = bbbvOf(layMines(deal));
    std::vector<std::string> moves;
    std::ranges::transform(line.moves, std::back_inserter(moves), Game::moveText);
    console.report(JsonLine()
                       .add("clicks", line.clicks())
                       .add("bbbv", bbbv)
                       .addFlag("optimal", line.optimal)
                       .add("moves", moves),
                   joined(moves, "\n") + '\n' +
                       say("The fewest clicks, with hindsight: {}. The 3BV is {}.", fewestText(line),
                           groupedNumber(bbbv)));
}

Parameter fileParameter() {
    return {
        "FILE", "",
        say("An AVF, RMV, MVF, EVF, RAWVF or .parlor replay, or a board: MBF, typed rows, a link or an ID"),
        Need::Required};
}

} // namespace

Command replayCommand() {
    return {"replay",
            say("Read a replay or a board, and give its figures"),
            {"mines replay record.avf"},
            {fileParameter()},
            describe};
}

Command clicksCommand() {
    return {"clicks",
            say("Find the fewest clicks that win a board, flags and chords counted"),
            {"mines clicks record.avf", "mines clicks board.txt --time 5 --json"},
            {fileParameter()},
            findFewestClicks};
}

Command convertCommand() {
    return {
        "convert",
        say("Write a replay in another format, or its board or last position"),
        {"mines convert best.parlor best.rawvf", "mines convert record.avf board.mbf"},
        {fileParameter(), {"OUT", "", say("Ends in .rawvf, .parlor, .mbf, .txt or .mine"), Need::Required}},
        convert};
}

} // namespace parlor::mines
