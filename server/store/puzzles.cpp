#include "server/store/puzzles.hpp"

#include <algorithm>

#include "server/records/disclosure.hpp"

namespace minewire::store {
namespace {

constexpr int kLibrarySize = 10'000;
constexpr int kGamesLearntFrom = 100;
constexpr int kMostCellsOrClicksSearched = 5'000;

// Enough that none is forgotten while its game may still be searched.
constexpr size_t kMistakesKept = kGamesLearntFrom * (puzzle::kMostMistakesPerGame + 1);

std::string_view cells_of(const Board& board) {
  return board.run(0, board.size().cells());
}

Board read_position(const Row& row) {
  const auto cells = row.get<std::string>("cells");
  const auto width = row.get<size_t>("width");
  std::vector<std::string> rows;
  for (size_t first = 0; first < cells.size(); first += width) rows.push_back(cells.substr(first, width));
  return Board::from_rows(rows, row.get<int>("mines"));
}

Rating read_puzzle_rating(const Row& row) {
  return {row.get<double>("rating"), row.get<double>("deviation"), row.get<double>("volatility")};
}

}  // namespace

std::optional<RatedPuzzle> find_unseen_puzzle(Database& database, const PlayerId& player, double lowest,
                                              double highest) {
  const Rows rows = database.query(
      "SELECT id, width, mines, cells, rating, deviation, volatility FROM puzzles WHERE rating BETWEEN $2 "
      "AND $3 "
      "AND NOT EXISTS (SELECT 1 FROM puzzles_seen WHERE player = $1 AND puzzle = puzzles.id) "
      "ORDER BY rating LIMIT 1",
      {player, lowest, highest});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  return RatedPuzzle{row.get<PuzzleId>("id"), read_position(row), read_puzzle_rating(row)};
}

void add_puzzle(Database& database, const RatedPuzzle& puzzle, Moment now) {
  const auto& [id, board, rating] = puzzle;
  database.query(
      "INSERT INTO puzzles (id, width, mines, cells, rating, deviation, volatility, made_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
      {id, board.size().width, board.mines(), cells_of(board), rating.value, rating.deviation,
       rating.volatility, now});
  for (const PuzzleId& old :
       database.query_column<PuzzleId>("DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles ORDER BY "
                                       "made_at DESC LIMIT 10 OFFSET $1) "
                                       "RETURNING id",
                                       {kLibrarySize})) {
    database.query("DELETE FROM puzzles_seen WHERE puzzle = $1", {old});
  }
}

std::optional<Rating> hold_puzzle_rating(Database& database, const PuzzleId& id) {
  const Rows held = database.query("UPDATE puzzles SET width = width WHERE id = $1 RETURNING id", {id});
  if (held.empty()) return std::nullopt;
  return read_puzzle_rating(
      database.query("SELECT rating, deviation, volatility FROM puzzles WHERE id = $1", {id}).front());
}

void save_puzzle_rating(Database& database, const PuzzleId& id, const Rating& rating) {
  database.query("UPDATE puzzles SET rating = $2, deviation = $3, volatility = $4 WHERE id = $1",
                 {id, rating.value, rating.deviation, rating.volatility});
}

void note_puzzle_seen(Database& database, const PlayerId& player, const PuzzleId& id) {
  database.query(
      "INSERT INTO puzzles_seen (player, puzzle) SELECT $1, id FROM puzzles WHERE id = $2 ON CONFLICT DO "
      "NOTHING",
      {player, id});
}

std::vector<GameId> find_games_to_learn_from(Database& database, const PlayerId& player, Day today) {
  std::vector<GameId> games;
  for (const Row& row :
       database.query("SELECT id, kind, day, width * height AS cells, clicks FROM games WHERE player = $1 "
                      "ORDER BY ended_at DESC LIMIT $2",
                      {player, kGamesLearntFrom})) {
    if (is_secret(row.get<std::optional<Day>>("day"), today) || row.get<GameKind>("kind") == GameKind::coop) {
      continue;
    }
    if (std::max(row.get<int>("cells"), row.get<int>("clicks")) > kMostCellsOrClicksSearched) continue;
    games.push_back(row.get<GameId>("id"));
  }
  return games;
}

std::vector<AnsweredMistake> find_answered_mistakes(Database& database, const PlayerId& player) {
  std::vector<AnsweredMistake> mistakes;
  for (const Row& row : database.query("SELECT game, move_number, width, mines, cells, solved, answered_at "
                                       "FROM mistakes WHERE player = $1 "
                                       "ORDER BY answered_at",
                                       {player})) {
    mistakes.push_back({{row.get<GameId>("game"), row.get<int>("move_number")},
                        read_position(row),
                        row.get<bool>("solved"),
                        row.get<Moment>("answered_at")});
  }
  return mistakes;
}

void save_answered_mistake(Database& database, const PlayerId& player, const AnsweredMistake& mistake) {
  const auto& [origin, board, solved, answered_at] = mistake;
  database.query(
      "INSERT INTO mistakes (player, game, move_number, width, mines, cells, solved, answered_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) "
      "ON CONFLICT (player, game, move_number) DO UPDATE SET solved = $7, answered_at = $8",
      {player, origin.game, origin.move, board.size().width, board.mines(), cells_of(board), solved,
       answered_at});
  database.query(
      "DELETE FROM mistakes WHERE player = $1 AND answered_at <= "
      "(SELECT answered_at FROM mistakes WHERE player = $1 ORDER BY answered_at DESC LIMIT 1 OFFSET $2)",
      {player, kMistakesKept});
}

}  // namespace minewire::store
