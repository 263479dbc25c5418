#include "common/time.hpp"

#include <charconv>

#include <fmt/core.h>

namespace minewire {

std::string to_date(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::optional<Day> from_date(std::string_view date) {
  if (date.size() != std::string_view("2026-12-25").size()) return std::nullopt;
  const auto field = [&](size_t first, size_t last) {
    int value = 0;
    std::from_chars(date.data() + first, date.data() + last, value);
    return value;
  };
  const auto parsed = std::chrono::year(field(0, 4)) / field(5, 7) / field(8, 10);
  if (!parsed.ok() || to_date(parsed) != date) return std::nullopt;
  return Day(parsed);
}

}  // namespace minewire
