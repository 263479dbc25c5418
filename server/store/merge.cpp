#include "server/store/merge.hpp"

#include "server/store/events.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/learning.hpp"
#include "server/store/moderation.hpp"
#include "server/store/profiles.hpp"

namespace minewire::store {
namespace {

void merge_level_tallies(Database& database, const PlayerId& guest, const PlayerId& account) {
  for (const ListName& list :
       database.query_column<ListName>("SELECT list FROM tallies WHERE player = $1", {guest})) {
    if (list == daily_list(false) || list == daily_list(true)) continue;
    Tally tally = find_tally(database, account, list);
    tally.absorb(find_tally(database, guest, list));
    save_tally(database, account, list, tally);
    database.query("DELETE FROM tallies WHERE player = $1 AND list = $2", {guest, list});
  }
}

}  // namespace

Merged merge_guest(Database& database, const PlayerId& guest, const PlayerId& account,
                   std::optional<Day> attempted) {
  const auto count_games = [&] {
    return database.query_value<int>("SELECT COUNT(*) FROM games WHERE player = $1", {guest}).value();
  };
  const int before = count_games();
  database.query(
      "UPDATE games SET player = $2, expires = 0 WHERE player = $1 AND race IS NULL AND day IS NULL",
      {guest, account});
  database.query("UPDATE crews SET player = $2 WHERE player = $1", {guest, account});
  merge_level_tallies(database, guest, account);
  merge_learning(database, guest, account);
  merge_event_entries(database, guest, account);

  Merged merged;
  for (const Row& row : database.query(
           "SELECT id, day, list, status FROM games WHERE player = $1 AND day IS NOT NULL ORDER BY day",
           {guest})) {
    const auto day = row.get<Day>("day");
    if (day == attempted || find_daily_entry(database, account, day)) continue;
    database.query("UPDATE games SET player = $2, expires = 0 WHERE id = $1",
                   {row.get<GameId>("id"), account});
    if (const auto list = row.get<std::optional<ListName>>("list")) {
      count_game(database, account, *list, row.get<Status>("status") == Status::won);
    }
    merged.daily_day = day;
  }
  move_entries(database, guest, account);

  merge_cases(database, guest, account);
  merged.left_behind = count_games();
  merged.brought = before - merged.left_behind;
  return merged;
}

}  // namespace minewire::store
