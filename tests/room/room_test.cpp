#include "server/room/room.hpp"

#include <gmock/gmock.h>

#include "tests/support/refused.hpp"

namespace minewire {
namespace {

using namespace std::chrono_literals;
using testing::StartsWith;

Identity person(int number) {
  return {{fmt::format("p{}", number)}, fmt::format("Guest {}", number)};
}

class Rooms : public testing::Test {
 protected:
  Rooms() { join(0); }

  void join(int number, bool spectator = false) { std::ignore = room.join(person(number), spectator, now); }

  Instant now;
  Room room{{.code = {"ABCDEF"}, .settings = {.spec = {{50, 50}, 10}, .max_players = 100}}, Now{now}};
  const PlayerId host = person(0).id;
};

TEST_F(Rooms, OneThatWaitsForItsMembersHasNothingDue) {
  join(1);
  EXPECT_EQ(room.next_due(), std::nullopt);
  EXPECT_TRUE(room.drop(host, now).changed);
  EXPECT_EQ(room.next_due(), now + Room::kSeatKept);
  EXPECT_TRUE(room.come_back(person(0), now + 1s).changed);
  EXPECT_EQ(room.next_due(), std::nullopt);
}

TEST_F(Rooms, TakeAHundredRacers) {
  for (int number = 1; number < 100; ++number) join(number);
  EXPECT_THAT(refusal_of([&] { join(100); }), StartsWith("race_full"));
}

TEST_F(Rooms, TakeSevenComputersOnABoardOfModestSize) {
  const auto add = [&](int number) {
    std::ignore = room.add_computer(host, person(number).id, Pace::easy, now);
  };
  for (int number = 1; number <= 7; ++number) add(number);
  EXPECT_THAT(refusal_of([&] { add(8); }), StartsWith("race_full"));
  const RaceSettings larger{.spec = {{51, 50}, 10}};
  EXPECT_THAT(refusal_of([&] { std::ignore = room.configure(host, larger, now); }),
              StartsWith("bad_settings"));
}

TEST_F(Rooms, ExpectTwoHundredAbsentPlayersBack) {
  for (int number = 1; number <= 201; ++number) {
    join(number, true);
    std::ignore = room.drop(person(number).id, now);
    now += 1s;
    if (number % 100 == 0) std::ignore = room.advance(now += Room::kSeatKept);
  }
  EXPECT_EQ(room.advance(now + Room::kSeatKept).gone, std::vector{person(1).id});
  EXPECT_EQ(room.lobby().members.size(), 1 + 200);
}

TEST(Scores, AtTheirLimitDropTheLowestLineOfAnEarlierRound) {
  Scores scores{.rounds = 1};
  for (int number = 0; number < 1'000; ++number) scores.add(person(number), number == 7 ? 1 : 2);
  ++scores.rounds;
  scores.add(person(1'000), 0);
  EXPECT_EQ(scores.lines.size(), 1'000);
  EXPECT_EQ(scores.of(person(7).id), 0);
  EXPECT_EQ(scores.ranking().back().line->who, person(1'000));
  EXPECT_EQ(scores.ranking().back().rank, 1'000);
}

}  // namespace
}  // namespace minewire
