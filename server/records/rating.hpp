#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <vector>

#include "common/ids.hpp"

namespace minewire {

// A Glicko-2 rating, on the familiar scale around 1500.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

// A rating with a greater deviation is provisional. The index `ratings_apart` has this number too.
inline constexpr int kSureDeviation = 110;

// How far back two players' earlier races make the next one count for less.
inline constexpr std::chrono::days kRivalsRemembered{7};

struct RatingChange {
  PlayerId player;
  double before = 0;
  double after = 0;
  bool provisional = false;
};

struct Encounter {
  Rating rival;
  double score = 0;  // 1 for a win, 0 for a loss
  double share = 1;  // of a whole game
};

// The rating after one rating period with at least one encounter, by Mark Glickman's Glicko-2 method.
Rating rate(const Rating& before, std::span<const Encounter> encounters);

// How often the racers in two places have met of late.
using Meetings = std::function<int(size_t, size_t)>;

// One race is one period, in which each racer beat everyone behind them. `field` is in finishing order.
// It counts as one game shared among the rivals: taken for many, a single slip would swing a rating so far
// that the volatility ran away. Each earlier meeting takes a fifth off a rival's share.
std::vector<Rating> rate_race(std::span<const Rating> field, const Meetings& meetings);

}  // namespace minewire
