#include "server/store/history.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/store/entries.hpp"
#include "server/store/game_rows.hpp"

namespace minewire::store {
namespace {

constexpr std::string_view kOpenWins =
    "player = $1 AND list = $2 AND status = 'won' AND unranked IS NULL AND (day IS NULL OR day < $3)";

// A statement's parameters, numbered as they come.
struct Parameters {
  Values values;

  std::string add(const Value& value) {
    values.push_back(value);
    return fmt::format("${}", values.size());
  }
};

std::string conditions_of(const HistoryQuery& query, Parameters& parameters) {
  std::string sql;
  const auto require = [&](std::string_view column, const Value& value) {
    sql += fmt::format(" AND {} = {}", column, parameters.add(value));
  };
  if (query.won_on) {
    require("list", query.won_on);
    sql += " AND status = 'won'";
  }
  if (query.level) {
    require("width", size_of(*query.level).width);
    require("height", size_of(*query.level).height);
    require("mines", mines_of(*query.level));
  }
  if (query.kind) require("kind", query.kind);
  if (query.won) require("status", *query.won ? Status::won : Status::lost);
  if (query.no_guess) require("no_guess", query.no_guess);
  if (query.ranked) sql += " AND unranked IS NULL";
  if (query.no_flag) sql += " AND nf = 1";
  return sql;
}

std::string order_of(const HistoryQuery& query, Parameters& parameters) {
  const std::string_view direction = query.rising ? "ASC" : "DESC";
  const auto by_figure = [&](std::string_view figure) {
    return fmt::format("CASE WHEN day IS NULL OR day < {} THEN {} END {} NULLS LAST, ended_at DESC",
                       parameters.add(query.today), figure, direction);
  };
  // A game that was taken up in its middle has no rates.
  const auto rate = [&](std::string_view units) {
    return by_figure(
        fmt::format("CASE WHEN given_clicks = 0 THEN 1.0 * solved_bbbv / NULLIF({}, 0) END", units));
  };
  switch (query.order) {
    case HistoryOrder::time: return fmt::format("time_ms {}, ended_at DESC", direction);
    case HistoryOrder::bbbv: return by_figure("bbbv");
    case HistoryOrder::bbbv_s: return rate("time_ms");
    case HistoryOrder::efficiency: return rate("clicks");
    default: return fmt::format("ended_at {}", direction);
  }
}

GameSummary read_summary(const Row& row) {
  return {.id = row.get<GameId>("id"),
          .kind = row.get<GameKind>("kind"),
          .spec = read_spec(row),
          .day = row.get<std::optional<Day>>("day"),
          .ended_at = row.get<Moment>("ended_at"),
          .place = read_place(row),
          .status = row.get<Status>("status"),
          .unranked = row.get<std::optional<Unranked>>("unranked"),
          .performance = read_performance(row),
          .no_flag_win = row.get<bool>("nf"),
          .taken_up = row.get<int>("given_clicks") > 0};
}

}  // namespace

Paged<GameSummary> find_history(Database& database, const PlayerId& player, const HistoryQuery& query,
                                Page page, int page_size) {
  Parameters parameters{{player, page_size + 1, int64_t{page.number - 1} * page_size}};
  const std::string conditions = conditions_of(query, parameters);
  const std::string order = order_of(query, parameters);
  const std::string select = fmt::format(
      "SELECT * FROM (SELECT {0}, {1} FROM games WHERE player = $1{2} UNION ALL SELECT {0}, {1} FROM games "
      "WHERE id IN (SELECT game FROM crews WHERE player = $1) AND player <> $1{2}) AS own "
      "ORDER BY {3} LIMIT $2 OFFSET $3",
      "id, kind, first_click, no_guess, day, ended_at, status, unranked, nf, given_clicks, race, place",
      kPerformanceColumns, conditions, order);
  Paged<GameSummary> found;
  for (const Row& row : database.query(select, parameters.values)) found.items.push_back(read_summary(row));
  found.more = std::ssize(found.items) > page_size;
  if (found.more) found.items.pop_back();
  return found;
}

std::vector<BestForBbbv> find_bests_by_bbbv(Database& database, const PlayerId& player, const ListName& list,
                                            Day today) {
  static const std::string kSelect = fmt::format(
      "SELECT bbbv, wins, time_ms, id FROM (SELECT bbbv, time_ms, id, "
      "COUNT(*) OVER (PARTITION BY bbbv) AS wins, "
      "ROW_NUMBER() OVER (PARTITION BY bbbv ORDER BY time_ms, ended_at) AS nth "
      "FROM games WHERE {}) AS numbered WHERE nth = 1 ORDER BY bbbv",
      kOpenWins);
  std::vector<BestForBbbv> bests;
  for (const Row& row : database.query(kSelect, {player, list, today})) {
    bests.push_back(
        {row.get<int>("bbbv"), row.get<int>("wins"), row.get<Millis>("time_ms"), row.get<GameId>("id")});
  }
  return bests;
}

std::vector<DayOfWins> find_days_of_wins(Database& database, const PlayerId& player, const ListName& list,
                                         Day today) {
  // PostgreSQL's sums are not BIGINT by themselves.
  static const std::string kSelect = fmt::format(
      "SELECT MIN(ended_at) AS began, COUNT(*) AS wins, CAST(SUM(time_ms) AS BIGINT) AS time_ms, "
      "CAST(SUM(bbbv) AS BIGINT) AS bbbv, CAST(SUM(clicks) AS BIGINT) AS clicks FROM games WHERE {} "
      "GROUP BY ended_at / {} ORDER BY began DESC LIMIT 365",
      kOpenWins, Millis(std::chrono::days(1)).count());
  std::vector<DayOfWins> days;
  for (const Row& row : database.query(kSelect, {player, list, today})) {
    const auto bbbv = row.get<int>("bbbv");
    days.push_back({.day = row.get<Day>("began"),
                    .wins = row.get<int>("wins"),
                    .total = {.time = row.get<Millis>("time_ms"),
                              .bbbv = bbbv,
                              .solved_bbbv = bbbv,
                              .clicks = row.get<int>("clicks")}});
  }
  std::ranges::reverse(days);
  return days;
}

}  // namespace minewire::store
