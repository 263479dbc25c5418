#include "server/store/games.hpp"

#include "server/store/crews.hpp"
#include "server/store/entries.hpp"
#include "server/store/game_rows.hpp"
#include "server/store/players.hpp"
#include "server/store/profiles.hpp"

namespace minewire::store {

std::optional<RoundPlace> read_place(const Row& row) {
  const auto round = row.get<std::optional<RoundId>>("race");
  if (!round) return std::nullopt;
  return RoundPlace{*round, row.get<int>("place")};
}

bool add_game(Database& database, const Finish& game, const std::optional<RoundPlace>& place) {
  const std::optional<Identity> player = find_identity(database, game.player);
  if (!player) return false;

  const GameRecord& record = game.record;
  const bool expires = game.unranked && !player->account;
  Values values{game.player,
                game.ended_at,
                game.list,
                game.unranked,
                expires,
                game.statistics.bbbv,
                game.statistics.solved_bbbv,
                game.clicks,
                game.list && is_no_flag_win(record),
                place ? place->round : Value(),
                place ? place->place : Value(),
                Blob{record.log.bytes()}};
  append_header(values, record, {});
  static const std::string kInsert = fmt::format(
      "INSERT INTO games (player, ended_at, list, unranked, expires, bbbv, solved_bbbv, clicks, nf, race, "
      "place, moves, {}) VALUES ({}) ON CONFLICT (id) DO NOTHING RETURNING id",
      kHeaderColumns, placeholders(1, values.size()));
  if (database.query(kInsert, values).empty()) return true;

  if (game.list) count_game(database, game.player, *game.list, record.status == Status::won);
  if (!game.unranked) enter_game(database, record.id);
  return true;
}

std::optional<StoredGame> find_game(Database& database, const GameId& id) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, ended_at, race, place, moves, {} FROM games JOIN {} USING (player) WHERE id = $1",
      kIdentityColumns, kHeaderColumns, kIdentities);
  const Rows rows = database.query(kSelect, {id});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  StoredGame game{read_identity(row), row.get<Moment>("ended_at"), read_place(row),
                  read_record(row, row.get<Blob>("moves").bytes, {})};
  if (game.record.terms.kind == GameKind::coop) game.crew = find_crew(database, id);
  return game;
}

}  // namespace minewire::store
