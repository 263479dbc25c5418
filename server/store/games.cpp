#include "server/store/games.hpp"

#include "server/game/game.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"
#include "server/store/profiles.hpp"

namespace minewire::store {
namespace {

// In the order of append_record() and read_record().
const std::string kRecordColumns =
    "id, kind, width, height, mines, first_click, no_guess, flag_limit, cascades, survive_mines, "
    "known_board, bot, day, status, time_ms, running_since, blemish, code, layout, moves";

// One bit per cell, in row order from the top bit of the first byte.
Blob pack(const Layout& layout) {
  Blob bits{std::string((layout.size().cells() + 7) / 8, '\0')};
  for (int index = 0; index < layout.size().cells(); ++index) {
    // Without a branch, which no processor could predict.
    bits.bytes[index / 8] |= static_cast<char>(static_cast<int>(layout.is_mine(index)) << (7 - index % 8));
  }
  return bits;
}

std::shared_ptr<const Layout> unpack(const Blob& bits, const BoardSpec& spec) {
  std::vector<int> mines;
  for (int index = 0; index < spec.size.cells(); ++index) {
    if ((bits.bytes.at(index / 8) & (0x80 >> index % 8)) != 0) mines.push_back(index);
  }
  if (std::ssize(mines) != spec.mines) throw StorageError("a stored layout is damaged");
  return std::make_shared<const Layout>(spec.size, mines);
}

void append_record(Values& values, const GameRecord& game) {
  const auto& [spec, rules, kind, known_board, bot, day] = game.terms;
  values.insert(values.end(), {game.id,
                               kind,
                               spec.size.width,
                               spec.size.height,
                               spec.mines,
                               spec.first_click,
                               spec.no_guess,
                               rules.flag_limit,
                               rules.cascade,
                               rules.survive_mines,
                               known_board,
                               bot,
                               day,
                               game.status,
                               game.clock.banked,
                               game.clock.running_since,
                               game.blemish,
                               game.code ? game.code->to_text() : Value(),
                               game.layout ? pack(*game.layout) : Value(),
                               Blob{game.log.bytes()}});
}

GameRecord read_record(Row& row) {
  GameRecord game{.id = row.next<std::string>()};
  Terms& terms = game.terms;
  terms.kind = row.next<GameKind>();
  terms.spec = {
      {row.next<int>(), row.next<int>()}, row.next<int>(), row.next<FirstClick>(), row.next<bool>()};
  terms.rules = {row.next<bool>(), row.next<bool>(), row.next<bool>()};
  terms.known_board = row.next<bool>();
  terms.bot = row.next<bool>();
  terms.day = row.next_or_null<Day>();
  game.status = row.next<Status>();
  game.clock = {row.next<Millis>(), row.next_or_null<Instant>()};
  game.blemish = row.next_or_null<Unranked>();
  if (const auto code = row.next_or_null<std::string>()) game.code = BoardCode::from_text(*code);
  if (const auto bits = row.next_or_null<Blob>()) game.layout = unpack(*bits, terms.spec);
  game.log = MoveLog::from_bytes(row.next<Blob>().bytes);
  return game;
}

Rows select_finished(Database& database, std::string_view condition, const Values& parameters) {
  return database.query(
      fmt::format("SELECT {}, ended_at, race, place, {} FROM games JOIN {} USING (player) WHERE {}",
                  kIdentityColumns, kRecordColumns, kIdentities, condition),
      parameters);
}

FinishedGame read_finished(Row& row) {
  return {read_identity(row), row.next<Instant>(), row.next_or_null<std::string>(), row.next_or_null<int>(),
          read_record(row)};
}

}  // namespace

void save_current_games(Database& database, const std::vector<CurrentGame>& games) {
  std::vector<Values> forgotten;
  std::vector<Values> kept;
  for (const auto& [player, game] : games) {
    Values& values = (game ? kept : forgotten).emplace_back(Values{player});
    if (game) append_record(values, *game);
  }
  database.query_each("DELETE FROM current_games WHERE player = $1", forgotten);
  if (kept.empty()) return;
  static const std::string kUpsert = fmt::format(
      "INSERT INTO current_games (player, {0}) VALUES ({1}) ON CONFLICT (player) DO UPDATE SET ({0}) = ({2})",
      kRecordColumns, placeholders(1, kept.front().size()), placeholders(2, kept.front().size()));
  database.query_each(kUpsert, kept);
}

std::optional<GameRecord> find_current_game(Database& database, const std::string& player) {
  Rows rows = database.query("SELECT " + kRecordColumns + " FROM current_games WHERE player = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_record(rows.front());
}

bool add_finished_game(Database& database, const FinishedGame& game) {
  const std::optional<Identity> player = find_identity(database, game.player.id);
  if (!player) return false;

  Game replayed(game.record);
  replayed.unseal();
  const Result result = replayed.result();
  const Statistics& statistics = result.disclosure->statistics;
  const std::optional<std::string> list = list_of(game.record);
  Values values{player->id,
                game.ended_at,
                list,
                result.unranked,
                result.unranked && !player->account,
                statistics.bbbv,
                statistics.solved_bbbv,
                result.clicks,
                game.race,
                game.place};
  append_record(values, game.record);
  static const std::string kInsert = fmt::format(
      "INSERT INTO games (player, ended_at, list, unranked, expires, bbbv, solved_bbbv, clicks, race, "
      "place, {}) VALUES ({}) ON CONFLICT (id) DO NOTHING RETURNING id",
      kRecordColumns, placeholders(1, values.size()));
  if (database.query(kInsert, values).empty()) return false;

  if (list) count_game(database, player->id, *list, result.status == Status::won);
  if (!result.unranked) {
    offer_best(database,
               {player->id, *list, game.record.terms.day, result.time, game.ended_at, game.record.id});
  }
  return true;
}

std::optional<FinishedGame> find_game(Database& database, const std::string& id) {
  Rows rows = select_finished(database, "id = $1", {id});
  if (rows.empty()) return std::nullopt;
  return read_finished(rows.front());
}

std::vector<FinishedGame> find_race_games(Database& database, const std::string& race) {
  std::vector<FinishedGame> games;
  for (Row& row : select_finished(database, "race = $1 ORDER BY place", {race})) {
    games.push_back(read_finished(row));
  }
  return games;
}

}  // namespace minewire::store
