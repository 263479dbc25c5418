#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace minewire {

using Millis = std::chrono::milliseconds;

// A reading of a clock that never jumps, which times games. It means nothing to another process.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Millis>;

// A reading of the calendar, counted from 1970. The host may set it, forward or back.
using Moment = std::chrono::sys_time<Millis>;

// A day in UTC.
using Day = std::chrono::sys_days;

inline Day day_of(Moment moment) {
  return std::chrono::floor<std::chrono::days>(moment);
}

// Both clocks, read together.
struct Now {
  Instant instant;
  Moment moment;

  Day today() const { return day_of(moment); }
  Moment moment_of(Instant other) const { return moment + (other - instant); }
  Instant instant_of(Moment other) const { return instant + (other - moment); }
};

// As in 2026-12-25.
std::string to_date(Day day);
std::optional<Day> from_date(std::string_view date);

}  // namespace minewire
