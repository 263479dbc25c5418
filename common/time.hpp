#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace minewire {

using Millis = std::chrono::milliseconds;

// Counted from 1970, so that a stored instant still means something after a restart.
using Instant = std::chrono::sys_time<Millis>;

// A reading of the calendar, counted from 1970.
using Moment = std::chrono::sys_time<Millis>;

// A day in UTC.
using Day = std::chrono::sys_days;

inline Day day_of(Instant instant) {
  return std::chrono::floor<std::chrono::days>(instant);
}

// As in 2026-12-25.
std::string to_date(Day day);
std::optional<Day> from_date(std::string_view date);

}  // namespace minewire
