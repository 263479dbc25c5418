#include "server/records/rating.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "server/game/random_stream.hpp"

namespace minewire {
namespace {

// "Example of the Glicko-2 system", by Mark Glickman.
TEST(Glicko, MatchesThePublishedExample) {
  const Rating after =
      rate({1500, 200, 0.06}, std::vector<Encounter>{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}});
  EXPECT_NEAR(after.value, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

// Everyone's rating after many races. Whoever has the lowest `time` in a race wins it.
template <class Time>
std::vector<Rating> race_often(int players, int races, Time time) {
  std::vector<Rating> ratings(players);
  for (int race = 0; race < races; ++race) {
    std::vector<std::pair<int, int>> finishes(players);
    for (int player = 0; player < players; ++player) finishes[player] = {time(player, race), player};
    std::ranges::sort(finishes);
    std::vector<Rating> field(players);
    for (int place = 0; place < players; ++place) field[place] = ratings[finishes[place].second];
    field = rate_race(field, [](size_t, size_t) { return 0; });
    for (int place = 0; place < players; ++place) ratings[finishes[place].second] = field[place];
  }
  return ratings;
}

TEST(Glicko, EqualsStayCloseInAFieldOfAnySize) {
  RandomStream random("equals");
  for (const int players : {2, 16, 100}) {
    for (const Rating& rating : race_often(players, 300, [&](int, int) { return random.below(1'000'000); })) {
      EXPECT_NEAR(rating.value, 1500, 200) << players;
      EXPECT_NEAR(rating.volatility, 0.06, 0.005) << players;
    }
  }
}

TEST(Glicko, FindsTheOrderOfSkillThroughBlunders) {
  RandomStream random("skill");
  const std::vector<Rating> ratings = race_often(16, 1000, [&](int player, int) {
    return 100 * player + random.below(400) + (random.below(20) == 0 ? 5000 : 0);
  });
  for (size_t better = 0; better + 4 < ratings.size(); ++better) {
    EXPECT_GT(ratings[better].value, ratings[better + 4].value);
  }
  EXPECT_LT(ratings.front().value - ratings.back().value, 1500);
}

TEST(Glicko, LongRunsOfWinsAndLossesDoNotMakeARatingLeap) {
  const auto in_runs = [](int player, int race) { return (player + race / 50) % 2; };
  for (const Rating& rating : race_often(2, 100'000, in_runs)) {
    EXPECT_NEAR(rating.value, 1500, 400);
    EXPECT_LE(rating.volatility, 0.1);
  }
}

TEST(Glicko, TheSameRivalCountsForLessEachTimeAndNeverMakesARatingSure) {
  std::vector<Rating> pair(2);
  double last_gain = 1000;
  for (int met = 0; met <= 50; ++met) {
    const std::vector<Rating> after = rate_race(pair, [&](size_t, size_t) { return met; });
    const double gain = after[0].value - pair[0].value;
    EXPECT_GT(gain, 0);
    EXPECT_LT(gain, 0.85 * last_gain);
    last_gain = gain;
    pair = after;
  }
  EXPECT_LT(pair[0].value, 1800);
  EXPECT_GT(pair[0].deviation, kSureDeviation);
}

}  // namespace
}  // namespace minewire
