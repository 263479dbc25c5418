#include "server/store/schema.hpp"

#include <fmt/core.h>

namespace minewire::store {
namespace {

// A released migration never changes: a change to the schema is a new entry at the end.
std::vector<std::vector<std::string>> migrations() {
  const std::string record = R"(
    id TEXT NOT NULL, kind TEXT NOT NULL, width BIGINT NOT NULL, height BIGINT NOT NULL, mines BIGINT NOT NULL,
    first_click TEXT NOT NULL, no_guess BIGINT NOT NULL, flag_limit BIGINT NOT NULL, cascades BIGINT NOT NULL,
    survive_mines BIGINT NOT NULL, known_board BIGINT NOT NULL, bot BIGINT NOT NULL, day BIGINT,
    status TEXT NOT NULL, time_ms BIGINT NOT NULL, running_since BIGINT, blemish TEXT, code TEXT, layout BYTEA,
    moves BYTEA NOT NULL)";
  const std::vector<std::string> first{
      "CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
      "CREATE TABLE nodes (id BIGINT PRIMARY KEY, url TEXT NOT NULL, beat BIGINT NOT NULL)",
      "CREATE TABLE epochs (latest BIGINT NOT NULL)",
      "INSERT INTO epochs VALUES (0)",

      // A guest has no username. A username is the name in lower case.
      R"(CREATE TABLE players (
           id TEXT PRIMARY KEY, name TEXT NOT NULL, bot BIGINT NOT NULL, seen_at BIGINT NOT NULL,
           daily_day BIGINT, username TEXT UNIQUE, password_hash TEXT, node BIGINT NOT NULL))",
      "CREATE INDEX players_by_node ON players (node)",
      "CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL)",
      "CREATE INDEX tokens_by_player ON tokens (player)",

      "CREATE TABLE current_games (player TEXT PRIMARY KEY," + record + ")",
      R"(CREATE TABLE games (
           player TEXT NOT NULL, ended_at BIGINT NOT NULL, list TEXT, unranked TEXT, expires BIGINT NOT NULL,
           bbbv BIGINT NOT NULL, solved_bbbv BIGINT NOT NULL, clicks BIGINT NOT NULL, race TEXT, place BIGINT,)" +
          record + ", PRIMARY KEY (id))",
      "CREATE INDEX games_by_player ON games (player, ended_at)",
      "CREATE INDEX wins_by_player ON games (player, list, ended_at) WHERE status = 'won'",
      "CREATE INDEX games_by_race ON games (race) WHERE race IS NOT NULL",
      "CREATE INDEX games_to_expire ON games (ended_at) WHERE expires = 1",

      // These two follow from `games`. They are kept so that no page has to add up a player's history.
      R"(CREATE TABLE bests (
           player TEXT NOT NULL, list TEXT NOT NULL, period TEXT NOT NULL, time_ms BIGINT NOT NULL,
           ended_at BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, list, period)))",
      "CREATE INDEX bests_in_order ON bests (list, period, time_ms, ended_at, player)",
      R"(CREATE TABLE tallies (
           player TEXT NOT NULL, list TEXT NOT NULL, played BIGINT NOT NULL, won BIGINT NOT NULL,
           streak BIGINT NOT NULL, best_streak BIGINT NOT NULL, PRIMARY KEY (player, list)))",

      R"(CREATE TABLE ratings (
           player TEXT PRIMARY KEY, rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,
           volatility DOUBLE PRECISION NOT NULL, races BIGINT NOT NULL))",
      "CREATE INDEX ratings_in_order ON ratings (rating DESC, player)",

      R"(CREATE TABLE rooms (
           code TEXT PRIMARY KEY, node BIGINT, phase TEXT NOT NULL, listed BIGINT NOT NULL, lobby TEXT NOT NULL))",
      "CREATE INDEX rooms_by_node ON rooms (node)",
      "CREATE INDEX public_rooms ON rooms (code) WHERE listed = 1",
  };
  const std::vector<std::string> second{"ALTER TABLE nodes ADD COLUMN abandoned BIGINT NOT NULL DEFAULT 0"};
  const std::vector<std::string> third{
      // The games that players have in hand, and the stretches of their logs. `current_games` is no longer
      // written, but is still read: it has what earlier releases left, or leave during a cluster's upgrade.
      R"(CREATE TABLE held_games (
           player TEXT NOT NULL, aside BIGINT NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL,
           width BIGINT NOT NULL, height BIGINT NOT NULL, mines BIGINT NOT NULL, first_click TEXT NOT NULL,
           no_guess BIGINT NOT NULL, flag_limit BIGINT NOT NULL, cascades BIGINT NOT NULL,
           survive_mines BIGINT NOT NULL, known_board BIGINT NOT NULL, bot BIGINT NOT NULL, day BIGINT,
           status TEXT NOT NULL, time_ms BIGINT NOT NULL, running_since BIGINT, blemish TEXT, code TEXT,
           layout BYTEA, given_clicks BIGINT NOT NULL, given_bbbv BIGINT NOT NULL, PRIMARY KEY (player, id)))",
      R"(CREATE TABLE held_moves (
           player TEXT NOT NULL, game TEXT NOT NULL, start BIGINT NOT NULL, moves BYTEA NOT NULL,
           PRIMARY KEY (player, game, start)))",
      R"(CREATE TABLE journal (
           node BIGINT NOT NULL, page BIGINT NOT NULL, entries BYTEA NOT NULL, PRIMARY KEY (node, page)))",
      "CREATE TABLE deletions (node BIGINT NOT NULL, player TEXT NOT NULL)",

      "ALTER TABLE games ADD COLUMN given_clicks BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE games ADD COLUMN given_bbbv BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE current_games ADD COLUMN given_clicks BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE current_games ADD COLUMN given_bbbv BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE rooms ADD COLUMN quick BIGINT NOT NULL DEFAULT 0",

      // A place whose player has been deleted has none.
      "CREATE TABLE rounds (id TEXT PRIMARY KEY, room TEXT, ended_at BIGINT NOT NULL)",
      R"(CREATE TABLE places (
           round TEXT NOT NULL, place BIGINT NOT NULL, player TEXT, game TEXT, status TEXT NOT NULL,
           time_ms BIGINT NOT NULL, points BIGINT NOT NULL, PRIMARY KEY (round, place)))",
      "CREATE INDEX places_by_player ON places (player) WHERE player IS NOT NULL",
      "INSERT INTO rounds SELECT race, NULL, MAX(ended_at) FROM games WHERE race IS NOT NULL GROUP BY race",
      R"(INSERT INTO places SELECT race, place, player, id, status, time_ms, CASE WHEN clicks > 1
           THEN (SELECT MAX(place) FROM games AS field WHERE field.race = games.race) - place ELSE 0 END
           FROM games WHERE race IS NOT NULL)",
  };
  const std::vector<std::string> fourth{
      // An account that a moderator has renamed keeps `old_username`, and can still sign in with it.
      "ALTER TABLE players ADD COLUMN banned BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE players ADD COLUMN muted_until BIGINT",
      "ALTER TABLE players ADD COLUMN name_locked BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE players ADD COLUMN old_username TEXT",
      "ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE players ADD COLUMN recovery_hash TEXT",
      "CREATE UNIQUE INDEX old_usernames ON players (old_username) WHERE old_username IS NOT NULL",
      R"(CREATE INDEX username_outlines ON players (
           replace(replace(replace(replace(username, 'm', 'rn'), '1', 'l'), 'i', 'l'), '0', 'o'))
           WHERE username IS NOT NULL)",
      "ALTER TABLE tokens ADD COLUMN signed_in_at BIGINT",
      "ALTER TABLE tokens ADD COLUMN device TEXT",
      "CREATE TABLE amendments (node BIGINT NOT NULL, player TEXT NOT NULL, name TEXT, revoked TEXT)",

      // The leaderboards beyond `bests`. Earlier games get their `nf` and their entries once the server runs.
      "ALTER TABLE games ADD COLUMN nf BIGINT NOT NULL DEFAULT 0",
      R"(CREATE TABLE entries (
           player TEXT NOT NULL, list TEXT NOT NULL, span BIGINT NOT NULL, measure TEXT NOT NULL,
           style BIGINT NOT NULL, score DOUBLE PRECISION NOT NULL, ended_at BIGINT NOT NULL, game TEXT NOT NULL,
           PRIMARY KEY (player, list, span, measure, style)))",
      "CREATE INDEX entries_in_order ON entries (span, list, measure, style, score, ended_at, player)",
      "INSERT INTO meta SELECT 'entered_up_to', '' WHERE EXISTS (SELECT 1 FROM games)",
      "ALTER TABLE nodes ADD COLUMN keeps_entries BIGINT NOT NULL DEFAULT 0",

      "ALTER TABLE games ADD COLUMN grade TEXT",
      "ALTER TABLE held_games ADD COLUMN grade TEXT",
      "ALTER TABLE current_games ADD COLUMN grade TEXT",

      // What players have learnt, and the library of rated puzzles. `cells` has a position's rows end to end.
      R"(CREATE TABLE lessons_done (
           player TEXT NOT NULL, lesson TEXT NOT NULL, done_at BIGINT NOT NULL, PRIMARY KEY (player, lesson)))",
      R"(CREATE TABLE puzzle_skills (
           player TEXT PRIMARY KEY, rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,
           volatility DOUBLE PRECISION NOT NULL, rated_puzzles BIGINT NOT NULL, best_run BIGINT NOT NULL))",
      R"(CREATE TABLE puzzle_attempts (
           player TEXT NOT NULL, theme TEXT NOT NULL, tried BIGINT NOT NULL, solved BIGINT NOT NULL,
           reading_ms BIGINT NOT NULL, PRIMARY KEY (player, theme)))",
      R"(CREATE TABLE puzzles (
           id TEXT PRIMARY KEY, width BIGINT NOT NULL, mines BIGINT NOT NULL, cells TEXT NOT NULL,
           rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,
           volatility DOUBLE PRECISION NOT NULL, made_at BIGINT NOT NULL))",
      "CREATE INDEX puzzles_by_rating ON puzzles (rating)",
      "CREATE INDEX puzzles_by_age ON puzzles (made_at)",
      "CREATE TABLE puzzles_seen (player TEXT NOT NULL, puzzle TEXT NOT NULL, PRIMARY KEY (player, puzzle))",
      "CREATE INDEX seen_by_puzzle ON puzzles_seen (puzzle)",
      R"(CREATE TABLE mistakes (
           player TEXT NOT NULL, game TEXT NOT NULL, move_number BIGINT NOT NULL, width BIGINT NOT NULL,
           mines BIGINT NOT NULL, cells TEXT NOT NULL, solved BIGINT NOT NULL, answered_at BIGINT NOT NULL,
           PRIMARY KEY (player, game, move_number)))",

      // The stretches of a game's pointer path. One keeps its `player` only until its game is known to be
      // stored.
      R"(CREATE TABLE pointers (
           game TEXT NOT NULL, start_ms BIGINT NOT NULL, end_ms BIGINT NOT NULL, player TEXT,
           saved_at BIGINT NOT NULL, points BYTEA NOT NULL, PRIMARY KEY (game, start_ms, end_ms)))",
      "CREATE INDEX loose_pointers ON pointers (player) WHERE player IS NOT NULL",

      // A seat whose player has been deleted has none.
      "CREATE TABLE crews (game TEXT NOT NULL, seat BIGINT NOT NULL, player TEXT, PRIMARY KEY (game, seat))",
      "CREATE INDEX crews_by_player ON crews (player) WHERE player IS NOT NULL",
      "ALTER TABLE games ADD COLUMN lives BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE held_games ADD COLUMN lives BIGINT NOT NULL DEFAULT 0",
      "ALTER TABLE current_games ADD COLUMN lives BIGINT NOT NULL DEFAULT 0",

      // Reports and moderators' actions take their numbers from `case_numbers`.
      "CREATE TABLE case_numbers (latest BIGINT NOT NULL)",
      "INSERT INTO case_numbers VALUES (0)",
      R"(CREATE TABLE reports (
           number BIGINT PRIMARY KEY, made_at BIGINT NOT NULL, reporter TEXT NOT NULL, player TEXT NOT NULL,
           game TEXT, line TEXT, reason TEXT NOT NULL, closed BIGINT NOT NULL DEFAULT 0))",
      "CREATE INDEX reports_by_reporter ON reports (reporter)",
      "CREATE INDEX reports_by_player ON reports (player)",
      "CREATE INDEX open_reports ON reports (number) WHERE closed = 0",
      R"(CREATE TABLE actions (
           number BIGINT PRIMARY KEY, made_at BIGINT NOT NULL, moderator TEXT, kind TEXT NOT NULL,
           player TEXT NOT NULL, game TEXT, report BIGINT, reason TEXT, name TEXT, until BIGINT, former TEXT,
           undone_by TEXT, undone_at BIGINT))",
      "CREATE INDEX actions_by_player ON actions (player, number)",

      // Events. A recurring one has an `occasion`, which keeps two nodes from both opening it. An entrant who
      // has been deleted has no player, and all have a place once the event has finished.
      R"(CREATE TABLE events (
           id TEXT PRIMARY KEY, node BIGINT, organiser TEXT, phase TEXT NOT NULL, listed BIGINT NOT NULL,
           occasion TEXT UNIQUE, created_at BIGINT NOT NULL, starts_at BIGINT, ended_at BIGINT,
           details TEXT NOT NULL))",
      "CREATE INDEX unfinished_events ON events (node) WHERE phase <> 'finished'",
      "CREATE INDEX events_by_organiser ON events (organiser)",
      R"(CREATE TABLE entrants (
           event TEXT NOT NULL, number BIGINT NOT NULL, player TEXT, attendance TEXT NOT NULL,
           points BIGINT NOT NULL, wins BIGINT NOT NULL, cleared BIGINT NOT NULL, time_ms BIGINT NOT NULL,
           played BIGINT NOT NULL, streak BIGINT NOT NULL, cut_after BIGINT, place BIGINT,
           PRIMARY KEY (event, number)))",
      "CREATE INDEX entrants_by_player ON entrants (player)",
      R"(CREATE TABLE event_results (
           event TEXT NOT NULL, entrant BIGINT NOT NULL, number BIGINT NOT NULL, round TEXT NOT NULL,
           place BIGINT NOT NULL, points BIGINT NOT NULL, time_ms BIGINT NOT NULL, cleared BIGINT NOT NULL,
           PRIMARY KEY (event, entrant, number)))",

      // Fair play. `luck` is the risk that a judged win survived, and an analysed position is known by a
      // digest.
      "ALTER TABLE games ADD COLUMN signals TEXT",
      "ALTER TABLE games ADD COLUMN luck DOUBLE PRECISION",
      "CREATE TABLE held_results (game TEXT PRIMARY KEY)",
      R"(CREATE TABLE analyses (
           digest BIGINT NOT NULL, asked_at BIGINT NOT NULL, PRIMARY KEY (digest, asked_at)))",
      "CREATE INDEX analyses_by_age ON analyses (asked_at)",
      R"(CREATE TABLE rated_rounds (
           player TEXT NOT NULL, ended_at BIGINT NOT NULL, round TEXT NOT NULL,
           PRIMARY KEY (player, ended_at, round)))",
      "CREATE INDEX ratings_apart ON ratings ((deviation > 110), rating DESC, player)",
  };
  return {first, second, third, fourth};
}

}  // namespace

int schema_version(Database& database) {
  const std::vector<std::string> tables = database.tables();
  if (tables.empty()) return 0;
  if (std::ranges::find(tables, "schema_version") == tables.end()) {
    throw StorageError("the database belongs to another program");
  }
  const int version = database.query_value<int>("SELECT version FROM schema_version").value_or(0);
  if (version < 1) throw StorageError("the database is damaged: it has lost its schema version");
  if (const auto known = std::ssize(migrations()); version > known) {
    throw StorageError(
        fmt::format("the database has schema version {}, newer than the {} of this release; upgrade Minewire",
                    version, known));
  }
  return version;
}

void migrate(Database& database) {
  database.transact([&] {
    database.lock_schema();
    const auto steps = migrations();
    const int version = schema_version(database);
    if (version == 0) {
      database.query("CREATE TABLE schema_version (version BIGINT NOT NULL)");
      database.query("INSERT INTO schema_version VALUES (0)");
    }
    for (size_t step = version; step < steps.size(); ++step) {
      for (const std::string& statement : steps[step]) database.query(statement);
      database.query("UPDATE schema_version SET version = $1", {step + 1});
    }
  });
}

}  // namespace minewire::store
