// The boards and positions that people paste, and what is said of anything else.

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "server/no_guess/generate.hpp"
#include "tests/formats/read_file.hpp"

namespace minewire::formats {
namespace {

using namespace std::string_literals;

// The format and the rows, or the refusal's key and its arguments.
std::string reading_of(std::string_view text) {
  try {
    const File file = read_file(text);
    if (const auto* layout = std::get_if<Layout>(&file.content)) {
      return fmt::format("{} {}", name_of(file.format), fmt::join(layout->to_rows(), "/"));
    }
    const Board& board = std::get<Position>(file.content).board;
    return fmt::format("{} {} with {}", name_of(file.format), board.run(0, board.size().cells()),
                       board.mines());
  } catch (const Refusal& refusal) {
    return fmt::format("{}({})", refusal.key().value().name, fmt::join(refusal.arguments(), ", "));
  }
}

void expect_readings(std::initializer_list<std::pair<std::string, std::string_view>> cases) {
  for (const auto& [text, reading] : cases) EXPECT_EQ(reading_of(text), reading) << text;
}

TEST(Grids, AreBoardsWithStarsOrBits) {
  for (const char* text : {"..*\n...", "01*\r\n011\r\n", "00*\n000", "001\n000", "0 0 1\n0 0 0",
                           ".\t.\t*\n.\t.\t.", "0,0,1\n0,0,0", "0, 0, 1\n0, 0, 0", ".  .  *\n.  .  .",
                           "\"0\";\"0\";\"1\"\n\"0\";\"0\";\"0\"", "0,0,1,\n0,0,0,\n,,,"}) {
    EXPECT_EQ(reading_of(text), "grid ..*/...") << text;
  }
  expect_readings({{".*.", "grid .*."},
                   {"..*\n..", "file_row_length(grid, 2, 2, 3)"},
                   {"..*\n.雷.", "file_symbol(grid, 2, \"雷\", 2)"},
                   {"., ., *\n., x, .", "file_symbol(grid, 2, \"x\", 4)"},
                   {".,.,*\n.,,.,.", "file_symbol(grid, 2, \",\", 2)"},
                   {"..*\n[x]", "file_line(grid, 2, \"[x]\")"},
                   {"000\n000", "file_mine_count(grid, 0, 6)"},
                   {std::string(256, '*'), "file_size(grid, 256, 1, 255)"}});
}

TEST(Grids, ArePositionsThatLackTheirTotal) {
  expect_readings({{"01H\n0fh", "file_needs_total(grid, 3, 2, 01H-0FH)"},
                   {"01.\n01.", "file_needs_total(grid, 3, 2, 01H-01H)"},
                   {"01F\n011", "file_needs_total(grid, 3, 2, 01F-011)"},
                   {"3x2x1\n01.\n01.", "mine 01.01. with 1"}});
}

TEST(Grids, AreNotHexadecimalText) {
  expect_readings({{"0201\n0001\n0100", "mbf .*"}, {"0F01\n0001\n0000", "mbf *.............."}});
  EXPECT_EQ(read_file("101000010101").format, Format::mbf);
}

TEST(CopiedBoards, GiveTheRealGridOrElseTheView) {
  const std::string head =
      "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 1\ngame_mode: x\n";
  expect_readings({{head + "[real]\n01*\n011\n\n[view]\n01U\n01U", "metasweeper ..*/..."},
                   {head + "[view]\n01U\n01U\n[REAL]\n01*\n011", "metasweeper ..*/..."},
                   {head + "[view]\n01F\n01U", "metasweeper 01F01. with 1"},
                   {head + "[real]\n*2*\n121", "file_mines_differ(metasweeper, 1, 2)"},
                   {head + "[real]\n01*", "file_damaged(metasweeper)"},
                   {head, "file_cut_short(metasweeper)"},
                   {"# MINESWEEPER-BOARD\n[view]\n1U", "file_needs_total(metasweeper, 2, 1, 1H)"}});
}

TEST(Links, OfThePttaCalculatorAndLlamaSweeperHoldFiveCellsADigit) {
  for (const char* link :
       {"https://example.org/calculator/?b=43&m=208", "https://example.org/#/editor?m=208&c=1&b=43",
        "?b=0403&m=208#top", " b=43&m=208\n"}) {
    EXPECT_EQ(reading_of(link), "link ...*/..../...*") << link;
  }
  EXPECT_EQ(std::get<Layout>(read_file("b=3&m=V" + std::string(95, '0')).content).size(), (Size{30, 16}));
  EXPECT_EQ(std::get<Layout>(read_file("b=510&m=v000000000").content).size(), (Size{5, 10}));
  expect_readings({{"b=43&m=20", "file_cut_short(link)"},
                   {"b=43&m=20z", "file_damaged(link)"},
                   {"b=43&m=%2", "file_damaged(link)"},
                   {"b=4&m=208", "file_no_size(link)"}});
}

TEST(Links, OfMinewireGiveTheBoardThatThePageWouldPlay) {
  const BoardCode code{{{16, 16}, 40, FirstClick::opening, true}, seed_from_text("雷 a+b"), {8, 8}};
  for (const std::string& query :
       {"code=" + code.to_text(), "level=intermediate&seed=%E9%9B%B7+a%2Bb&no_guess=1"s,
        "width=16&height=16&mines=40&no_guess=1&seed=雷%20a%2Bb"s}) {
    const File file = read_file("http://localhost:8080/#/?" + query);
    EXPECT_TRUE(file.code == code) << query;
    EXPECT_TRUE(std::get<Layout>(file.content) == generate(code)) << query;
  }
  expect_readings({{"https://example.org/#/?layout=oox-ooo", "link ..*/..."},
                   {"https://example.org/#/analysis?position=3x2x1-01F-01H", "link 01F01. with 1"},
                   {"https://example.org/#/?level=expert", "file_no_board(link)"},
                   {"https://example.org/#/race/K7QM2X", "file_no_board(link)"},
                   {"#/?code=123", "file_damaged(link)"},
                   {"#/?width=2&height=2&mines=9&seed=1", "file_damaged(link)"}});
}

TEST(OtherFiles, AreNotBlamedOnAFormatThatTheyOnlyBeginLike) {
  for (const std::string& file : {"\0\0\0\x20"s + "ftypisom\0\0\2\0isomiso2"s,  // a film
                                  "\0\0\1\0\1\0\x10\x10\0\0\1\0\x20\0\x68\4"s,  // an icon
                                  "\0\1\0\0\0\x12\1\0\0\4\0\x20GDEF"s,          // a font
                                  "\x1F\x8B\x08\0\0\0\0\0\0\3\3\0\0\0\0\0\0\0\0\0"s, std::string(4096, '\0'),
                                  "2026-01-05 10:00 started"s, "face the music"s,
                                  "*****\nRead me before you start"s, "d41d8cd98f00b204e9800998ecf8427e"s,
                                  "board:\n  name: kanban"s, "p {\n  width: 4px;\n  height: 3px;\n}"s}) {
    EXPECT_EQ(reading_of(file), "file_unknown()") << file;
  }
}

}  // namespace
}  // namespace minewire::formats
