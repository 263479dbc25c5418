#pragma once

#include "common/time.hpp"

namespace minewire {

// Whether a stored game's mines, moves and figures are still kept from everyone. A race's games are stored
// only once it has finished, so this is true only for the daily board of a day that has not ended.
inline bool is_secret(std::optional<Day> daily_day, Day today) {
  return daily_day && *daily_day >= today;
}

}  // namespace minewire
