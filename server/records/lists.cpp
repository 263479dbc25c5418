#include "server/records/lists.hpp"

#include "server/records/ranking.hpp"

namespace minewire {

ListName level_list(Level level, bool no_guess, bool bots) {
  return {fmt::format("{}/{}{}", name_of(level), no_guess ? "no_guess" : "classic", bots ? "/bots" : "")};
}

ListName daily_list(bool bots) {
  return {bots ? "daily/bots" : "daily"};
}

std::optional<ListName> list_of(const GameRecord& game) {
  if (why_unrankable(game)) return std::nullopt;
  const Terms& terms = game.terms;
  return terms.day ? daily_list(terms.bot) : level_list(*terms.spec.level(), terms.spec.no_guess, terms.bot);
}

std::string period_name(Period period, Day day) {
  using namespace std::chrono;
  switch (period) {
    case Period::day: return to_date(day);
    case Period::week: return "week of " + to_date(day - (weekday(day) - Monday));
    default: return "all";
  }
}

std::vector<std::string> periods_of(std::optional<Day> daily_day, Moment ended_at) {
  // Times on different daily boards are not comparable. One counts for its own day, even past midnight.
  if (daily_day) return {period_name(Period::day, *daily_day)};
  const Day day = day_of(ended_at);
  return {period_name(Period::all, day), period_name(Period::week, day), period_name(Period::day, day)};
}

void Tally::count(bool is_win) {
  ++played;
  won += is_win ? 1 : 0;
  streak = is_win ? streak + 1 : 0;
  best_streak = std::max(best_streak, streak);
}

void Tally::absorb(const Tally& other) {
  if (played == 0) streak = other.streak;
  played += other.played;
  won += other.won;
  best_streak = std::max(best_streak, other.best_streak);
}

}  // namespace minewire
