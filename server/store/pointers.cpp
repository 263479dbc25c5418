#include "server/store/pointers.hpp"

namespace minewire::store {

void add_stretch(Database& database, const PointerStretch& stretch, Moment now) {
  const Row found =
      database
          .query(
              "SELECT COUNT(*) AS parts, COALESCE(SUM(length(points)), 0) AS bytes, "
              "(SELECT COUNT(*) FROM games WHERE id = $1) AS games FROM pointers WHERE game = $1",
              {stretch.game})
          .front();
  const size_t bytes = found.get<size_t>("bytes") + stretch.points.bytes().size();
  if (bytes + (found.get<size_t>("parts") + 1) * kPointerRowBytes > kMaxPointerBytes) return;
  database.query(
      "INSERT INTO pointers (game, start_ms, end_ms, player, saved_at, points) VALUES ($1, $2, $3, $4, $5, "
      "$6) "
      "ON CONFLICT DO NOTHING",
      {stretch.game, stretch.points.first_time(), stretch.points.last_time(),
       found.get<bool>("games") ? Value() : stretch.player, now, Blob{stretch.points.bytes()}});
}

PointerPath find_pointer(Database& database, const GameId& game) {
  PointerPath path;
  for (const Blob& stretch : database.query_column<Blob>(
           "SELECT points FROM pointers WHERE game = $1 ORDER BY start_ms, end_ms", {game})) {
    // Stretches from either side of a restart may overlap.
    for (const PointerPoint& point : PointerLog::unpack(stretch.bytes)) {
      if (path.empty() || point.time >= path.back().time) path.push_back(point);
    }
  }
  return path;
}

void delete_pointers(Database& database, const PlayerId& player) {
  database.query("DELETE FROM pointers WHERE game IN (SELECT id FROM games WHERE player = $1)", {player});
  // A guest's stored game may have gone to an account.
  database.query(
      "DELETE FROM pointers WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = pointers.game)",
      {player});
}

void sweep_pointers(Database& database, Moment cutoff) {
  database.query(
      "UPDATE pointers SET player = NULL WHERE player IS NOT NULL "
      "AND EXISTS (SELECT 1 FROM games WHERE id = pointers.game)");
  database.query(
      "DELETE FROM pointers WHERE player IS NOT NULL AND saved_at < $1 AND NOT EXISTS "
      "(SELECT 1 FROM held_games WHERE held_games.player = pointers.player AND id = pointers.game)",
      {cutoff});
}

}  // namespace minewire::store
