// Fills a new database with a year of ranked Expert wins, ten to a player, and enters them on the lists. The
// games have no boards or moves, which makes it far quicker than fill_store. One player in 100 has an
// account, one win in 7 has no flags, and one in 11 began with a safe click.
#include <cstdio>

#include "server/store/entries.hpp"
#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"

namespace minewire::bench {
namespace {

void fill_lists(store::Database& database, int games) {
  const Moment now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  const std::string count =
      "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < $1) ";
  database.query(
      count +
          "INSERT INTO players (id, name, bot, seen_at, node, username) "
          "SELECT format('p_%013d', i), 'Player', 0, $2, 0, iif(i % 100 = 0, 'user' || i, NULL) FROM n",
      {games / 10, now});
  database.query(
      count +
          "INSERT INTO games (id, player, ended_at, time_ms, bbbv, solved_bbbv, clicks, nf, first_click, "
          "list, "
          "expires, kind, width, height, mines, no_guess, flag_limit, cascades, survive_mines, known_board, "
          "bot, "
          "status, moves) SELECT format('g_%013d', i), format('p_%013d', i / 10), $2 - i * 7919 % $1 * $3, "
          "40000 + i * 104729 % 200003, 100 + i % 131, 100 + i % 131, 180 + i % 173, i % 7 = 0, "
          "iif(i % 11 = 0, 'safe', 'opening'), 'expert/classic', 0, 'solo', 30, 16, 99, 0, 0, 0, 0, 0, 0, "
          "'won', x'' FROM n",
      {games, now, Millis(std::chrono::days(365)) / games});
  store::expire_entries(database, day_of(now));
  for (const PlayerId& player : database.query_column<PlayerId>("SELECT id FROM players")) {
    store::rebuild_entries(database, player);
  }
}

}  // namespace
}  // namespace minewire::bench

int main(int argc, char** argv) try {
  using namespace minewire;
  if (argc != 3) throw std::runtime_error("usage: fill_lists FOLDER GAMES");
  const store::DataFolder data(argv[1]);
  const auto database = data.connect();
  store::migrate(*database);
  database->query("PRAGMA cache_size = -500000");  // only to be done sooner
  database->transact([&] { bench::fill_lists(*database, std::stoi(argv[2])); });
} catch (const std::exception& error) {
  std::fprintf(stderr, "fill_lists: %s\n", error.what());
  return 1;
}
