#include "server/store/games.hpp"

#include "server/store/game_rows.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"
#include "server/store/profiles.hpp"

namespace minewire::store {
namespace {

std::optional<RoundPlace> read_place(const Row& row) {
  const auto round = row.get<std::optional<RoundId>>("race");
  if (!round) return std::nullopt;
  return RoundPlace{*round, row.get<int>("place")};
}

}  // namespace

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
                place ? place->round : Value(),
                place ? place->place : Value(),
                Blob{record.log.bytes()}};
  append_header(values, record, {});
  static const std::string kInsert = fmt::format(
      "INSERT INTO games (player, ended_at, list, unranked, expires, bbbv, solved_bbbv, clicks, race, place, "
      "moves, {}) VALUES ({}) ON CONFLICT (id) DO NOTHING RETURNING id",
      kHeaderColumns, placeholders(1, values.size()));
  if (database.query(kInsert, values).empty()) return true;

  if (game.list) count_game(database, game.player, *game.list, record.status == Status::won);
  if (!game.unranked) {
    offer_best(database, {game.player, *game.list, record.clock.banked, game.ended_at, record.id},
               periods_of(record.terms.day, game.ended_at));
  }
  return true;
}

std::optional<StoredGame> find_game(Database& database, const GameId& id) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, ended_at, race, place, moves, {} FROM games JOIN {} USING (player) WHERE id = $1",
      kIdentityColumns, kHeaderColumns, kIdentities);
  const Rows rows = database.query(kSelect, {id});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  return StoredGame{read_identity(row), row.get<Moment>("ended_at"), read_place(row),
                    read_record(row, row.get<Blob>("moves").bytes, {})};
}

Paged<GameSummary> find_history(Database& database, const PlayerId& player,
                                const std::optional<ListName>& list, Page page) {
  Values parameters{player, Page::limit(), page.offset()};
  if (list) parameters.emplace_back(*list);
  const std::string select = fmt::format(
      "SELECT id, kind, width, height, mines, first_click, no_guess, day, ended_at, status, time_ms, "
      "unranked, bbbv, solved_bbbv, clicks, race, place FROM games WHERE player = $1 {} "
      "ORDER BY ended_at DESC LIMIT $2 OFFSET $3",
      list ? "AND list = $4 AND status = 'won'" : "");
  return read_page(database.query(select, parameters), [](const Row& row) {
    return GameSummary{
        .id = row.get<GameId>("id"),
        .kind = row.get<GameKind>("kind"),
        .spec = read_spec(row),
        .day = row.get<std::optional<Day>>("day"),
        .ended_at = row.get<Moment>("ended_at"),
        .place = read_place(row),
        .status = row.get<Status>("status"),
        .time = row.get<Millis>("time_ms"),
        .unranked = row.get<std::optional<Unranked>>("unranked"),
        .bbbv = row.get<int>("bbbv"),
        .solved_bbbv = row.get<int>("solved_bbbv"),
        .clicks = row.get<int>("clicks"),
    };
  });
}

}  // namespace minewire::store
