#include <gmock/gmock.h>

#include "server/formats/export.hpp"
#include "server/game/pointer_log.hpp"
#include "tests/figures/games.hpp"
#include "tests/formats/read_file.hpp"

namespace minewire::formats {
namespace {

TEST(PointerLog, GivesBackEveryPoint) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const auto up_to = [&](unsigned bits) {
      return static_cast<int>(random() % (1U << random() % (bits + 1)));
    };
    const auto coordinate = [&] { return random() % 2 == 0 ? up_to(15) : -up_to(15); };
    PointerPath path;
    PointerLog log;
    for (Millis time{}; path.size() < seed % 40; time += Millis(up_to(24))) {
      log.append(path.emplace_back(PointerPoint{time, coordinate(), coordinate()}));
    }
    EXPECT_TRUE(PointerLog::unpack(log.bytes()) == path) << "seed " << seed;
  }
}

TEST(PointerLog, RefusesDamagedBytes) {
  EXPECT_THROW(PointerLog::unpack(std::string(9, 0) + '\xFF'), std::runtime_error);
  EXPECT_THROW(PointerLog::unpack("\x01"), std::runtime_error);
}

TEST(Path, CountsAnExcursionAsOneStraightLine) {
  const PointerPath path{
      {Millis(0), 0, 0}, {Millis(1), -1, 5}, {Millis(2), 5, 32}, {Millis(3), 30, 16}, {Millis(4), 30, 26}};
  EXPECT_EQ(length_on({2, 2}, path), 34 + 10);
  EXPECT_EQ(length_on({2, 2}, {}), std::nullopt);
}

TEST(Path, AFilesPixelsAreScaledToSixteenACell) {
  const auto replay = std::get<Replay>(
      read_file("Width: 3\nHeight: 1\nSquareSize: 32\nBoard:\n0*0\n0.000 mv (90 1)\n1.000 lc (3 5)\n1.000 lr "
                "(3 5)\n"
                "1.100 mv (40 5)\n1.200 mt (0 0)\n1.300 lc (70 5)\n1.400 lr (70 5)\n1.500 mv (0 0)\n")
          .content);
  EXPECT_TRUE(
      replay.pointer ==
      (PointerPath{{Millis(0), 1, 2}, {Millis(100), 20, 2}, {Millis(300), 35, 2}, {Millis(400), 35, 2}}));
  EXPECT_EQ(replay.path, 33.5);
}

TEST(Path, ExportsCarryThePointerAndStillPlayTheSameGame) {
  const GameRecord game =
      record_of({".*.*."}, {reveal_at(0, 0, 0), reveal_at(500, 2, 0), reveal_at(900, 4, 0)});
  const PointerPath pointer{
      {Millis(0), 3, 4}, {Millis(200), -9, 4}, {Millis(480), 30, 4}, {Millis(950), 70, 4}};
  for (const ExportFormat format : {ExportFormat::evf, ExportFormat::evf3, ExportFormat::rawvf}) {
    const auto replay = std::get<Replay>(read_file(export_game(game, format, {}, pointer)).content);
    EXPECT_TRUE(replay.moves == game.log.moves());
    EXPECT_TRUE(replay.pointer == (PointerPath{{Millis(0), 3, 4},
                                               {Millis(200), 80, 16},
                                               {Millis(480), 30, 4},
                                               {Millis(500), 32, 4},
                                               {Millis(900), 72, 8}}));
    const auto plain = std::get<Replay>(read_file(export_game(game, format, {})).content);
    EXPECT_TRUE(plain.pointer.empty());
    EXPECT_EQ(plain.path, std::nullopt);
  }
}

}  // namespace
}  // namespace minewire::formats
