#pragma once

#include <string>
#include <vector>

#include "server/room/settings.hpp"

namespace minewire {

// What an organiser asks for.
struct EventPlan {
  static constexpr size_t kLongestName = 60;
  static constexpr int kMaxInSeries = 100;
  static constexpr int kMaxInArena = 1'000;

  // After round `after`, the best `keep` go on.
  struct Cut {
    int64_t after = 0;
    int64_t keep = 0;
  };

  std::string name;
  EventFormat format{};
  RaceSettings race;  // its `max_players` and `is_public` are the event's
  Millis rest{};      // between a player's rounds
  int rounds = 0;     // of a series
  std::vector<Cut> cuts;
  Millis duration{};  // of an arena

  bool is_series() const { return format == EventFormat::series; }

  // Refuses as bad_settings what cannot be played.
  void check() const;
};

// An event that the server holds again and again.
struct Recurrence {
  EventPlan plan;
  Moment anchor;  // any one of its starts
  Millis every{};

  Moment next_after(Moment moment) const;
};

}  // namespace minewire
