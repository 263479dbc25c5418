#include "server/store/learning.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace minewire::store {

bool hold_learner(Database& database, const PlayerId& player) {
  return !database.query("UPDATE players SET bot = bot WHERE id = $1 RETURNING id", {player}).empty();
}

void note_lesson(Database& database, const PlayerId& player, std::string_view lesson, Moment now) {
  if (!hold_learner(database, player)) return;
  database.query(
      "INSERT INTO lessons_done (player, lesson, done_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
      {player, lesson, now});
}

puzzle::Skill find_skill(Database& database, const PlayerId& player) {
  const Rows rows = database.query(
      "SELECT rating, deviation, volatility, rated_puzzles, best_run FROM puzzle_skills WHERE player = $1",
      {player});
  if (rows.empty()) return {};
  const Row& row = rows.front();
  return {{row.get<double>("rating"), row.get<double>("deviation"), row.get<double>("volatility")},
          row.get<int>("rated_puzzles"),
          row.get<int>("best_run")};
}

void save_skill(Database& database, const PlayerId& player, const puzzle::Skill& skill) {
  const Rating& rating = skill.rating;
  database.query(
      "INSERT INTO puzzle_skills (player, rating, deviation, volatility, rated_puzzles, best_run) "
      "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player) DO UPDATE "
      "SET rating = $2, deviation = $3, volatility = $4, rated_puzzles = $5, best_run = $6",
      {player, rating.value, rating.deviation, rating.volatility, skill.rated_puzzles, skill.best_run});
}

void add_attempts(Database& database, const PlayerId& player, puzzle::Theme theme,
                  puzzle::Attempts attempts) {
  database.query(
      "INSERT INTO puzzle_attempts (player, theme, tried, solved, reading_ms) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (player, theme) DO UPDATE SET tried = puzzle_attempts.tried + $3, "
      "solved = puzzle_attempts.solved + $4, reading_ms = puzzle_attempts.reading_ms + $5",
      {player, theme, attempts.tried, attempts.solved, attempts.reading});
}

puzzle::Progress find_progress(Database& database, const PlayerId& player) {
  puzzle::Progress progress{
      database.query_column<std::string>(
          "SELECT lesson FROM lessons_done WHERE player = $1 ORDER BY done_at, lesson", {player}),
      find_skill(database, player)};
  for (const Row& row : database.query(
           "SELECT theme, tried, solved, reading_ms FROM puzzle_attempts WHERE player = $1", {player})) {
    progress.patterns[row.get<puzzle::Theme>("theme")] = {row.get<int>("tried"), row.get<int>("solved"),
                                                          row.get<Millis>("reading_ms")};
  }
  return progress;
}

void merge_learning(Database& database, const PlayerId& guest, const PlayerId& account) {
  if (!hold_learner(database, account)) return;
  const puzzle::Progress brought = find_progress(database, guest);
  for (const puzzle::Theme theme : puzzle::kThemes) {
    if (brought.patterns[theme].tried > 0) add_attempts(database, account, theme, brought.patterns[theme]);
  }

  const puzzle::Skill own = find_skill(database, account);
  save_skill(
      database, account,
      {brought.skill.rated_puzzles > own.rated_puzzles ? brought.skill.rating : own.rating,
       own.rated_puzzles + brought.skill.rated_puzzles, std::max(own.best_run, brought.skill.best_run)});

  for (const auto& [table, key] :
       {std::pair{"lessons_done", "lesson"}, {"puzzles_seen", "puzzle"}, {"mistakes", "game"}}) {
    database.query(fmt::format("UPDATE {0} SET player = $2 WHERE player = $1 "
                               "AND {1} NOT IN (SELECT {1} FROM {0} WHERE player = $2)",
                               table, key),
                   {guest, account});
  }
  delete_learning(database, guest);
}

void delete_learning(Database& database, const PlayerId& player) {
  for (const std::string_view table :
       {"lessons_done", "puzzle_skills", "puzzle_attempts", "puzzles_seen", "mistakes"}) {
    database.query(fmt::format("DELETE FROM {} WHERE player = $1", table), {player});
  }
}

}  // namespace minewire::store
