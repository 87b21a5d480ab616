#include "games/bubbles/formats/rows.h"
#include "games/bubbles/rules/deal.h"
#include "games/decorations.h"
#include "games/mines/formats/board_link.h"
#include "games/mines/formats/game_file.h"
#include "games/mines/formats/position_file.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

// Random boards are written in each notation, and must read back as they were.
namespace parlor {
namespace {

using namespace test;

constexpr int rounds = 40;

template <class Value>
CellTexts textsOf(const Grid<Value>& grid, const std::vector<std::string>& words) {
    CellTexts rows(grid.size().height);
    forEachCell(grid.size(),
                [&](Cell cell) { rows[cell.y].push_back(words.at(static_cast<std::size_t>(grid[cell]))); });
    return rows;
}

std::vector<std::string> wordsOf(std::string_view text) {
    const std::vector<std::string_view> words = splitWords(text);
    return {words.begin(), words.end()};
}

mines::Layout randomLayout(Random& random, int largest = 16) {
    const Size size{4 + random.below(largest - 3), 4 + random.below(largest - 3)};
    return mines::layMines(
        {.board = {size, 1 + random.below(size.area() / 4)}, .seed = random.nextSeed(), .first = Cell{1, 1}});
}

TEST(Notations, MinesweeperLayoutsReadBack) {
    Random random(1);
    for (const Decoration& decoration : decorations())
        for (const char* words :
             {". . . . . . . . . *", "0 1 2 3 4 5 6 7 8 *", ". 1 2 3 4 5 6 7 8 *", "0 0 0 0 0 0 0 0 0 1",
              "0 1 2 3 4 5 6 7 8 -1", "0 1 2 3 4 5 6 7 8 X",
              "0️⃣ 1️⃣ 2️⃣ 3️⃣ 4️⃣ 5️⃣ 6️⃣ 7️⃣ 8️⃣ 💣",
              "⬜ 1⃣ 2⃣ 3⃣ 4⃣ 5⃣ 6⃣ 7⃣ 8⃣ 💥", ":zero: :one: :two: :three: :four: :five: :six: :seven: :eight: :bomb:"})
            for (int round = 0; round < rounds / 4; ++round) {
                const mines::Layout layout = randomLayout(random);
                const std::string text = decoration.write(textsOf(layout, wordsOf(words)));
                mines::Layout read;
                ASSERT_EQ(errorOf([&] {
                              read = layMines(mines::readGameFile({"board", text}).deal);
                          }),
                          "(accepted)")
                    << text;
                ASSERT_EQ(read, layout) << decoration.name << '\n' << text;
            }
}

TEST(Notations, MinesweeperPositionsReadBackWithAndWithoutAHeader) {
    Random random(2);
    for (const Decoration& decoration : decorations())
        for (int round = 0; round < rounds; ++round) {
            mines::Game game(mines::dealOf(randomLayout(random)));
            game.play({mines::Action::Open, {1, 1}});
            if (game.outcome() != Outcome::Playing)
                continue;
            const mines::Position position = positionOf(game);
            std::vector<std::string> words = wordsOf("0 1 2 3 4 5 6 7 8");
            const bool blank =
                decoration.takesBlanks && round % 4 == 3 &&
                decoration.write({{"", ""}, {"", ""}}).find_first_of("|│[") != std::string::npos;
            words.resize(static_cast<std::size_t>(mines::Sight::Covered) + 1,
                         blank ? "" : std::array{"H", "⬜", ".", "?"}.at(round % 4));
            const std::string rows = decoration.write(textsOf(position.sights, words));
            const std::string header =
                fmt::format("{}x{}x{}\n", game.size().width, game.size().height, position.mines);
            const std::string text =
                round % 2 == 0 || decoration.name == "in a message" ? rows : header + rows;
            Grid<mines::Sight> read;
            ASSERT_EQ(errorOf([&] { read = mines::readTypedBoard(decodeText("p", text)).sights(); }),
                      "(accepted)")
                << text;
            ASSERT_EQ(read, position.sights) << decoration.name << '\n' << text;
        }
}

TEST(Notations, LinksAndTathamsIdsReadBack) {
    Random random(3);
    for (int round = 0; round < rounds; ++round) {
        const mines::Layout layout = randomLayout(random, round % 2 == 0 ? 16 : 120);
        EXPECT_EQ(layMines(mines::readGameFile({"", "look: <" + mines::ziniLink(layout) + ">."}).deal),
                  layout);
        std::string id = fmt::format("{}x{}:1,1,u", layout.size().width, layout.size().height);
        for (int start = 0; start < layout.size().area(); start += 4) {
            int digit = 0;
            for (int index = start; index < start + 4; ++index)
                digit =
                    digit * 2 +
                    (index < layout.size().area() && layout[layout.size().cellAt(index)] == mines::mine ? 1
                                                                                                        : 0);
            id += fmt::format("{:x}", digit);
        }
        const mines::Deal deal = mines::readGameFile({"", id}).deal;
        EXPECT_EQ(layMines(deal), layout);
        EXPECT_EQ(deal.first, (Cell{1, 1}));
    }
}

/// With every colour, and some of it popped.
bubbles::Board randomBubbles(Random& random, int pops) {
    for (;;) {
        bubbles::Board board = bubbles::randomBoard({4 + random.below(27), 4 + random.below(8)}, 4, random);
        for (int pop = 0; pop < pops && bubbles::hasMove(board); ++pop)
            bubbles::removeArea(board, bubbles::areasOn(board).back());
        const bool keepsItsSize =
            board[{board.size().width - 1, board.size().height - 1}] != bubbles::noBubble &&
            board[{0, 0}] + board[{1, 0}] + board[{2, 0}] > 0;
        if (keepsItsSize && std::ranges::count(board, 1) > 0)
            return board;
    }
}

TEST(Notations, BubbleBoardsReadBack) {
    Random random(4);
    for (const Decoration& decoration : decorations())
        for (const char* cells : {". 1 2 3 4", "-1 0 1 2 3", ". R B Y G", "⬜ 🔴 🔵 🟡 🟢"})
            for (int round = 0; round < rounds / 4; ++round) {
                std::vector<std::string> words = wordsOf(cells);
                // Letters under a row of letters are all bubbles.
                if (decoration.name == "header row" && words[1].find_first_of("01") == std::string::npos)
                    continue;
                words[0] = decoration.takesBlanks && round % 2 == 0 ? "" : words[0];
                const bubbles::Board board = randomBubbles(random, round % 5);
                const std::string text = decoration.write(textsOf(board, words));
                bubbles::Board read;
                ASSERT_EQ(errorOf([&] { read = bubbles::readBoard(decodeText("b", text)); }), "(accepted)")
                    << text;
                ASSERT_EQ(read, board) << decoration.name << '\n' << text;
            }
}

TEST(Notations, TathamsSameGameIdsReadBack) {
    Random random(5);
    for (int round = 0; round < rounds; ++round) {
        const bubbles::Board board = randomBubbles(random, 0);
        const std::string cells = linesOf(textsOf(board, wordsOf("0 1 2 3 4")), "", ",", ",");
        const TextFile file{
            "", fmt::format("{}x{}c4s{}:{}", board.size().width, board.size().height, 1 + round % 2, cells)};
        EXPECT_EQ(bubbles::readBoard(file), board);
        EXPECT_EQ(bubbles::scoringNamedIn(file),
                  round % 2 == 0 ? bubbles::Scoring::Classic : bubbles::Scoring::SameGame);
    }
}

TEST(Notations, EachTypedSampleGivesItsValueAsAFileAndOnStandardInput) {
    const std::optional<std::string> table = sample("typed/expected.tsv");
    if (!table)
        GTEST_SKIP() << "PARLOR_SAMPLES_DIR is not set";
    const std::string text = bytesOf(*table);
    std::string_view rest = text;
    ASSERT_TRUE(takeLine(rest).starts_with("file") && !rest.empty());
    while (!rest.empty()) {
        const std::string line(takeLine(rest));
        const std::string file = sample("typed/" + line.substr(0, line.find('\t'))).value();
        const std::string command = line.substr(line.find('\t'), line.rfind('\t') - line.find('\t'));
        for (const std::string& source : {file, std::string("-")}) {
            Words arguments = wordsOf(replaced(command, "WORDS", bytesOf(file)) + " --json");
            std::ranges::replace(arguments, std::string("FILE"), source);
            const Finished finished = cli(arguments, bytesOf(file));
            ASSERT_EQ(finished.err, "") << line;
            const nlohmann::json expected = nlohmann::json::parse(line.substr(line.rfind('\t')));
            for (const auto& [key, value] : expected.items())
                EXPECT_EQ(lastObject(finished)[key], value) << line;
        }
    }
}

} // namespace
} // namespace parlor
