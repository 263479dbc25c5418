#pragma once

#include <optional>

#include <boost/describe/class.hpp>

#include "common/time.hpp"

namespace minewire {

// The place of a time among the other players' best. A daily board has only its day.
struct Ranks {
  // Counting holds up saving, so every place beyond this is given as the next.
  static constexpr int kLastCounted = 100'000;

  int day = 0;
  std::optional<int> week;
  std::optional<int> all;
};
BOOST_DESCRIBE_STRUCT(Ranks, (), (day, week, all))

// What a ranked win came to, at the moment when it was stored.
struct WinStanding {
  bool personal_best = false;
  std::optional<Millis> previous_ms;  // the player's best before it
  Ranks rank;
};
BOOST_DESCRIBE_STRUCT(WinStanding, (), (personal_best, previous_ms, rank))

}  // namespace minewire
