#include "server/store/entries.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "server/store/players.hpp"

namespace minewire::store {
namespace {

// The first day of the spans that are kept, if any have been deleted yet.
std::optional<Day> find_horizon(Database& database) {
  const auto date = database.query_value<std::string>("SELECT value FROM meta WHERE name = 'entries_from'");
  return date ? from_date(*date) : std::nullopt;
}

bool is_kept(Span span, std::optional<Day> horizon) {
  return span.period == Period::all || span.first >= horizon;
}

void run_in_groups(Database& database, std::string_view sql, std::span<const Values> runs) {
  constexpr size_t kAtOnce = 200;
  while (!runs.empty()) {
    const auto some = runs.first(std::min(runs.size(), kAtOnce));
    database.query_each(sql, {some.begin(), some.end()});
    runs = runs.subspan(some.size());
  }
}

// These two take one player's wins, oldest first, and write only those that are their best somewhere.
void offer_bests(Database& database, const std::vector<ListedWin>& wins) {
  std::map<std::pair<ListName, Span>, const ListedWin*> bests;
  for (const ListedWin& win : wins) {
    for (const Span span : spans_of(win.daily_day, win.ended_at)) {
      const ListedWin*& best = bests[{win.list, span}];
      if (best == nullptr || win.performance.time < best->performance.time) best = &win;
    }
  }
  std::vector<Values> offers;
  offers.reserve(bests.size());
  for (const auto& [place, win] : bests) {
    offers.push_back(
        {win->player.id, win->list, place.second.name(), win->performance.time, win->ended_at, win->game});
  }
  run_in_groups(
      database,
      "INSERT INTO bests (player, list, period, time_ms, ended_at, game) VALUES ($1, $2, $3, $4, $5, $6) "
      "ON CONFLICT (player, list, period) DO UPDATE SET time_ms = $4, ended_at = $5, game = $6 "
      "WHERE ($4, $5) < (bests.time_ms, bests.ended_at)",
      offers);
}

void offer_entries(Database& database, const std::vector<ListedWin>& wins) {
  const std::optional<Day> horizon = find_horizon(database);
  std::map<std::tuple<ListName, Span, Measure, int>, std::pair<double, const ListedWin*>> bests;
  for (const ListedWin& win : wins) {
    for (const Measure measure : {Measure::time, Measure::bbbv_s, Measure::efficiency, Measure::stnb}) {
      const std::optional<double> score = win.performance.score(measure);
      for (const Span span : spans_of(win.daily_day, win.ended_at)) {
        if (!score || !is_kept(span, horizon)) continue;
        auto& best = bests[{win.list, span, measure, win.style}];
        if (best.second == nullptr || *score < best.first) best = {*score, &win};
      }
    }
  }
  std::vector<Values> offers;
  offers.reserve(bests.size());
  for (const auto& [place, best] : bests) {
    const auto& [list, span, measure, style] = place;
    const auto& [score, win] = best;
    offers.push_back(
        {win->player.id, list, span_number(span), measure, style, score, win->ended_at, win->game});
  }
  run_in_groups(database,
                "INSERT INTO entries (player, list, span, measure, style, score, ended_at, game) "
                "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, list, span, measure, style) "
                "DO UPDATE SET score = $6, ended_at = $7, game = $8 "
                "WHERE ($6, $7) < (entries.score, entries.ended_at)",
                offers);
}

void offer_wins(Database& database, const std::vector<ListedWin>& wins) {
  offer_bests(database, wins);
  offer_entries(database, wins);
}

}  // namespace

Performance read_performance(const Row& row) {
  return {.level = level_of({row.get<int>("width"), row.get<int>("height")}, row.get<int>("mines")),
          .time = row.get<Millis>("time_ms"),
          .bbbv = row.get<int>("bbbv"),
          .solved_bbbv = row.get<int>("solved_bbbv"),
          .clicks = row.get<int>("clicks")};
}

std::vector<ListedWin> find_listed_wins(Database& database, std::string_view condition,
                                        const Values& values) {
  const std::string select = fmt::format(
      "SELECT {}, id, list, day, ended_at, first_click, nf, {} FROM games JOIN {} USING (player) "
      "WHERE {} AND unranked IS NULL AND banned = 0 ORDER BY ended_at",
      kIdentityColumns, kPerformanceColumns, kIdentities, condition);
  std::vector<ListedWin> wins;
  for (const Row& row : database.query(select, values)) {
    const Identity player = read_identity(row);
    const bool safe_click = row.get<FirstClick>("first_click") == FirstClick::safe;
    wins.push_back({.player = player,
                    .game = row.get<GameId>("id"),
                    .list = row.get<ListName>("list"),
                    .ended_at = row.get<Moment>("ended_at"),
                    .daily_day = row.get<std::optional<Day>>("day"),
                    .style = (row.get<bool>("nf") ? Style::kNoFlag : 0) |
                             (safe_click ? Style::kSafeClick : 0) | (player.account ? Style::kAccount : 0),
                    .performance = read_performance(row)});
  }
  return wins;
}

int64_t span_number(Span span) {
  if (span.period == Period::all) return 0;
  return 2 * span.first.time_since_epoch().count() + (span.period == Period::week ? 1 : 2);
}

bool has_entries(Database& database, Span span) {
  return is_kept(span, find_horizon(database));
}

bool expire_entries(Database& database, Day today) {
  constexpr size_t kTurn = 1'000;
  const Span first_kept = Span::of(Period::week, today - std::chrono::days(1));
  // What has been deleted does not come back when the calendar is set back.
  if (find_horizon(database) < first_kept.first) {
    database.query("INSERT INTO meta VALUES ('entries_from', $1) ON CONFLICT (name) DO UPDATE SET value = $1",
                   {to_date(first_kept.first)});
  }
  const Rows deleted = database.query(
      "DELETE FROM entries WHERE (player, list, span, measure, style) IN ("
      "SELECT player, list, span, measure, style FROM entries WHERE span > 0 AND span < $1 LIMIT $2) "
      "RETURNING span",
      {span_number(first_kept), kTurn});
  return deleted.size() == kTurn;
}

void enter_game(Database& database, const GameId& game) {
  offer_wins(database, find_listed_wins(database, "id = $1", {game}));
}

void rebuild_entries(Database& database, const PlayerId& player) {
  database.query("DELETE FROM bests WHERE player = $1", {player});
  database.query("DELETE FROM entries WHERE player = $1", {player});
  offer_wins(database, find_listed_wins(database, "player = $1", {player}));
}

void mark_account_entries(Database& database, const PlayerId& player) {
  database.query("UPDATE entries SET style = style + $2 WHERE player = $1 AND style < $2",
                 {player, Style::kAccount});
}

void move_entries(Database& database, const PlayerId& guest, const PlayerId& account) {
  for (const GameId& game :
       database.query_column<GameId>("SELECT game FROM (SELECT game FROM bests WHERE player = $1 "
                                     "UNION SELECT game FROM entries WHERE player = $1) AS held "
                                     "WHERE (SELECT player FROM games WHERE id = game) = $2",
                                     {guest, account})) {
    enter_game(database, game);
  }
  rebuild_entries(database, guest);
}

}  // namespace minewire::store
