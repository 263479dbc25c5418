#pragma once

#include <algorithm>
#include <vector>

#include "common/time.hpp"

namespace minewire {

// There has to be a time. Of an even number, it is the lesser of the middle two.
inline Millis median(std::vector<Millis> times) {
  const auto middle = times.begin() + (std::ssize(times) - 1) / 2;
  std::ranges::nth_element(times, middle);
  return *middle;
}

}  // namespace minewire
