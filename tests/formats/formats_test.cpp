#include <gmock/gmock.h>

#include "common/text.hpp"
#include "server/formats/bytes.hpp"
#include "tests/formats/read_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/refused.hpp"

namespace minewire::formats {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

const Credits kCredits{"Minewire", "Ada", Moment(Millis(1'800'000'000'000))};

Replay replay_of(std::string_view bytes) {
  return std::get<Replay>(read_file(bytes).content);
}

std::string fault_in(std::string_view bytes) {
  return refusal_of([&] { read_file(bytes); });
}

// The moves and the click count that RAWVF events give on this board. (8 8) opens its left side.
//   . . . *
//   . . . .
//   . . . *
std::string played(std::string_view events, std::string_view header = "") {
  std::string text = fmt::format("Width: 4\nHeight: 3\n{}\nBoard:\n000*\n0000\n000*\n0 ", header);
  for (const char c : events) text += c == ';' ? "\n0 " : std::string(1, c);
  const Replay replay = replay_of(text);
  std::string summary;
  for (const auto& [time, move, seat] : replay.moves) {
    const char* name = move.action == Action::reveal  ? "reveal"
                       : move.action == Action::chord ? "chord"
                                                      : "flag";
    summary += fmt::format("{} {} {}, ", name, move.at.x, move.at.y);
  }
  return fmt::format("{}clicks {}", summary, replay.result.clicks);
}

std::string after_start(std::string_view events, std::string_view header = "") {
  return played(fmt::format("lc (8 8); lr (8 8); {}", events), header).substr("reveal 0 0, "s.size());
}

TEST(Mouse, RevealsOnTheReleaseAndFlagsOnThePress) {
  EXPECT_EQ(played("lc (56 8); lr (8 8); rc (56 8); rr (56 40)"), "reveal 0 0, flag 3 0, clicks 2");
}

TEST(Mouse, ChordsOnTheFirstOfTwoReleases) {
  EXPECT_EQ(after_start("lc (8 8); rc (56 8); lr (24 8); rr (40 8)"), "chord 1 0, clicks 2");
  EXPECT_EQ(after_start("lc (8 8); rc (56 8); rr (24 8); lr (56 8)"), "chord 1 0, clicks 2");
  EXPECT_EQ(after_start("cc (8 8); lr (24 8); rr (40 8)"), "chord 1 0, clicks 2");
}

TEST(Mouse, ChordsWithTheMiddleButtonOrShift) {
  EXPECT_EQ(after_start("mc (8 8); mr (24 8); sc (8 8); lr (40 8)"), "chord 1 0, chord 2 0, clicks 3");
}

TEST(Mouse, TheOneAndAHalfClickIsAFlagAndAChord) {
  EXPECT_EQ(after_start("rc (56 40); lc (40 8); lr (40 8); rr (40 8)"), "flag 3 2, chord 2 0, clicks 3");
}

TEST(Mouse, AnIdleRightPressCountsUnlessItBeginsAChord) {
  EXPECT_EQ(after_start("rc (8 8); rr (8 8)"), "flag 0 0, clicks 2");
  EXPECT_EQ(after_start("rc (8 8); mr (24 8); lc (8 8); lr (40 8)"), "chord 1 0, chord 2 0, clicks 3");
  EXPECT_EQ(after_start("rc (-3 8); lc (8 8); lr (40 8)"), "chord 2 0, clicks 2");
}

TEST(Mouse, OffTheBoardAClickIsNoMoveAndAChordIsNothing) {
  EXPECT_EQ(after_start("lc (8 8); lr (-3 8); rc (64 8); rr (8 8); mr (8 48); lc (8 8); lr (8 -0.5)"),
            "clicks 4");
  EXPECT_EQ(played("lc (8 8); lr (-3 8)"), "clicks 0");
}

TEST(Mouse, SuppliesOnlyAMissingFirstPress) {
  EXPECT_EQ(played("pf (56 8); mv (8 8); lr (8 8); lr (56 24)"), "flag 3 0, reveal 0 0, clicks 2");
}

TEST(Mouse, AQuestionMarkTakesOneMoreRightClick) {
  const std::string thrice = "rc (56 8); rr (56 8); rc (56 8); rr (56 8); rc (56 8); rr (56 8)";
  EXPECT_EQ(played(thrice), "flag 3 0, flag 3 0, flag 3 0, clicks 3");
  EXPECT_EQ(played(thrice, "QuestionMarks: ON"), "flag 3 0, flag 3 0, clicks 3");
  EXPECT_EQ(played("mt; " + thrice), "flag 3 0, flag 3 0, clicks 3");
}

TEST(Mouse, FollowsTheHeadersCellSizeAndSuperClick) {
  EXPECT_EQ(played("lc (47 47); lr (47 47)", "SquareSize: 24"), "reveal 1 1, clicks 1");
  EXPECT_EQ(after_start("lc (8 8); lr (8 8)", "SuperClick: On"), "chord 0 0, clicks 2");
}

TEST(Mouse, IgnoresEverythingAfterTheEnd) {
  EXPECT_EQ(played("lc (56 8); lr (56 8); lc (8 8); lr (8 8)"), "reveal 3 0, clicks 1");
}

TEST(Replays, EveryVersionOfEveryFormatGivesTheSameGame) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    const Recording recording = record_events(random_game(seed, {}), kCredits);
    const Replay expected = replay_of(write_rawvf(recording));
    for (const auto& [name, format, bytes] : replay_samples(recording)) {
      SCOPED_TRACE(fmt::format("{}, seed {}", name, seed));
      const File file = read_file(bytes);
      ASSERT_EQ(file.format, format);
      const auto& replay = std::get<Replay>(file.content);
      EXPECT_TRUE(replay.layout == recording.layout);
      EXPECT_TRUE(replay.moves == expected.moves);
      EXPECT_EQ(replay.result.time.count(), recording.time.count());
      EXPECT_EQ(replay.player, "Ada");
    }
  }
}

GameRecord short_game(std::initializer_list<TimedMove> moves) {
  const auto layout = std::make_shared<const Layout>(Size{8, 3}, std::array{7, 23});
  Game game({"g"}, {.spec = {layout->size(), layout->mines()}});
  game.lay(layout, std::nullopt);
  for (const auto& [time, move, seat] : moves) game.play(move, Instant(time));
  return game.record();
}

GameRecord won_in(Millis time) {
  return short_game({{{}, {Action::reveal, {0, 0}}}, {time, {Action::reveal, {7, 1}}}});
}

TEST(Replays, ABinaryFileThatIsCutShortSaysSoAndNamesItsFormat) {
  for (const auto& [name, format, bytes] : replay_samples(record_events(won_in(Millis(1250)), kCredits))) {
    if (format == Format::rawvf) continue;
    // The old MVF begins as a board does, and only its name and checksum follow the events. The last line
    // of an AVF is free text.
    const bool plain_mvf = name == "mvf-0.76" || name == "mvf-0.96";
    const size_t end = bytes.size() - (plain_mvf ? 125 : format == Format::avf ? "Arbiter"s.size() : 0);
    for (size_t length = plain_mvf ? 18 : 6; length < end; ++length) {
      EXPECT_THAT(ascii_lower(fault_in(bytes.substr(0, length))),
                  HasSubstr(fmt::format("this {} replay cannot be read: it is cut short", name_of(format))))
          << name << " cut to " << length;
    }
  }
}

TEST(Evf, WritesVersionFourByteForByte) {
  std::string expected = "\x04\x80\x80\x03\x08\x00\x02\x10\x00\x00\x00\x02\x00\x01\x00\x63XX"s;
  put(expected, 8, 1'799'999'934'365'000);
  put(expected, 8, 1'800'000'000'000'000);
  expected += "Minewire\0Ada\0\0\0\0\0\x01\x00\x01\0\0"s;
  expected += "\x02\0\0\x08\0\x08\x03\0\0\0\0\0\xFF\xFF\xFF\x02\x64\0\x70\0\x10\x03\0\0\0\0\0\0\0\0"s;
  EXPECT_EQ(export_game(won_in(Millis(65'635)), ExportFormat::evf, kCredits), expected);
}

TEST(Evf, WritesVersionThreeByteForByte) {
  std::string expected = "\x03\x80\x80\x03\x08\x00\x02\x10\x00\x00\x00\x02\x01\x00\x63Minewire\0Ada\0\0\0"s;
  expected += "1799999934365000\0"s + "1800000000000000\0XX\0\0\x01\x00\x01"s;
  expected += "\x02\0\0\0\0\x08\0\x08\x03\0\0\0\0\x08\0\x08"s;
  expected += "\x02\x01\0\x63\0\x78\0\x18\x03\x01\0\x63\0\x78\0\x18\xFF"s;
  EXPECT_EQ(export_game(won_in(Millis(65'635)), ExportFormat::evf3, kCredits), expected);
}

TEST(Sets, GiveEachGameAndItsPlace) {
  std::vector<std::string> games{export_game(won_in(Millis(100)), ExportFormat::evf, kCredits),
                                 export_game(won_in(Millis(200)), ExportFormat::evf3, kCredits), "\x04"};
  const std::string bytes = evfs_of(games);
  const FileReader set(bytes);
  ASSERT_EQ(set.games(), 3);
  for (const int game : {1, 2}) {
    const File file = set.read(game);
    EXPECT_EQ(file.format, Format::evfs);
    EXPECT_EQ(std::pair(file.place->game, file.place->games), std::pair(game, 3));
    EXPECT_EQ(std::get<Replay>(file.content).result.time.count(), 100 * game);
  }
  EXPECT_THAT(refusal_of([&] { set.read(3); }), HasSubstr("EVFS set cannot be read: it is cut short"));
  EXPECT_THAT(refusal_of([&] { set.read(4); }), HasSubstr("game is 4, but the file holds 3"));
  EXPECT_THAT(fault_in(bytes.substr(0, 60)), HasSubstr("EVFS set cannot be read: it is cut short"));
}

TEST(Names, AreReadInTheEncodingOfTheirFormat) {
  const auto samples_by = [](const char* player) {
    return replay_samples(record_events(won_in(Millis(100)), {"Minewire", player}));
  };
  const auto in_gbk = samples_by("Wang \xCD\xF5\xD0\xA1\xC3\xF7");
  const auto in_utf8 = samples_by("Wang 王小明");
  for (size_t i = 0; i < in_gbk.size(); ++i) {
    const auto& [name, format, bytes] = in_gbk[i];
    const bool old = format == Format::avf || format == Format::mvf || name == "rmv-1";
    EXPECT_EQ(replay_of(old ? bytes : in_utf8[i].bytes).player, "Wang 王小明") << name;
    // The wrong encoding costs the name, and never the game.
    EXPECT_THAT(replay_of(old ? in_utf8[i].bytes : bytes).player, testing::StartsWith("Wang ")) << name;
  }
}

const std::string kSmallBoard = "Width: 3\nHeight: 2\nBoard:\n*00\n000\nEvents:\n";

TEST(Rawvf, NeedsNoBoardLine) {
  const Replay replay =
      replay_of("Width: 3\nHeight: 2\nRAW_3BV:   \n000\n*00\n0 lr (40 8)\n0.7 lc (8 8)\n0.8 lr (8 8)");
  EXPECT_EQ(replay.result.status, Status::won);
  EXPECT_EQ(replay.result.time.count(), 800);
}

TEST(Rawvf, TimesEachMoveByItsOwnEventWhenTheClockStepsBack) {
  const Replay replay = replay_of(kSmallBoard +
                                  "0.02 lc (40 8)\n0.01 lr (40 8)\n0.5 rc (8 8)\n0.5 rr (8 8)\n"
                                  "0.49 mr (40 8)\n0.92 lc (8 24)\n0.91 lr (8 24)");
  std::vector<int64_t> times;
  times.reserve(replay.moves.size());
  for (const TimedMove& move : replay.moves) times.push_back(move.time.count());
  EXPECT_THAT(times, testing::ElementsAre(0, 490, 490, 900));
}

TEST(Rawvf, StartsAPracticeGameWithItsOpenCellsAndFlags) {
  const std::string start =
      kSmallBoard + "-0.3 mv (1 1)\n-0.001\nflag 1 1\nnumber0 3 1\nnumber1 2 1\n0.000 start\n";
  const Replay replay =
      replay_of(start + "0.4\nclosed 1 2\n2.1 lc (8 24)\n2.1 lr (8 24)\nnumber1 1 2\n2.1 won");
  EXPECT_EQ(replay.result.status, Status::won);
  EXPECT_EQ(replay.result.time.count(), 2100);
  EXPECT_EQ(replay.result.clicks, 3);
  EXPECT_EQ(std::pair(replay.head_start.clicks, replay.head_start.bbbv), std::pair(2, 1));
  EXPECT_THAT(fault_in(kSmallBoard + "-0.001\nnumber1 1 1"), HasSubstr("that cell is a mine"));
  EXPECT_THAT(fault_in(kSmallBoard + "-0.001\nnumber1 4 1"), HasSubstr("off the board"));
  EXPECT_THAT(fault_in(start + "Board:\n00*\n000"), HasSubstr("line 13 starts a second board"));
}

TEST(Rawvf, RefusesAnUnknownEventByItsLine) {
  EXPECT_EQ(fault_in(kSmallBoard + "0 START\n0 sx 4\n0.1 pressed 1 1\nboom\n0.2 Lost"), "accepted");
  EXPECT_THAT(fault_in(kSmallBoard + "0 lc (8 8)\n0.1 lx (8 8)"),
              HasSubstr("line 8 is \"0.1 lx (8 8)\", an unknown event"));
  EXPECT_THAT(fault_in(kSmallBoard + "lc (8 8)"), HasSubstr("line 7 is \"lc (8 8)\", but must be an event"));
}

TEST(Evf, StepsOverAnnotationsAndAConvertersTextsButKeepsTheirTime) {
  std::string bytes = export_game(won_in(Millis(100)), ExportFormat::evf, kCredits);
  bytes.insert(bytes.size() - 15, "\x51\x01\x64\x02xy\xC8\x03imfloating\xC9\x04imtext\0"s);
  bytes.insert(bytes.find("Ada"), "converter\0gbk\0"s);
  bytes[1] |= 0x08;
  const Replay replay = replay_of(bytes);
  EXPECT_EQ(replay.result.time.count(), 110);
  EXPECT_EQ(replay.player, "Ada");
}

TEST(Evf, RefusesWhatItCannotFollow) {
  const auto with = [](ptrdiff_t at, char byte) {
    std::string bytes = export_game(won_in(Millis(100)), ExportFormat::evf, kCredits);
    bytes[at < 0 ? std::ssize(bytes) + at : at] = byte;
    return fault_in(bytes);
  };
  EXPECT_THAT(with(9, 11), HasSubstr("mode 11"));
  EXPECT_THAT(with(6, 3), HasSubstr("states 3 mines, but its board has 2"));
  EXPECT_THAT(with(-9, 50), HasSubstr("unknown code 50"));
}

TEST(Boards, AreNeverTakenForTheFormatWhoseSignatureTheirSizeSpells) {
  for (const Size size : {Size{4, 128}, Size{17, 77}, Size{255, 254}, Size{52, 120}, Size{1, 2}}) {
    const Layout layout(size, std::array{1});
    EXPECT_TRUE(std::get<Layout>(read_file(write_mbf(layout)).content) == layout) << size.width;
  }
}

TEST(Boards, TextIsNeverTakenForABoardOfTheSameLength) {
  // In UTF-16 the mark spells 254x255, and the first digit 48 mines.
  std::string text = "\xFE\xFF";
  for (const char c : fmt::format("{:49}", "04 03 00 01 03 02")) text += {'\0', c};
  EXPECT_EQ(std::get<Layout>(read_file(text).content).size(), (Size{4, 3}));
  EXPECT_THAT(fault_in("\x09\x09\0\2\1\1\1\1"s), HasSubstr("listed twice"));
}

// Which cells are open and which are flagged. No other program can show a mine that was survived.
std::string classic_view(const Layout& layout, Rules rules, std::span<const TimedMove> moves) {
  Minefield field(layout, rules);
  for (const TimedMove& timed : moves) field.play(timed.move);
  std::string cells(field.board().run(0, layout.size().cells()));
  std::ranges::replace(cells, '?', '.');
  std::ranges::replace(cells, 'X', rules.survive_mines || field.cleared() ? 'F' : '.');
  return cells;
}

TEST(Exports, ReadBackAsTheSameGameUnderEveryRule) {
  std::map<Status, int> endings;
  for (unsigned seed = 0; seed < 160; ++seed) {
    const Rules rules{
        .flag_limit = (seed & 1) != 0, .cascade = (seed & 2) != 0, .survive_mines = (seed & 4) != 0};
    const GameRecord record = random_game(seed, rules);
    const Result original = Game(record).result();
    const std::vector<TimedMove> moves = record.log.moves();
    const bool timed_out = rules.survive_mines && original.status == Status::lost;
    for (const ExportFormat format : {ExportFormat::evf, ExportFormat::evf3, ExportFormat::rawvf}) {
      SCOPED_TRACE(fmt::format("{}, seed {}", name_of(format), seed));
      const Replay read = replay_of(export_game(record, format, kCredits));
      ++endings[read.result.status];
      ASSERT_TRUE(read.layout == *record.layout);
      EXPECT_EQ(name_of(read.result.status), timed_out ? "playing" : name_of(original.status));
      EXPECT_EQ(read.result.time.count(), original.time.count());
      EXPECT_TRUE(read.result.disclosure->statistics == original.disclosure->statistics);
      EXPECT_EQ(classic_view(read.layout, {}, read.moves), classic_view(*record.layout, rules, moves));
      if (rules.cascade || rules.survive_mines) continue;

      ASSERT_EQ(read.result.clicks, original.clicks);
      EXPECT_TRUE(std::ranges::equal(read.moves, moves, [](const TimedMove& got, const TimedMove& made) {
        const bool opens = made.move.action == Action::reveal || made.move.action == Action::chord;
        return opens ? got == made : got.time == made.time && got.move.at == made.move.at;
      }));
    }
  }
  for (const Status status : {Status::won, Status::lost, Status::playing}) EXPECT_GT(endings[status], 10);
}

TEST(Exports, AGameWithoutAMoveReadsBack) {
  GameRecord record = short_game({});
  record.status = Status::lost;
  EXPECT_TRUE(replay_of(export_game(record, ExportFormat::evf, kCredits)).moves.empty());
}

TEST(Exports, RefuseAGameThatTheFormatCannotHold) {
  const GameRecord slow = won_in(std::chrono::days(50));
  EXPECT_THAT(refusal_of([&] { export_game(slow, ExportFormat::evf, kCredits); }), HasSubstr("49 days"));
  EXPECT_TRUE(replay_of(export_game(slow, ExportFormat::rawvf, kCredits)).result.time ==
              std::chrono::days(50));

  EXPECT_EQ(
      replay_of(export_game(won_in(Millis(0xFFFFFF)), ExportFormat::evf3, kCredits)).result.time.count(),
      0xFFFFFF);
  EXPECT_THAT(refusal_of([&] { export_game(won_in(Millis(0x1000000)), ExportFormat::evf3, kCredits); }),
              HasSubstr("4 hours 39"));

  GameRecord endless = short_game({});
  while (endless.log.size() < Game::kMaxLoggedMoves) endless.log.append({{}, {Action::reveal, {0, 0}}});
  EXPECT_THAT(refusal_of([&] { export_game(endless, ExportFormat::evf, kCredits); }), HasSubstr("no replay"));
}

}  // namespace
}  // namespace minewire::formats
