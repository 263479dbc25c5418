#include "server/store/leaderboards.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "server/store/players.hpp"

namespace minewire::store {
namespace {

constexpr std::string_view kListOrder = "ORDER BY score, ended_at, player";

std::vector<int> styles_on(const Leaderboard& board) {
  std::vector<int> styles;
  for (int style = 0; style < Style::kCount; ++style) {
    const FirstClick first_click = (style & Style::kSafeClick) != 0 ? FirstClick::safe : FirstClick::opening;
    if (board.no_flag && (style & Style::kNoFlag) == 0) continue;
    if (board.accounts && (style & Style::kAccount) == 0) continue;
    if (board.first_click.value_or(first_click) == first_click) styles.push_back(style);
  }
  return styles;
}

Value span_key(const Leaderboard& board) {
  return board.is_plain() ? Value(board.span.name()) : Value(span_number(board.span));
}

// Selects a board's rows in some of its styles, given its list as $1 and span_key() as $2.
std::string select_rows(const Leaderboard& board, const std::vector<int>& styles) {
  if (board.is_plain()) {
    return "SELECT player, time_ms AS score, ended_at, game FROM bests WHERE list = $1 AND period = $2";
  }
  return fmt::format(
      "SELECT player, score, ended_at, game FROM entries "
      "WHERE list = $1 AND span = $2 AND measure = '{}' AND style IN ({})",
      name_of(board.by), fmt::join(styles, ", "));
}

// Selects the rows of at least the first $5 players, one each. Those are among the first $5 of each style, so
// no more than that is read, however rare a style is.
std::string select_leaders(const Leaderboard& board) {
  std::vector<std::string> heads;
  for (const int style : styles_on(board)) {
    heads.push_back(
        fmt::format("SELECT * FROM ({} {} LIMIT $5) AS head", select_rows(board, {style}), kListOrder));
  }
  return fmt::format(
      "SELECT player, score, ended_at, game FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY player "
      "ORDER BY score, ended_at) AS nth FROM ({}) AS heads) AS numbered WHERE nth = 1",
      fmt::join(heads, " UNION ALL "));
}

// The rows are cut from the index first, so those before them cost no join.
std::string with_details(const std::string& rows) {
  return fmt::format(
      "SELECT {}, game, score, ended_at, nf, {} FROM ({}) AS page JOIN {} USING (player) "
      "JOIN (SELECT id AS game, nf, {} FROM games) AS played USING (game) {}",
      kIdentityColumns, kPerformanceColumns, rows, kIdentities, kPerformanceColumns, kListOrder);
}

Entry read_entry(const Row& row, int rank) {
  return {.rank = rank,
          .player = read_identity(row),
          .game = row.get<GameId>("game"),
          .ended_at = row.get<Moment>("ended_at"),
          .performance = read_performance(row),
          .no_flag = row.get<bool>("nf")};
}

Paged<Entry> find_page(Database& database, const Leaderboard& board, Page page) {
  Values parameters{board.list, span_key(board), Page::limit(), page.offset()};
  if (!board.is_plain()) parameters.emplace_back(page.offset() + Page::limit());
  const std::string rows =
      fmt::format("{} {} LIMIT $3 OFFSET $4",
                  board.is_plain() ? select_rows(board, {}) : select_leaders(board), kListOrder);
  int rank = page.offset();
  return read_page(database.query(with_details(rows), parameters),
                   [&rank](const Row& row) { return read_entry(row, ++rank); });
}

std::optional<Entry> find_entry(Database& database, const Leaderboard& board, const PlayerId& player) {
  const std::string rows = select_rows(board, styles_on(board));
  const Rows own = database.query(with_details(fmt::format("{} AND player = $3", rows)),
                                  {board.list, span_key(board), player});
  if (own.empty()) return std::nullopt;
  Entry entry = read_entry(own.front(), 0);
  const std::string count =
      fmt::format("SELECT COUNT({}) FROM ({}) AS listed WHERE (score, ended_at, player) <= ($3, $4, $5)",
                  board.is_plain() ? "*" : "DISTINCT player", rows);
  const Value score =
      board.is_plain() ? Value(entry.performance.time) : Value(own.front().get<double>("score"));
  entry.rank =
      database.query_value<int>(count, {board.list, span_key(board), score, entry.ended_at, player}).value();
  return entry;
}

// `bests` tells who won in a day or a week, so only their games of that time are read.
std::vector<ListedWin> find_past_wins(Database& database, const Leaderboard& board) {
  if (board.list == daily_list(false) || board.list == daily_list(true)) {
    return find_listed_wins(database, "id IN (SELECT game FROM bests WHERE list = $1 AND period = $2)",
                            {board.list, board.span.name()});
  }
  return find_listed_wins(database,
                          "games.player IN (SELECT player FROM bests WHERE list = $1 AND period = $2) "
                          "AND list = $1 AND status = 'won' AND ended_at >= $3 AND ended_at < $4",
                          {board.list, board.span.name(), board.span.first, board.span.end()});
}

// The whole of a leaderboard whose span is no longer in `entries`.
std::vector<Entry> rank_past_wins(Database& database, const Leaderboard& board) {
  const std::vector<int> styles = styles_on(board);
  const std::vector<ListedWin> wins = find_past_wins(database, board);
  std::multimap<std::tuple<double, Moment, PlayerId>, const ListedWin*> in_order;
  for (const ListedWin& win : wins) {
    const std::optional<double> score = win.performance.score(board.by);
    if (!score || std::ranges::count(styles, win.style) == 0) continue;
    in_order.emplace(std::tuple(*score, win.ended_at, win.player.id), &win);
  }
  std::vector<Entry> entries;
  std::set<PlayerId> listed;
  for (const auto& [order, win] : in_order) {
    if (!listed.insert(win->player.id).second) continue;
    entries.push_back({static_cast<int>(listed.size()), win->player, win->game, win->ended_at,
                       win->performance, (win->style & Style::kNoFlag) != 0});
  }
  return entries;
}

}  // namespace

bool remove_entry(Database& database, const GameId& game) {
  const auto player = database.query_value<PlayerId>(
      "UPDATE games SET unranked = $2, blemish = $2 WHERE id = $1 AND unranked IS NULL RETURNING player",
      {game, Unranked::removed});
  if (player) rebuild_entries(database, *player);
  return player.has_value();
}

Ranking find_leaderboard(Database& database, const Leaderboard& board, Page page,
                         const std::optional<PlayerId>& player) {
  if (board.is_plain() || has_entries(database, board.span)) {
    return {find_page(database, board, page), player ? find_entry(database, board, *player) : std::nullopt};
  }
  Ranking ranking;
  for (const Entry& entry : rank_past_wins(database, board)) {
    if (entry.player.id == player) ranking.own = entry;
    if (entry.rank > page.offset() + Page::kSize) {
      ranking.page.more = true;
    } else if (entry.rank > page.offset()) {
      ranking.page.items.push_back(entry);
    }
  }
  return ranking;
}

WinStanding find_standing(Database& database, const Finish& win) {
  const Millis time = win.record.clock.banked;
  const std::optional<Day> daily_day = win.record.terms.day;
  const Day day = daily_day.value_or(day_of(win.ended_at));
  const auto rank_in = [&](Period period) {
    const auto ahead = database.query_value<int>(
        "SELECT COUNT(*) FROM (SELECT 1 FROM bests WHERE list = $1 AND period = $2 AND time_ms <= $3 "
        "AND player <> $4 LIMIT $5) AS ahead",
        {win.list, Span::of(period, day).name(), time, win.player, Ranks::kLastCounted});
    return ahead.value() + 1;
  };
  if (daily_day) return {.rank = {.day = rank_in(Period::day)}};

  // The game is there already if this is a second try at its batch.
  const auto previous = database.query_value<Millis>(
      "SELECT time_ms FROM bests WHERE player = $1 AND list = $2 AND period = 'all' AND game <> $3",
      {win.player, win.list, win.record.id});
  return {.personal_best = !previous || time < *previous,
          .previous_ms = previous,
          .rank = {rank_in(Period::day), rank_in(Period::week), rank_in(Period::all)}};
}

std::optional<DailyEntry> find_daily_entry(Database& database, const PlayerId& player, Day day) {
  const Rows rows = database.query(
      "SELECT id, status, time_ms, CASE WHEN unranked IS NULL THEN ("
      "  SELECT COUNT(*) FROM bests WHERE list = games.list AND period = $3"
      "  AND (time_ms, ended_at, player) <= (games.time_ms, games.ended_at, games.player)) END AS place "
      "FROM games WHERE player = $1 AND ended_at >= $2 AND day = $2",
      {player, day, Span::of(Period::day, day).name()});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  return DailyEntry{row.get<GameId>("id"), row.get<Status>("status"), row.get<Millis>("time_ms"),
                    row.get<std::optional<int>>("place")};
}

}  // namespace minewire::store
