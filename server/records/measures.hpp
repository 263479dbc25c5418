#pragma once

#include "common/level.hpp"
#include "common/time.hpp"

namespace minewire {

// What a leaderboard can be ordered by.
BOOST_DEFINE_ENUM_CLASS(Measure, time, bbbv_s, efficiency, stnb)

// The counts of a game from which every Measure follows.
struct Performance {
  std::optional<Level> level;
  Millis time{};
  int bbbv = 0;
  int solved_bbbv = 0;
  int clicks = 0;

  // Time is in milliseconds. Nothing where the measure has no meaning: a game won at once has no rate.
  std::optional<double> figure(Measure measure) const;

  // The figure, turned so that lower is always better.
  std::optional<double> score(Measure measure) const;
};

}  // namespace minewire
