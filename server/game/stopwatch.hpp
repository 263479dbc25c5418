#pragma once

#include <algorithm>
#include <optional>

#include "common/time.hpp"

namespace minewire {

struct Stopwatch {
  Millis banked{};
  std::optional<Instant> running_since;

  Millis read(Instant now) const {
    return running_since ? banked + std::max(now - *running_since, Millis{}) : banked;
  }

  void start(Instant now) { running_since = now; }

  void stop(Instant now) {
    banked = read(now);
    running_since.reset();
  }
};

}  // namespace minewire
