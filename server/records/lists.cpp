#include "server/records/lists.hpp"

#include "server/figures/clicks.hpp"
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

Span Span::of(Period period, Day day) {
  using namespace std::chrono;
  if (period == Period::all) return {};
  return {period, period == Period::week ? day - (weekday(day) - Monday) : day};
}

std::string Span::name() const {
  if (period == Period::all) return "all";
  return (period == Period::week ? "week of " : "") + to_date(first);
}

Day Span::end() const {
  return first + std::chrono::days(period == Period::week ? 7 : 1);
}

bool is_no_flag_win(const GameRecord& game) {
  return game.status == Status::won && game.terms.spec.level() &&
         figures::is_no_flag(*game.layout, game.terms.rules, game.log.moves());
}

std::vector<Span> spans_of(std::optional<Day> daily_day, Moment ended_at) {
  // Times on different daily boards are not comparable.
  if (daily_day) return {Span::of(Period::day, *daily_day)};
  const Day day = day_of(ended_at);
  return {Span::of(Period::all, day), Span::of(Period::week, day), Span::of(Period::day, day)};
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
