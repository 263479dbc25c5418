#pragma once

#include <span>
#include <string_view>

#include "server/figures/played.hpp"
#include "server/review/review.hpp"

namespace minewire {

// How long a player took over a move that could be proven, and the least that proves it.
struct Reading {
  std::string_view pattern;  // a literal: "single", a named pattern, "pair" for other pairs, or "chain"
  Millis time{};             // since the last move that opened anything or was a reading
};

std::vector<Reading> readings_in(const figures::Played& game, const Review& review);

struct ReadingTime {
  std::string_view pattern;
  int moves = 0;
  Millis median{};
};

// Of the patterns that occur, easiest first.
std::vector<ReadingTime> reading_times(std::span<const Reading> readings);

}  // namespace minewire
